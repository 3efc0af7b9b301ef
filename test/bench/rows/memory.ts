import { measureLaunches } from '../launch/launch'
import type { Row } from '../measure'

/** Long enough for the garage's preview and service record to have been made. */
const REST_MS = 6_000

export const row: Row = async () => {
  const medians = await measureLaunches(3, REST_MS)
  const lines = (what: string, { empty, sample, large }: ReturnType<typeof medians>) => [
    { what, unit: 'MB', subject: sample, baseline: empty },
    { what, unit: 'MB', subject: large, baseline: empty, goal: { atMost: 1.5 } },
  ]
  return [
    ...lines('memory, working sets', medians('workingSetMb')),
    ...(process.platform === 'linux' ? lines('memory, proportional', medians('proportionalMb')) : []),
  ]
}
