import { expect, test } from './harness'
import { actOn, FERRY, launchCampaign, savedCampaign } from './harness/campaign'
import { button, chooseRow, field, goTo, pick } from './harness/controls'

test('damage and repairs go into the service record and its plot', async ({ app }) => {
  await launchCampaign(app, 'old-school', true)
  const { page } = app
  const condition = page.getByRole('region', { name: 'Condition' }).first()
  await page.keyboard.press('d')
  await page.keyboard.type('5')
  await page.keyboard.press('Enter')
  await expect(condition).toContainText('17 of 48 hp')
  await expect(page.getByRole('dialog')).toBeHidden()

  await page.keyboard.press('r')
  await field(app, 'Cost').fill('120')
  await field(app, 'Note').fill('New doors')
  await button(app, 'Record and do more').click()
  await expect(page.getByLabel('Patch the tire')).toBeChecked()
  await button(app, 'Record').click()
  await expect(condition).toHaveText('48 of 48 hpReady')
  await expect(button(app, 'Repair')).toBeDisabled()
  const record = page.getByRole('region', { name: 'Service record' })
  await expect(record.getByRole('row', { name: /New doors · cost 120 \+31 17 → 48 hp/ })).toBeVisible()
  await expect(record.getByRole('img')).toHaveAccessibleName(/from 48 to 48 in \d+ changes, lowest 17/)
})

test('the critical save each hour, with a typed die, until they are treated', async ({ app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  const { page } = app
  const condition = page.getByRole('region', { name: 'Condition' }).first()
  await goTo(app, 'People')
  await chooseRow(app, 'Teo Okafor')
  await button(app, 'Injure').click()
  await page.keyboard.type('9')
  await page.getByLabel('Death save, ').fill('20')
  await page.keyboard.press('Enter')
  await expect(condition).toContainText('Critical')

  await button(app, 'Let an hour pass').click()
  await field(app, 'Teo Okafor’s d20').fill('1')
  await button(app, 'Let it pass').click()
  await expect(page.getByText('An hour passes. Teo Okafor: dead.')).toBeVisible()
  await button(app, 'Undo').click()
  await expect(condition).toContainText('Critical')

  await button(app, 'Heal').click()
  await page.getByLabel('Treat', { exact: true }).check()
  await button(app, 'Record').click()
  await expect(condition).toContainText('Unconscious')
  await expect(button(app, 'Let an hour pass')).toBeHidden()
  expect(savedCampaign(folder).people.find(({ id }) => id === 'teo')).toMatchObject({
    hp: -3,
    condition: 'unconscious',
  })
})

test('a vehicle in a running chase has its condition changed there', async ({ app }) => {
  await launchCampaign(app, 'old-school', true)
  await actOn(app, FERRY, { do: 'note', text: 'Dawn' })
  await expect(button(app, 'Repair')).toBeDisabled()
  await expect(button(app, 'Damage')).toBeDisabled()
  await button(app, 'Go to the chase').click()
  await expect(app.page.getByRole('navigation', { name: 'Screens' })).toBeHidden()
  await expect(app.page.getByText('Run to Kessler’s Ferry')).toBeVisible()
})

test('History filters the campaign and opens a past chase', async ({ app }) => {
  await launchCampaign(app, 'old-school', true)
  const { page } = app
  const entries = page.getByRole('list', { name: 'Entries' }).getByRole('listitem')
  await goTo(app, 'History')
  await page.getByRole('searchbox').fill('radiator')
  await expect(entries).toHaveText([/Jackal.*26 → 44 hp/])
  await page.getByRole('searchbox').fill('')
  await page.getByLabel('Kind').selectOption('hit')
  await button(app, 'One vehicle or person').click()
  await pick(app, 'Tin Bishop')
  await expect(entries).toHaveText([/Harpoon gun.*80 → 70 hp/])

  await chooseRow(app, 'The toll at Dry Fork')
  await button(app, 'Step through').click()
  await expect(page.getByText('The start')).toBeVisible()
  await page.keyboard.press('ArrowRight')
  await expect(page.getByRole('slider', { name: 'Step' })).toHaveValue('1')
  await page.keyboard.press('Escape')
  await expect(button(app, 'Only Tin Bishop')).toBeVisible()
})
