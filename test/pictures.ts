// `npm run script test/pictures.ts` remakes the manual's screenshots from the sample campaign.
import { join } from 'node:path'
import { ROOT } from '../main/files'
import { drive } from './e2e/harness/app'
import { button, chooseRow, goTo } from './e2e/harness/controls'
import { press } from './e2e/harness/table'

const picture = (name) => join(ROOT, 'docs', 'samples', `${name}.png`)

await drive(async (app) => {
  const page = await app.launch({ theme: 'light' })
  const settled = async () => {
    await page.waitForTimeout(1_000)
    await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'))
  }
  await app.call('campaign:create', { rules: 'old-school', sample: true })
  await goTo(app, 'Garage')
  await chooseRow(app, 'Magpie')
  await page.locator('canvas', { hasText: '22 of 48' }).waitFor()
  await app.screenshot(picture('garage'))

  await goTo(app, 'Encounters')
  await button(app, 'Hide the list of encounters').click()
  await settled()
  await app.screenshot(picture('route'))

  await app.setTheme('dark')
  const player = await app.openPlayerWindow()
  await app.resize(1920, 1080, player)
  await button(app, 'Show the list of encounters').click()
  await chooseRow(app, 'Water for Gannet Wells')
  await button(app, 'Start the chase').click()
  // The dice are real, so each run gives another moment: the first move of a player that meets something after round 1.
  const isMoment = async () =>
    !(await page.getByRole('heading', { name: /^Round 1/ }).count()) &&
    (await page.locator('.turn-player.turn-up').count()) &&
    (await page.getByRole('heading', { name: /how fast/ }).count()) &&
    /\d\+/.test(await page.locator('.needs strong').innerText())
  await button(app, 'Roll initiative').waitFor()
  while (!(await isMoment())) await press(page, 'Space')
  await settled()
  await app.screenshot(picture('table'))
  await app.screenshot(picture('player'), player)
})
