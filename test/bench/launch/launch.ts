import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { build } from 'vite'
import { ROOT } from '../../../main/files'
import { motorpool } from '../../cli'
import { HEADLESS, runtime } from '../../e2e/harness/app'
import { makeTempFolder, removeFolder } from '../../folders'
import { copyLargeCampaign } from '../large-campaign'
import { inTurns, median } from '../measure'

const HERE = join(ROOT, 'test', 'bench', 'launch')
/** A garage is usable once it lists its vehicles and shows the fields of the first. */
const GARAGE = 'main:has([role=option]) input[required]'

/** Launches with no test driver attached. Each app keeps its profile from one launch to the next, as a user's does. */
function launch(args: string[], env: Record<string, string>) {
  const startedAt = Date.now()
  const report = execFileSync(runtime.executable, [...HEADLESS, '--require', join(HERE, 'probe.cjs'), ...args], {
    env: { ...process.env, ...env },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 120_000,
  })
  const { paintedAt, megabytes } = JSON.parse(report)
  // By the second half of the typing, the preview has been made many times.
  return { milliseconds: paintedAt - startedAt, megabytes: median(megabytes.slice(megabytes.length / 2)) }
}

/** Gives the median of any measure for an empty Electron and React window, the sample and the large campaign. */
export async function measureLaunches(rounds: number, typing = '') {
  const folder = makeTempFolder()
  const at = (name: string) => join(folder, name)
  await build({
    configFile: false,
    root: join(HERE, 'empty'),
    base: './',
    logLevel: 'error',
    build: { outDir: at('page') },
  })
  motorpool('new', at('sample'), '--rules', 'old-school', '--sample')
  await copyLargeCampaign(at('large'))

  const side = (name: string, args: string[], selector: string) => () =>
    launch(args, {
      MOTORPOOL_PROFILE: at(`${name}-profile`),
      EMPTY_PAGE: at('page/index.html'),
      PROBE_SELECTOR: selector,
      PROBE_TYPING: typing,
    })
  const { empty, sample, large } = await inTurns(rounds, {
    empty: side('empty', [join(HERE, 'empty', 'main.cjs')], 'h1'),
    sample: side('sample', [ROOT, at('sample')], GARAGE),
    large: side('large', [ROOT, at('large')], GARAGE),
  })
  removeFolder(folder)
  return (measure: 'milliseconds' | 'megabytes') => ({
    empty: { name: 'empty window', value: median(empty.map((each) => each[measure])) },
    sample: { name: 'sample', value: median(sample.map((each) => each[measure])) },
    large: { name: 'large campaign', value: median(large.map((each) => each[measure])) },
  })
}
