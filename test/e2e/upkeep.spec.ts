import { expect, test } from './harness'
import { actOn, campaignOf, FERRY, launchCampaign, savedCampaign } from './harness/campaign'
import { button, chooseRow, enter, field, goTo, pick, pickFirst } from './harness/controls'

test('damage and repairs go into the service record and its plot', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'old-school', true)
  const { page } = app
  const condition = page.getByRole('region', { name: 'Condition' }).first()
  await page.keyboard.press('d')
  await page.keyboard.type('5')
  await page.keyboard.press('Enter')
  await expect(condition).toContainText('17 of 48 hp')
  await expect(page.getByRole('dialog')).toBeHidden()

  await app.call('campaign:edit', { type: 'setMoney', money: { currency: '$' } })
  await page.keyboard.press('r')
  await field(app, 'Cost').fill('120')
  await field(app, 'Note').fill('New doors')
  await button(app, 'Record and do more').click()
  await expect(page.getByLabel('Patch the tire')).toBeChecked()
  await button(app, 'Record').click()
  await expect(condition).toHaveText('48 of 48 hpReady')
  await expect(button(app, 'Repair')).toBeDisabled()
  const record = page.getByRole('region', { name: 'Service record' })
  await expect(record.getByRole('row', { name: /New doors cost \$120 \+31 17 → 48 hp/ })).toBeVisible()
  await expect(record.getByRole('img')).toHaveAccessibleName(/from 48 to 48 in \d+ changes, lowest 17/)
})

test('the critical save each hour, with a typed die, until they are treated', async ({ sharedApp: app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  const { page } = app
  const condition = page.getByRole('region', { name: 'Condition' }).first()
  await goTo(app, 'People')
  await chooseRow(app, 'Teo Okafor')
  await button(app, 'Injure').click()
  await page.keyboard.type('19')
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

test('a vehicle in a running chase has its condition changed there', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'old-school', true)
  await actOn(app, FERRY, { do: 'note', text: 'Dawn' })
  await expect(button(app, 'Repair')).toBeDisabled()
  await expect(button(app, 'Damage')).toBeDisabled()
  await button(app, 'Go to the chase').click()
  await expect(app.page.getByRole('navigation', { name: 'Screens' })).toBeHidden()
  await expect(app.page.getByText('Run to Kessler’s Ferry')).toBeVisible()
})

test('History filters the campaign and opens a past chase', async ({ sharedApp: app }) => {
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

test('a slip, a signed number and a double click change only what was meant', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'old-school', false)
  const { page } = app
  const condition = page.getByRole('region', { name: 'Condition' }).first()
  const record = { id: 'van', name: 'Van', maxSpeed: 80, maxHp: 44, hp: 15, motorDamaged: true }
  await app.call('campaign:edit', { type: 'add', list: 'vehicles', record })
  await enter(field(app, 'Max hp'), '4')
  await expect(page.getByText('That would wipe out the damage.')).toBeVisible()
  await enter(field(app, 'Max hp'), '45')
  await field(app, 'Hit points').fill('+5')
  await expect(page.getByText('15 → 20')).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(condition).toContainText('20 of 45 hp')

  await button(app, 'Repair').click()
  await expect(field(app, 'Cost')).toBeHidden()
  await page.keyboard.type('3')
  await button(app, 'Record and do more').dblclick({ delay: 80 })
  await expect(condition).toContainText('23 of 45 hp')
  await page.keyboard.press('Escape')

  await goTo(app, 'People')
  await page.keyboard.press('n')
  await page.getByRole('option', { name: /^Bystander/ }).waitFor()
  await pickFirst(app, 'Lo')
  await expect(field(app, 'Name')).toHaveValue('Lo')
  expect((await campaignOf(app)).repairs.map(({ changes }) => changes[0].after)).toEqual([20, 23])
})

test('a crew pays for its repairs out of its purse', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'old-school', false)
  const { page } = app
  await app.call('campaign:edit', {
    type: 'put',
    label: 'Import',
    people: [{ id: 'mara', hp: 4 }],
    vehicles: [{ id: 'van', maxSpeed: 80, maxHp: 44, hp: 40, blownTires: 2, driver: 'mara' }],
    crews: [{ id: 'crew', name: 'Couriers', members: [{ person: 'mara' }] }],
  })
  await goTo(app, 'Crews')
  await expect(button(app, 'Mend everything')).toBeVisible()
  await expect(button(app, 'Add income')).toBeHidden()
  await page.getByRole('button', { name: /Test Drive/ }).click()
  await page.getByLabel('Crews have a purse').click()
  await enter(field(app, 'A tire'), '12,50')

  await button(app, 'Add income').click()
  await enter(field(app, 'Sum'), '100 gp')
  await button(app, 'Mend everything for $25').click()
  await expect(page.getByRole('heading', { name: 'Purse: $75' })).toBeVisible()
  expect(await app.accessibilityProblems()).toEqual([])
  await button(app, 'Undo').click()
  await expect(page.getByRole('heading', { name: 'Purse: $100' })).toBeVisible()
})
