// `npm run bench [ROW]...`
import { cpus } from 'node:os'
import { basename } from 'node:path'
import type { Comparison, Row, Side } from './measure'

const files = import.meta.glob<{ row: Row }>('./rows/*.ts')
const rows = new Map(Object.entries(files).map(([file, load]) => [basename(file, '.ts'), load]))
const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format

function verdict(ratio: number, goal: Comparison['goal']) {
  if (!goal) return ''
  const [words, limit, met] =
    'atMost' in goal
      ? ['at most', goal.atMost, ratio <= goal.atMost]
      : ['at least', goal.atLeast, ratio >= goal.atLeast]
  return `${words} ${figure(limit)}: ${met ? 'met' : 'MISSED'}`
}

function line({ what, unit, subject, baseline, goal }: Comparison) {
  const side = ({ name, value }: Side) => `${name} ${figure(value)} ${unit}`
  const ratio = subject.value / baseline.value
  return `| ${what} | ${side(subject)} | ${side(baseline)} | ${figure(ratio)} | ${verdict(ratio, goal)} |`
}

function load(name: string) {
  const loader = rows.get(name)
  if (loader) return loader()
  console.error(`There is no row called ${name}. The rows are ${[...rows.keys()].join(', ')}.`)
  process.exit(1)
}

async function report(names: string[]) {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`)
  console.log('| what | measured | against | ratio | goal |\n| --- | --- | --- | --- | --- |')
  for (const name of names) {
    const { row } = await load(name)
    for (const comparison of await row()) console.log(line(comparison))
  }
}

async function answerCall(name: string, exported: string, args: string) {
  console.log(JSON.stringify(await (await load(name))[exported](...JSON.parse(args))))
}

// Not awaited: a row may import from this bundle's entry, which must have finished loading by then.
const args = process.argv.slice(2)
if (args[0] === '--call') void answerCall(args[1], args[2], args[3])
else void report(args.length > 0 ? args : [...rows.keys()])
