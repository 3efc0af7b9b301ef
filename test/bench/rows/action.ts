import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { contentsFor, createCampaign } from '../../../main/storage/create'
import { Store } from '../../../main/storage/store'
import { App } from '../../e2e/harness/app'
import { copyLargeCampaign } from '../large-campaign'
import { type Comparison, inTurns, median, type Row } from '../measure'
import { chaseAt } from '../range-day'

const FRAME_MS = 1000 / 60

async function sitDown(app: App, folder: string, steps: number) {
  const store = await Store.open(folder)
  await chaseAt(store, steps)
  await store.close()
  const page = await app.launch({ campaign: folder })
  await app.menu('View', 'Encounters')
  await page.getByRole('option', { name: /^Range day/ }).click()
  await page.getByRole('button', { name: /^Resume/ }).click()
  await page.getByRole('region', { name: 'The turn' }).waitFor()
  return page
}

/** From the key going down until the log has changed, which is after the save, and the page has been laid out. */
async function timeKey(page: Page, key: string) {
  await page.evaluate(() => {
    const log = document.querySelector('[aria-label="Log"]')
    let pressed = 0
    const note = (event: KeyboardEvent) => {
      pressed = event.timeStamp
    }
    addEventListener('keydown', note, true)
    globalThis.shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect()
        removeEventListener('keydown', note, true)
        document.body.getBoundingClientRect()
        resolve(performance.now() - pressed)
      })
      observer.observe(log, { childList: true, subtree: true })
    })
  })
  await page.keyboard.press(key)
  const time = await page.evaluate<number>('shown')
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve))))
  return time
}

/** Takes the action on offer, and takes it back so that every sample is of the same step. */
async function timeAction(page: Page) {
  const time = await timeKey(page, 'Enter')
  await timeKey(page, 'ControlOrMeta+z')
  return time
}

/** A hauler that cannot be stopped, and a gang of twenty who shoot at it. */
function gangFight() {
  const bikes = Array.from({ length: 20 }, (_, n) => `bike-${n}`)
  const bike = (id) => ({
    id,
    extra: { maxSpeed: 90, maxHp: 12, speed: 60, driver: `${id}-rider` },
    values: { gang: 'wasps' },
  })
  const hauler = { side: 'quarry', maxSpeed: 70, maxHp: 9_000, speed: 60, position: 100, driver: 'mara' }
  const weapons = [{ name: 'Crossbow', damage: '1d6', range: 200 }]
  return {
    vehicles: [{ id: 'hauler', extra: hauler }, ...bikes.map(bike)],
    people: [
      { id: 'mara', extra: { player: true, maxHp: 9_000 } },
      ...bikes.map((id) => ({ id: `${id}-rider`, extra: { weapons } })),
    ],
    setting: { gangs: [{ id: 'wasps' }] },
  }
}

async function timeGang(app: App): Promise<Comparison> {
  const { page } = app
  await app.call('encounter:create', { name: 'Gang fight', plan: gangFight() })
  await app.menu('View', 'Encounters')
  await page.getByRole('option', { name: /^Gang fight/ }).click()
  await page.getByRole('button', { name: /^Start/ }).click()
  await page.getByRole('button', { name: 'Roll initiative' }).click()
  await page.getByRole('button', { name: 'Initiative', exact: true }).waitFor()
  if (await page.getByRole('heading', { name: /^mara/ }).count()) await timeKey(page, 'Enter')
  await page.getByRole('button', { name: 'Play them' }).waitFor()
  const { gang } = await inTurns(21, { gang: () => timeAction(page) })
  return {
    what: 'a gang of twenty, from key to saved and shown',
    unit: 'ms',
    subject: { name: 'twenty turns', value: median(gang) },
    baseline: { name: 'the limit', value: 150 },
    goal: { atMost: 1 },
  }
}

export const row: Row = async () => {
  const apps = [new App(), new App(), new App()]
  try {
    const [sampleFolder, earlyFolder, lateFolder] = apps.map(({ folder }) => join(folder, 'campaign'))
    await createCampaign(sampleFolder, await contentsFor({ rules: 'old-school', sample: true }))
    const sample = await sitDown(apps[0], sampleFolder, 10)
    const early = await sitDown(apps[1], await copyLargeCampaign(earlyFolder), 10)
    const late = await sitDown(apps[2], await copyLargeCampaign(lateFolder), 1_000)
    const times = await inTurns(61, {
      sample: () => timeAction(sample),
      early: () => timeAction(early),
      late: () => timeAction(late),
    })
    const compare = (subject: [string, number[]], baseline: [string, number[]], atMost: number): Comparison => ({
      what: 'an action, from key to saved and shown',
      unit: 'ms',
      subject: { name: subject[0], value: median(subject[1]) },
      baseline: { name: baseline[0], value: median(baseline[1]) },
      goal: { atMost },
    })
    return [
      compare(['large campaign', times.early], ['sample', times.sample], 1.2),
      // The goal is one frame more, which is this ratio.
      compare(['step 1,000', times.late], ['step 10', times.early], 1 + FRAME_MS / median(times.early)),
      await timeGang(apps[0]),
    ]
  } finally {
    for (const app of apps) await app.dispose()
  }
}
