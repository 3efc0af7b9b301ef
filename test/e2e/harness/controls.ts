import { join } from 'node:path'
import { expect, type Locator } from '@playwright/test'
import type { App } from './app'

export async function goTo(app: App, screen: string) {
  await app.page.getByRole('navigation').getByRole('button', { name: screen, exact: true }).click()
  await app.page.getByRole('heading', { name: screen, level: 1 }).waitFor()
}

export function button(app: App, name: string) {
  return app.page.getByRole('button', { name, exact: true })
}

export function field(app: App, name: string) {
  return app.page.getByRole('textbox', { name, exact: true })
}

/** The rows of the list at the left of a screen. */
export function rows(app: App) {
  return app.page.locator('.list-box').getByRole('option')
}

export async function chooseRow(app: App, name: string) {
  await rows(app)
    .filter({ has: app.page.getByText(name, { exact: true }) })
    .first()
    .click()
}

export async function chooseFromMenu(app: App, menu: string, item: string) {
  await button(app, menu).and(app.page.locator('[aria-haspopup]')).click()
  await app.page.getByRole('menu').getByText(item, { exact: true }).filter({ visible: true }).click()
}

/** Answers the open picker by typing, as a user would. */
export async function pick(app: App, text: string, row = text) {
  const dialog = app.page.getByRole('dialog')
  await dialog.getByRole('combobox').fill(text)
  await dialog.getByRole('option').filter({ hasText: row }).first().click()
}

/** Takes the open picker's first match, by keyboard alone. */
export async function pickFirst(app: App, text: string) {
  await expect(app.page.getByRole('combobox', { name: /^Search/ })).toBeFocused()
  await app.page.keyboard.type(text)
  await app.page.keyboard.press('Enter')
}

/** Types into a field and commits it. */
export async function enter(control: Locator, text: string) {
  await control.fill(text)
  await control.press('Enter')
}

/** Presses Save PDF, and answers with the path of the file once it is written. */
export async function savePdf(app: App, name: string) {
  const path = join(app.folder, name)
  await app.answerDialog(path)
  await button(app, 'Save PDF').click()
  await expect(app.page.getByText(`Saved “${name}”.`)).toBeVisible()
  return path
}
