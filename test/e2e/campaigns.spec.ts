import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'
import { FERRY, launchCampaign, savedCampaign } from './harness/campaign'
import { button, chooseFromMenu, field, rows } from './harness/controls'

const waiting = (app) => app.page.getByRole('dialog', { name: 'Your last change is not saved' })

test('first launch offers a sample or an empty campaign, and later the recent ones', async ({ app }) => {
  const page = await app.launch()
  await button(app, 'Start empty: Cyber-Pulp').click()
  await page.keyboard.type('Night Shift')
  await page.keyboard.press('Enter')
  await expect(page.getByText('No vehicles yet')).toBeVisible()
  await page.getByRole('button', { name: 'Night Shift All changes saved' }).click()
  await expect(page.getByText('Played under the Cyber-Pulp rules')).toBeVisible()
  await field(app, 'Name').fill('Day Shift')
  await button(app, 'Close campaign').click()

  await button(app, 'Try the sample: Old School').click()
  await expect(rows(app)).toHaveCount(5)
  await app.menu('File', 'Close Campaign')
  await page.getByRole('button', { name: /^Day Shift/ }).click()
  await expect(page).toHaveTitle('Day Shift – Motorpool')
})

test('a backup is restored, and the restore undone', async ({ sharedApp: app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  const { page } = app
  await app.menu('File', 'Backups')
  await button(app, 'Back up now').click()
  const mine = page.getByRole('row', { name: /Made by you/ })
  await expect(mine).toContainText('The Salt Road')
  await app.call('campaign:edit', { type: 'setCampaign', name: 'Renamed' })
  await mine.getByRole('button', { name: 'Restore' }).click()
  await expect(page).toHaveTitle('The Salt Road – Motorpool')
  await button(app, 'Undo').click()
  await expect(page).toHaveTitle('Renamed – Motorpool')
  expect(savedCampaign(folder).name).toBe('Renamed')
})

test('a failed write is shown at once and can be tried again', async ({ app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  await app.call('backups:take')
  renameSync(folder, `${folder} away`)
  await field(app, 'AC').fill('17')
  await app.page.keyboard.press('Enter')
  await expect(waiting(app)).toContainText('its folder is no longer there')
  expect(await app.accessibilityProblems()).toEqual([])
  await app.page.keyboard.press('Escape')
  await expect(app.page.getByRole('alert')).toContainText('Not saved.')
  await expect(app.page.getByRole('navigation')).toContainText('Not saved')
  expect(await app.accessibilityProblems()).toEqual([])
  renameSync(`${folder} away`, folder)
  await button(app, 'Try again').click()
  await expect(app.page.getByRole('alert')).toBeHidden()
  await expect(field(app, 'AC')).toHaveValue('17')
  expect(savedCampaign(folder).vehicles[0].ac).toBe(17)
})

test('a file changed by another program is noticed, and both changes are kept', async ({ sharedApp: app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  writeFileSync(join(folder, 'campaign.json'), JSON.stringify({ ...savedCampaign(folder), name: 'Synced' }))
  await chooseFromMenu(app, 'More', 'Archive')
  await expect(waiting(app)).toContainText('Another program has changed campaign.json')
  await button(app, 'Load it again').click()
  await expect(rows(app)).toHaveCount(8)
  expect(savedCampaign(folder).name).toBe('Synced')
})

test('a damaged campaign is left alone, and its last good backup is offered', async ({ app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  await app.call('backups:take')
  await app.quit()
  const file = join(folder, 'campaign.json')
  writeFileSync(file, '{ "format": 1, "na')
  const page = await app.launch()
  await expect(page.getByRole('alert')).toContainText('campaign.json')
  expect(await app.accessibilityProblems()).toEqual([])
  expect(readFileSync(file, 'utf8')).toBe('{ "format": 1, "na')
  await page.getByRole('button', { name: /^Restore the backup of/ }).click()
  await expect(rows(app)).toHaveCount(9)
})

test('one damaged encounter does not stop the campaign, and is restored by itself', async ({ app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  await app.call('backups:take')
  await app.quit()
  writeFileSync(join(folder, 'encounters', `${FERRY}.json`), '')
  const page = await app.launch()
  await expect(rows(app)).toHaveCount(9)
  await expect(page.getByRole('alert')).toContainText('An encounter cannot be read.')
  await button(app, 'Restore it from a backup').click()
  await expect(page.getByRole('alert')).toBeHidden()
  expect((await app.call('app-state:read')).view.encounters.map(({ id }) => id)).toContain(FERRY)
})
