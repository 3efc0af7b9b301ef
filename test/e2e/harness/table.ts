import { expect } from '@playwright/test'

/** Waits for the prompt, and types a total into each of its fields. */
export async function answer(page, question, ...totals) {
  await expect(page.getByRole('region', { name: question })).toBeVisible()
  for (const total of totals) {
    await page.keyboard.type(String(total))
    await page.keyboard.press('Enter')
  }
}

/** Presses a key, and waits until the table shows what came of it, which replaces the question. */
export async function press(page, key) {
  await page.locator('.table-stage > .question').evaluate((question) => {
    globalThis.asked = question
  })
  await page.keyboard.press(key)
  await page.waitForFunction(() => !globalThis.asked.isConnected)
}
