import type { Page } from '@playwright/test'
import { drive } from '../../e2e/harness/app'
import { launchCampaign } from '../../e2e/harness/campaign'
import { button, goTo } from '../../e2e/harness/controls'
import { inTurns, median, type Row } from '../measure'

const VEHICLES = 20
const SLIDE_MS = 500

/** The longest time between two frames, over as long as a slide takes: from now, or from when the close-up starts one. */
function longestFrame(page: Page, whileSliding: boolean) {
  return page.evaluate(
    async ([sliding, duration]) => {
      const frame = () => new Promise<number>(requestAnimationFrame)
      const closeUp = document.querySelector('.close-up')
      if (sliding) await new Promise((resolve) => closeUp.addEventListener('transitionstart', resolve, { once: true }))
      const times = [await frame()]
      while (times.at(-1) - times[0] < duration) times.push(await frame())
      return Math.max(...times.slice(1).map((time, index) => time - times[index]))
    },
    [whileSliding, SLIDE_MS] as const,
  )
}

export const row: Row = async () => {
  const numbers = Array.from({ length: VEHICLES }, (_, index) => index)
  const people = numbers.map((n) => ({ id: `p${n}`, extra: { name: `Driver ${n}` } }))
  const vehicles = numbers.map((n) => ({
    id: `v${n}`,
    extra: { name: `Raider ${n}`, maxSpeed: 100, maxHp: 20, driver: `p${n}`, side: n === 0 ? 'quarry' : 'pursuer' },
    values: { position: -60 * (n % 6), speed: 60 + (n % 3) },
  }))
  let times = { sliding: [], still: [] }
  await drive(async (app) => {
    await launchCampaign(app, 'old-school', false, { forecasts: true })
    await app.call('encounter:create', { name: 'Raid', plan: { people, vehicles } })
    await goTo(app, 'Encounters')
    await button(app, 'Start the chase').click()
    const { page } = app
    await button(app, 'End round').waitFor()
    times = await inTurns(9, {
      async sliding() {
        const [longest] = await Promise.all([longestFrame(page, true), page.keyboard.press('e')])
        await page.keyboard.press('ControlOrMeta+z')
        await page.waitForTimeout(3 * SLIDE_MS)
        return longest
      },
      still: () => longestFrame(page, false),
    })
  })
  return [
    {
      what: `the longest frame of a close-up of ${VEHICLES} vehicles`,
      unit: 'ms',
      subject: { name: 'sliding', value: median(times.sliding) },
      baseline: { name: 'at rest', value: median(times.still) },
      // One dropped frame would make it 2.
      goal: { atMost: 1.5 },
    },
  ]
}
