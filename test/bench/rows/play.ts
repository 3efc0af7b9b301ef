import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { ROOT } from '../../../main/files'
import { CLI } from '../../cli'
import { type Row, timeSideBySide } from '../measure'

const SCRIPT = join(ROOT, 'test', 'cases', 'old-school-barricade.json')
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')))
const node = (...args: string[]) => execFileSync(process.execPath, args, { env })

export const row: Row = async () => {
  const { play, empty } = await timeSideBySide(31, {
    play: () => node(CLI, 'play', SCRIPT),
    empty: () => node('-e', '0'),
  })
  const subject = { name: '`motorpool play`', value: play }
  const baseline = { name: '`node -e 0`', value: empty }
  return [{ what: 'a small script', unit: 'ms', subject, baseline, goal: { atMost: 4 } }]
}
