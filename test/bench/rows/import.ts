import { execFileSync } from 'node:child_process'
import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CLI, motorpool } from '../../cli'
import { makeTempFolder, removeFolder } from '../../folders'
import { inTurns, median, millisecondsOf, type Row } from '../measure'

const BODIES = ['Sedan', 'SUV', 'Coupe', 'Van', 'Pickup']

function tableOf(rows: number) {
  const lines = Array.from({ length: rows }, (_, n) => {
    const speed = n % 100 ? `${120 + (n % 150)}.5 km/h` : 'NA'
    return `Maker ${n % 40},Model ${n},${BODIES[n % 5]},${60 + (n % 400)},${speed},${2 + (n % 6)},"${10 + (n % 80)},000"`
  })
  return ['Make,Model,Body style,HP,Top speed,Seats,Price', ...lines].join('\n')
}

export const row: Row = async () => {
  const folder = makeTempFolder()
  const [empty, campaign] = [join(folder, 'empty'), join(folder, 'campaign')]
  motorpool('new', empty, '--rules', 'old-school')
  const importing = (rows: number) => {
    const file = join(folder, `${rows}.csv`)
    writeFileSync(file, tableOf(rows))
    return () => {
      removeFolder(campaign)
      cpSync(empty, campaign, { recursive: true })
      return millisecondsOf(() => execFileSync(process.execPath, [CLI, 'import', campaign, file]))
    }
  }
  const times = await inTurns(5, { one: importing(1), some: importing(2_000), many: importing(20_000) })
  removeFolder(folder)
  const [one, some, many] = [times.one, times.some, times.many].map(median)
  const compared = (what: string, less: number) => ({
    what,
    unit: 'ms',
    subject: { name: '20,000 rows', value: many - less },
    baseline: { name: '2,000 rows', value: some - less },
    goal: { atMost: 11 },
  })
  return [compared('`motorpool import`', 0), compared('the same, less the time of one row', one)]
}
