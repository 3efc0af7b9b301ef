import type { Backup } from './view'

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR

/** The newest backup is kept from each of the last `count` periods that have one, so a long break costs none. */
const TIERS = [
  { period: 1, count: 6 },
  { period: 15 * MINUTE, count: 4 },
  { period: HOUR, count: 6 },
  { period: DAY, count: 7 },
  { period: 7 * DAY, count: 12 },
]

/** Of each kind that somebody asked for. */
const DELIBERATE = 20

export function expiredBackups<T extends Pick<Backup, 'takenAt' | 'reason'>>(backups: readonly T[]): T[] {
  const newestFirst = backups.toSorted((one, other) => Date.parse(other.takenAt) - Date.parse(one.takenAt))
  const taken = (reason: Backup['reason']): T[] => newestFirst.filter((backup) => backup.reason === reason)
  const kept = new Set([...taken('manual').slice(0, DELIBERATE), ...taken('before-restore').slice(0, DELIBERATE)])
  for (const { period, count } of TIERS) {
    const periods = new Set<number>()
    for (const backup of taken('automatic')) {
      const itsPeriod = Math.floor(Date.parse(backup.takenAt) / period)
      if (periods.size < count && !periods.has(itsPeriod)) kept.add(backup)
      periods.add(itsPeriod)
    }
  }
  return backups.filter((backup) => !kept.has(backup))
}
