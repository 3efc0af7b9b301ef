import { BACKUP_REASONS, type Backup } from './view'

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

/** Of each kind that is not automatic. */
const DELIBERATE = 20

/** They are given in the order in which they were taken, last first, because a clock may have been wrong. */
export function expiredBackups<T extends Pick<Backup, 'takenAt' | 'reason'>>(backups: readonly T[]): T[] {
  const taken = (reason: Backup['reason']): T[] => backups.filter((backup) => backup.reason === reason)
  const deliberate = BACKUP_REASONS.filter((reason) => reason !== 'automatic')
  const kept = new Set(deliberate.flatMap((reason) => taken(reason).slice(0, DELIBERATE)))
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
