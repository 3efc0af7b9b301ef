import { expect } from '@playwright/test'

/** Waits for the prompt, and types a total into each of its fields. */
export async function answer(page, question, ...totals) {
  await expect(page.getByRole('region', { name: question })).toBeVisible()
  for (const total of totals) {
    await page.keyboard.type(String(total))
    await page.keyboard.press('Enter')
  }
}
