import { expect, test } from 'vitest'
import { expiredBackups } from '../../../app/campaign/retention'

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE
const at = (time, reason = 'automatic') => ({ takenAt: new Date(time).toISOString(), reason })

test('half a year of game nights leaves a few dozen backups, spread over minutes, days and weeks', () => {
  const manual = at(0, 'manual')
  let kept = [manual]
  let now = 0
  for (let day = 0; day < 180; day++) {
    for (let minute = 0; minute < 240; minute += 5) {
      now = day * DAY + minute * MINUTE
      kept.unshift(at(now))
      const expired = expiredBackups(kept)
      kept = kept.filter((backup) => !expired.includes(backup))
    }
  }
  const ages = kept.filter((backup) => backup !== manual).map(({ takenAt }) => now - Date.parse(takenAt))
  expect(kept.length).toBeLessThan(36)
  expect(kept).toContain(manual)
  expect(ages).toEqual(expect.arrayContaining([0, 5 * MINUTE, 60 * MINUTE, DAY, 6 * DAY]))
  expect(Math.max(...ages)).toBeGreaterThan(70 * DAY)
})

test('a long break expires nothing', () => {
  expect(expiredBackups([at(0), at(DAY), at(900 * DAY)])).toEqual([])
})
