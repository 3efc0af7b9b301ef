import { measureLaunches } from '../launch/launch'
import type { Row } from '../measure'

export const row: Row = async () => {
  const { empty, sample, large } = (await measureLaunches(9))('milliseconds')
  const line = { what: 'launch to a usable garage', unit: 'ms', baseline: empty }
  return [
    { ...line, subject: sample, goal: { atMost: 2 } },
    { ...line, subject: large, goal: { atMost: 2.5 } },
  ]
}
