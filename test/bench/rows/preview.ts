import { setTimeout as rest } from 'node:timers/promises'
import { App } from '../../e2e/harness/app'
import { launchCampaign } from '../../e2e/harness/campaign'
import { chooseRow, field } from '../../e2e/harness/controls'
import { median, type Row } from '../measure'

/** As long as a game master may spend on the players between two edits. */
const REST_MS = 65_000
const RESTS = 3
const WARM_AFTER_EACH = 5

/** From typing a top speed until the preview beside it holds the new figure. */
async function timeEdit(app: App, speed: number) {
  await app.page.evaluate((words) => {
    globalThis.shown = new Promise((resolve) => {
      let typed = 0
      addEventListener('input', ({ timeStamp }) => (typed = timeStamp), { capture: true, once: true })
      const pane = document.querySelector('.sheet-preview')
      const observer = new MutationObserver(() => {
        if (!pane.textContent.includes(words)) return
        observer.disconnect()
        resolve(performance.now() - typed)
      })
      observer.observe(pane, { childList: true, subtree: true, characterData: true })
    })
  }, `Top speed ${speed} mph`)
  await field(app, 'Top speed').fill(String(speed))
  return app.page.evaluate<number>('shown')
}

export const row: Row = async () => {
  const app = new App()
  try {
    await launchCampaign(app, 'old-school', true, { forecasts: true })
    await chooseRow(app, 'Magpie')
    let speed = 110
    await timeEdit(app, speed++)
    const [rested, warm] = [[], []]
    for (let round = 0; round < RESTS; round++) {
      await rest(REST_MS)
      rested.push(await timeEdit(app, speed++))
      for (let edit = 0; edit < WARM_AFTER_EACH; edit++) {
        await rest(1_000)
        warm.push(await timeEdit(app, speed++))
      }
    }
    return [
      {
        what: 'a preview, from key to page',
        unit: 'ms',
        subject: { name: 'the first after a rest', value: median(rested) },
        baseline: { name: 'a warm one', value: median(warm) },
        goal: { atMost: 2 },
      },
    ]
  } finally {
    await app.dispose()
  }
}
