import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Campaign } from '../../../app/campaign/campaign'
import type { SystemId } from '../../../app/systems'
import type { App, LaunchOptions } from './app'

/** Launches the app on a new campaign, and answers with the campaign's folder. */
export async function launchCampaign(app: App, rules: SystemId, sample: boolean, options?: LaunchOptions) {
  await app.launch(options)
  await app.call('campaign:create', { rules, sample, name: sample ? undefined : 'Test Drive' })
  await app.page.getByRole('heading', { name: 'Garage' }).waitFor()
  const { view } = await app.call('desk:read')
  return view.folder
}

export function savedCampaign(folder: string): Campaign {
  return JSON.parse(readFileSync(join(folder, 'campaign.json'), 'utf8'))
}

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
  await button(app, menu).click()
  await app.page.getByRole('menu').getByText(item, { exact: true }).filter({ visible: true }).click()
}

/** Answers the open picker by typing, as a user would. */
export async function pick(app: App, text: string, row = text) {
  const dialog = app.page.getByRole('dialog')
  await dialog.getByRole('combobox').fill(text)
  await dialog.getByRole('option').filter({ hasText: row }).first().click()
}
