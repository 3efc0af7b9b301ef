import { expect, test } from './harness'
import { actOn, campaignOf, FERRY, openSample } from './harness/campaign'
import { enter } from './harness/controls'

const rulingsOf = async (app) => (await campaignOf(app)).rulings

test('switches are changed, the armor table is edited, and all can be reset', async ({ sharedApp: app }) => {
  const page = await openSample(app, 'old-school')
  const defaults = await rulingsOf(app)
  await app.menu('View', 'House Rules')
  await page.getByRole('radio', { name: 'Roll under' }).click()
  await page.getByLabel('Most change of speed in a move').fill('30')
  const cell = page.getByLabel('Medium armor hit by light')
  await cell.fill('lots')
  await expect(page.getByText('A number from 0 to 10, such as 1/4.')).toBeVisible()
  await enter(cell, '1/2')
  await expect(page.getByText('3 changed')).toBeVisible()
  await expect(cell).toHaveValue('½')
  expect(await rulingsOf(app)).toEqual({
    ...defaults,
    driveCheck: 'roll-under',
    maxSpeedChange: 30,
    armorTable: { medium: { light: 0.5 } },
  })
  expect(await app.problemsInBothThemes()).toEqual([])

  await page.getByRole('button', { name: 'Reset the table' }).click()
  await expect(cell).toHaveValue('¼')
  await page.getByRole('button', { name: 'Reset all' }).click()
  await expect.poll(() => rulingsOf(app)).toEqual(defaults)
})

test('the rules are searched', async ({ sharedApp: app }) => {
  const page = await openSample(app, 'cyber-pulp')
  await app.menu('View', 'House Rules')
  await page.getByRole('searchbox').fill('HELMET')
  const text = page.getByRole('region', { name: 'Rule text' })
  await expect(text.getByRole('heading', { level: 2 })).toHaveText(['C4 Horses and motorcycles'])
  await expect(text.locator('mark')).toHaveText(['helmet'])
  expect(await app.accessibilityProblems()).toEqual([])
  await page.getByRole('searchbox').fill('dragons (')
  await expect(text).toContainText('No rule has “dragons (”')
})

test('the log opens a rule over the table, where a switch is a step of that chase alone', async ({
  sharedApp: app,
}) => {
  const page = await openSample(app, 'old-school')
  await actOn(app, FERRY, { do: 'rollInitiative' })
  await page.getByRole('button', { name: 'Resume' }).click()
  const log = page.getByRole('region', { name: 'Log' })
  await log.getByRole('button', { name: 'Initiative' }).click()
  await log.locator('.account-line', { hasText: 'Mara Voss' }).hover()
  await log.getByRole('button', { name: 'O10' }).click()
  await expect(page.getByRole('dialog').getByRole('heading', { name: 'O10 The chase' })).toBeVisible()
  await page.getByRole('radio', { name: 'Each side' }).click()
  await expect(page.getByRole('radio', { name: 'Each side' })).toBeChecked()
  expect(await app.accessibilityProblems()).toEqual([])
  await page.keyboard.press('Escape')
  await expect(log).toContainText('The house rules change')
  expect((await rulingsOf(app)).initiative).toBe('individual')
  await page.getByRole('button', { name: 'Undo: The house rules change' }).click()
  await expect(log).not.toContainText('The house rules change')
})
