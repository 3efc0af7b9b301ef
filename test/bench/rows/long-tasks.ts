import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { type App, drive } from '../../e2e/harness/app'
import { button, field, goTo, rows } from '../../e2e/harness/controls'
import { copyLargeCampaign, LARGE, VETERAN } from '../large-campaign'
import { type Comparison, median, type Row } from '../measure'

const ROUNDS = 3
const KEY_GAP = { delay: 60 }

interface TraceEvent {
  name: string
  pid: number
  tid: number
  /** Microseconds on the processor. */
  tdur?: number
  args: { name?: string }
}

/** The processor time of the window's longest task, from Chromium's trace, which other programs do not lengthen. */
async function longestTask(page: Page, work: () => Promise<unknown>) {
  const session = await page.context().newCDPSession(page)
  const events: TraceEvent[] = []
  session.on('Tracing.dataCollected', ({ value }) => events.push(...value))
  await session.send('Tracing.start', { categories: '-*,disabled-by-default-devtools.timeline' })
  await work()
  await page.waitForTimeout(1500)
  const ended = new Promise((resolve) => session.once('Tracing.tracingComplete', resolve))
  await session.send('Tracing.end')
  await ended
  await session.detach()
  const windows = events.filter(({ args }) => args?.name === 'CrRendererMain')
  const tasks = events.filter(
    (event) => event.name === 'RunTask' && windows.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  )
  if (tasks.length === 0) throw new Error('The trace holds none of the window’s tasks.')
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000
}

async function scroll(page: Page, x: number) {
  await page.mouse.move(x, 500)
  for (let turn = 0; turn < 30; turn++) await page.mouse.wheel(0, 900)
}

async function search(app: App, text: string) {
  await app.page.keyboard.press('/')
  await app.page.keyboard.type(text, KEY_GAP)
}

/** Each scene is set up untimed, and then its work is watched. */
function scenes(app: App): Record<string, [() => Promise<unknown>, () => Promise<unknown>]> {
  const { page } = app
  const fresh = async (screen: string) => {
    await goTo(app, 'Crews')
    await goTo(app, screen)
  }
  const veteran = async () => {
    await fresh('Garage')
    await search(app, VETERAN.name)
    await page.keyboard.press('Enter')
    await page.locator('input[type=search]').fill('')
  }
  return {
    'typing in the editor, during a backup': [
      () => veteran().then(() => field(app, 'Description').fill('')),
      () => Promise.all([app.call('backups:take'), page.keyboard.type('Dented but never beaten', KEY_GAP)]),
    ],
    'typing in the editor, during a print job': [
      () => veteran().then(() => field(app, 'Description').fill('')),
      async () => {
        await app.answerDialog(join(app.folder, 'sheets.pdf'))
        const vehicles = Array.from({ length: LARGE.vehicles }, (_, number) => `vehicle-${number}`)
        const job = app.call('print:save', { order: { layout: 'sheet', paper: 'a4', vehicles }, named: [] })
        await page.keyboard.type('Dented but never beaten', KEY_GAP)
        await app.call('print:cancel')
        if (await job) throw new Error('The print job ended before the typing did.')
      },
    ],
    'searching the garage': [() => fresh('Garage'), () => search(app, 'old fa')],
    'searching people': [() => fresh('People'), () => search(app, 'er 19')],
    'scrolling the garage': [() => fresh('Garage'), () => scroll(page, 300)],
    'opening Encounters': [() => goTo(app, 'Crews'), () => goTo(app, 'Encounters')],
    'stepping through past encounters': [
      () => fresh('Encounters').then(() => rows(app).first().click()),
      async () => {
        for (let step = 0; step < 10; step++) await page.keyboard.press('ArrowDown', KEY_GAP)
      },
    ],
    'searching encounters': [() => fresh('Encounters'), () => search(app, 'old fa')],
    'searching for someone to add to a cast': [
      () => fresh('Encounters').then(() => rows(app).first().click()),
      async () => {
        await page.keyboard.press('a')
        await page.getByRole('combobox', { name: /^Search/ }).pressSequentially('3 police cr', KEY_GAP)
        await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click()
      },
    ],
    'opening the longest service record': [
      () => veteran().then(() => rows(app).nth(1).click()),
      () => page.keyboard.press('ArrowUp'),
    ],
    'scrolling its whole history': [
      () => veteran().then(() => button(app, 'All entries').click()),
      () => scroll(page, 900),
    ],
  }
}

export const row: Row = async () => {
  const comparisons: Comparison[] = []
  await drive(async (app) => {
    const page = await app.launch({ campaign: await copyLargeCampaign(join(app.folder, 'large')) })
    for (const [what, [setUp, work]] of Object.entries(scenes(app))) {
      const longest: number[] = []
      for (let round = 0; round < ROUNDS; round++) {
        await setUp()
        await page.waitForTimeout(1000)
        longest.push(await longestTask(page, work))
      }
      const subject = { name: 'longest task', value: median(longest) }
      comparisons.push({ what, unit: 'ms', subject, baseline: { name: 'the limit', value: 50 }, goal: { atMost: 1 } })
    }
  })
  return comparisons
}
