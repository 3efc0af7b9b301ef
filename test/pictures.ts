// `npm run script test/pictures.ts` remakes the README's screenshots from the sample campaigns.
import { join } from 'node:path'
import { ROOT } from '../main/files'
import { drive } from './e2e/harness/app'
import { button, chooseRow, goTo } from './e2e/harness/controls'
import { answer } from './e2e/harness/table'

const picture = (name) => join(ROOT, 'docs', 'samples', `${name}.png`)

await drive(async (app) => {
  const page = await app.launch({ theme: 'light' })
  await app.call('campaign:create', { rules: 'old-school', sample: true })
  await goTo(app, 'Garage')
  await chooseRow(app, 'Magpie')
  await page.locator('canvas', { hasText: '22 of 48' }).waitFor()
  await app.screenshot(picture('garage'))

  await app.setTheme('dark')
  await goTo(app, 'Encounters')
  await button(app, 'Start the chase').click()
  await button(app, 'Dice').click()
  await page.getByLabel('All of the pursuers').click()
  await page.keyboard.press('Escape')
  await button(app, 'Roll initiative').click()
  await answer(page, 'Initiative: roll together', 4, 6, 2, 1, 6, 1, 2)
  await page.getByRole('button', { name: /^\d+ Dutch Harlan/ }).click()
  await page.keyboard.type('cc')
  await answer(page, /keep control/, 2)
  await answer(page, /recover from the/, 19)
  await page.getByRole('button', { name: /^\d+ Mara Voss/ }).click()
  await page.keyboard.type('85')
  await page.keyboard.press('Enter')
  await page.getByRole('region', { name: /avoid Hay cart/ }).waitFor()
  await app.screenshot(picture('table'))
})
