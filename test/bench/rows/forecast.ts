import type { Page } from '@playwright/test'
import { App } from '../../e2e/harness/app'
import { launchCampaign } from '../../e2e/harness/campaign'
import { type Comparison, inTurns, median, type Row } from '../measure'

/** From the last key or click of `edit` until each selector next matches, after it has stopped matching. */
async function timeUntil(page: Page, selectors: string[], edit: () => Promise<void>) {
  await page.evaluate((all) => {
    let edited = 0
    const note = (event: Event) => {
      edited = event.timeStamp
    }
    for (const type of ['keydown', 'click']) addEventListener(type, note, true)
    const timeOf = (selector: string) =>
      new Promise((resolve) => {
        let wasStale = false
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)) wasStale = true
          else if (wasStale) {
            observer.disconnect()
            resolve(performance.now() - edited)
          }
        })
        observer.observe(document.body, { attributes: true, childList: true, subtree: true })
      })
    globalThis.shown = Promise.all(all.map(timeOf))
  }, selectors)
  await edit()
  return page.evaluate<number[]>('shown')
}

function within(what: string, times: number[], limit: number): Comparison {
  const subject = { name: 'median', value: median(times) }
  return { what, unit: 'ms', subject, baseline: { name: 'the limit', value: limit }, goal: { atMost: 1 } }
}

/** The sample's largest encounter, with its finish moved to and fro. */
async function timeForecast(app: App) {
  const { page } = app
  await page.getByRole('option', { name: /^Water for Gannet Wells/ }).click()
  await page.locator('.forecast-plot:not([data-stale]) .forecast-now').waitFor()
  let finish = 3_400
  const { edit } = await inTurns(7, {
    edit: async () => {
      finish += 10
      const field = page.getByRole('region', { name: 'Goal' }).getByLabel(/^At/)
      await field.fill(String(finish))
      return timeUntil(page, ['.forecast:not([data-stale])', '.forecast-plot:not([data-stale])'], () =>
        field.press('Tab'),
      )
    },
  })
  return [
    within(
      'the forecast’s first figure after an edit, with twelve vehicles',
      edit.map(([figure]) => figure),
      300,
    ),
    within(
      'its plot',
      edit.map(([, plot]) => plot),
      2_000,
    ),
  ]
}

/** An armored car with four aboard, whose move smashes through up to six things. */
async function timeOdds(app: App) {
  const { page } = app
  const crew = ['mara', 'kit', 'otto', 'teo']
  const car = {
    side: 'quarry',
    armor: 'light',
    maxSpeed: 100,
    maxHp: 90,
    speed: 80,
    driver: 'mara',
    passengers: crew.slice(1),
  }
  const obstacles = [1, 2, 3, 4, 5, 6].map((number) => ({ id: `cart ${number}`, position: 100 * number }))
  const people = crew.map((id) => ({ id, extra: { dex: 14, maxHp: 20 } }))
  const plan = { vehicles: [{ id: 'car', extra: car }], people, setting: { obstacles } }
  await app.call('encounter:create', { name: 'Six carts', plan })
  await page.getByRole('option', { name: /^Six carts/ }).click()
  await page.getByRole('button', { name: /^Start/ }).click()
  await page.getByRole('button', { name: 'Roll initiative' }).click()
  const odds = page.getByRole('region', { name: 'Odds' })
  await odds.waitFor()
  await page.keyboard.type('80')
  await page.getByRole('button', { name: /^Drive at 80/ }).focus()
  let changes = 0
  const { change } = await inTurns(15, {
    change: async () => {
      await odds.getByText('±1%').waitFor()
      const key = changes++ % 2 ? 'ArrowLeft' : 'ArrowRight'
      const [time] = await timeUntil(page, ['[aria-label=Odds][aria-busy=false]'], () => page.keyboard.press(key))
      return time
    },
  })
  return within('the first odds after a change of speed, through six things', change, 100)
}

export const row: Row = async () => {
  const app = new App()
  try {
    await launchCampaign(app, 'old-school', true, { forecasts: true })
    await app.menu('View', 'Encounters')
    return [...(await timeForecast(app)), await timeOdds(app)]
  } finally {
    await app.dispose()
  }
}
