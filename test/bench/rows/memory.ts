import { createRequire } from 'node:module'
import { join } from 'node:path'
import { ROOT } from '../../../main/files'
import { encounterFile, stampOf } from '../../../main/storage/folder'
import { type App, drive } from '../../e2e/harness/app'
import { FERRY, launchCampaign } from '../../e2e/harness/campaign'
import { button, goTo, rows } from '../../e2e/harness/controls'
import { measureLaunches } from '../launch/launch'
import { type Comparison, median, type Row } from '../measure'

const { megabytesOf } = createRequire(import.meta.url)(join(ROOT, 'test', 'bench', 'launch', 'memory.cjs'))

const TYPED = 'Dented but never beaten, and the fastest thing on the salt road since the old days'
/** One every six seconds. */
const ACTIONS_AN_HOUR = 600

/** Plays the sample's chase by Enter again and again, and answers with the memory in use after each action. */
async function playForAnHour(app: App) {
  const folder = await launchCampaign(app, 'old-school', true, { forecasts: true })
  const { page } = app
  const megabytes: number[] = []
  while (megabytes.length < ACTIONS_AN_HOUR) {
    const id = await app.call('encounter:duplicate', FERRY)
    await app.call('encounter:edit', { id, name: 'Once more' })
    await goTo(app, 'Encounters')
    await rows(app).filter({ hasText: 'Once more' }).click()
    await button(app, 'Start the chase').click()
    await button(app, 'End round').waitFor()
    const stamp = () => stampOf(join(folder, encounterFile(id)))
    const played = megabytes.length
    while ((await page.getByRole('dialog').count()) === 0 && megabytes.length < ACTIONS_AN_HOUR) {
      const before = stamp()
      await page.keyboard.press('Enter')
      for (let wait = 0; wait < 40 && stamp() === before; wait++) await page.waitForTimeout(50)
      if (stamp() === before) break
      megabytes.push(megabytesOf(await app.electron.evaluate(({ app }) => app.getAppMetrics())))
    }
    if (megabytes.length === played) throw new Error('Enter played nothing.')
    await page.keyboard.press('Escape')
    await app.menu('View', 'Garage')
    await app.call('encounter:delete', id)
  }
  return megabytes
}

export const row: Row = async () => {
  const { empty, sample, large } = (await measureLaunches(3, TYPED))('megabytes')
  const typing = { what: 'memory while typing, with the preview on', unit: 'MB', baseline: empty, goal: { atMost: 2 } }
  const comparisons: Comparison[] = [sample, large].map((subject) => ({ ...typing, subject }))
  await drive(async (app) => {
    const megabytes = await playForAnHour(app)
    const quarter = (index: number) =>
      median(megabytes.slice((index * ACTIONS_AN_HOUR) / 4).slice(0, ACTIONS_AN_HOUR / 4))
    comparisons.push({
      what: `memory over an hour’s play (${ACTIONS_AN_HOUR} actions)`,
      unit: 'MB',
      subject: { name: 'last quarter', value: quarter(3) },
      baseline: { name: 'second quarter', value: quarter(1) },
      goal: { atMost: 1.1 },
    })
  })
  return comparisons
}
