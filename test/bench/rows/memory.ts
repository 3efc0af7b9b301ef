import { measureLaunches } from '../launch/launch'
import type { Row } from '../measure'

/** Long enough for the garage's preview and service record to have been made. */
const REST_MS = 5_000

export const row: Row = async () => {
  const { empty, sample, large } = await measureLaunches('megabytes', 3, REST_MS)
  const line = { what: 'memory of all processes, 5 s after launch', unit: 'MB', baseline: empty }
  return [
    { ...line, subject: sample },
    { ...line, subject: large, goal: { atMost: 1.5 } },
  ]
}
