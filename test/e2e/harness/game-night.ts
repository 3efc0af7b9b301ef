import { join } from 'node:path'
import { expect } from '@playwright/test'
import { pdfText } from '../../pdf'
import type { App } from './app'

/** From the Welcome screen: plays the start of a sample's chase, ends it and saves a sheet. Returns its text. */
export async function playAndPrint(app: App) {
  const { page } = app
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  await button('Try the sample: Old School').click()
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Magpie')
  await app.menu('View', 'Encounters')
  await button('Start the chase').click()

  // Enter takes the usual action, or has the app roll what is asked for.
  const steps = page.getByRole('region', { name: 'Log' }).getByRole('article')
  await expect(async () => {
    await page.keyboard.press('Enter')
    await expect(steps.nth(2)).toBeVisible({ timeout: 300 })
  }).toPass({ timeout: 60_000 })
  await expect(async () => {
    if (await button('Abandon').isVisible()) await button('Abandon').click({ timeout: 2_000 })
    await button('End chase').click({ timeout: 2_000 })
  }).toPass({ timeout: 60_000 })
  await button('End the chase').click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await app.menu('View', 'Garage')
  await page.getByRole('textbox', { name: 'Description' }).fill('Seen in 東京')
  await page.keyboard.press('Enter')
  await expect(page.locator('canvas', { hasText: '東京' })).toBeVisible()
  const file = join(app.folder, 'sheet.pdf')
  await app.answerDialog(file)
  await button('Save PDF').click()
  await expect(page.getByText('sheet.pdf').first()).toBeVisible()
  return pdfText(file)
}
