import { expect } from '@playwright/test'
import { pdfText } from '../../pdf'
import type { App } from './app'
import { button, enter, field, savePdf } from './controls'

/** From the Welcome screen: plays the start of a sample's chase, ends it and saves a sheet. Returns its text. */
export async function playAndPrint(app: App) {
  const { page } = app

  await button(app, 'Try the sample: Old School').click()
  await button(app, 'Start the chase').click()

  // Enter takes the usual action, or has the app roll what is asked for.
  const steps = page.getByRole('region', { name: 'Log' }).getByRole('article')
  await expect(async () => {
    await page.keyboard.press('Enter')
    await expect(steps.nth(2)).toBeVisible({ timeout: 300 })
  }).toPass({ timeout: 60_000 })
  await expect(async () => {
    if (await button(app, 'Abandon').isVisible()) await button(app, 'Abandon').click({ timeout: 2_000 })
    await button(app, 'End chase').click({ timeout: 2_000 })
  }).toPass({ timeout: 60_000 })
  await button(app, 'End the chase').click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await app.menu('View', 'Garage')
  await enter(field(app, 'Description'), 'Seen in 東京')
  await expect(page.locator('canvas', { hasText: '東京' })).toBeVisible()
  return pdfText(await savePdf(app, 'sheet.pdf'))
}
