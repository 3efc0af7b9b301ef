import { expect, test } from 'vitest'
import { narrowed } from '../../../app/printing/job'
import { SYSTEM_IDS } from '../../../app/systems'
import { sampleOf } from '../../samples'
import { jobOf, printed } from './printing'

test.each(SYSTEM_IDS)('%s: a narrowed job prints the same sheet from fewer records', async (rules) => {
  const sample = sampleOf(rules)
  for (const { id } of sample.campaign.vehicles.slice(0, 3)) {
    const wish = { vehicles: [id], people: [] }
    const { campaign } = narrowed(jobOf(sample, wish))
    expect(campaign.vehicles).toHaveLength(1)
    expect((await printed({ ...sample, campaign }, wish)).text).toBe((await printed(sample, wish)).text)
  }
})

test.each([{ layout: 'cards' }, { layout: 'pack', people: [] }])('a job for $layout keeps every record', (wish) => {
  const job = jobOf(sampleOf('old-school'), wish)
  expect(narrowed(job)).toBe(job)
})
