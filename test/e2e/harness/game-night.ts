import { expect } from '@playwright/test'
import { pdfText } from '../../pdf'
import type { App } from './app'
import { button, enter, field, savePdf } from './controls'
import { press } from './table'

/** From the Welcome screen: plays the start of a sample's chase, ends it and saves a sheet. Returns its text. */
export async function playAndPrint(app: App) {
  const { page } = app

  await button(app, 'Try the sample: Old School').click()
  await button(app, 'Start the chase').click()

  // Initiative and two turns. No round of this chase is over so soon.
  for (let key = 0; key < 3; key++) await press(page, 'Enter')
  await button(app, 'End chase').click()
  await button(app, 'End the chase').click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await app.menu('View', 'Garage')
  await enter(field(app, 'Description'), 'Seen in 東京')
  await expect(page.locator('canvas', { hasText: '東京' })).toBeVisible()
  return pdfText(await savePdf(app, 'sheet.pdf'))
}
