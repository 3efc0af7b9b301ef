import { expect, test } from './harness'
import { launchCampaign, savedCampaign } from './harness/campaign'
import { button, chooseFromMenu, chooseRow, field, goTo, pick, rows } from './harness/controls'

test('a vehicle is made, fitted out and crewed, and is the same after a restart', async ({ app }) => {
  const folder = await launchCampaign(app, 'old-school', false)
  const { page } = app
  await expect(page.getByText('No vehicles yet')).toBeVisible()
  // N on a Russian keyboard, and then the Enter that confirms a word of Japanese, which must pick nothing.
  const keyboard = await page.context().newCDPSession(page)
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'т', code: 'KeyN' })
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused()
  await keyboard.send('Input.imeSetComposition', { text: 'car', selectionStart: 3, selectionEnd: 3 })
  await keyboard.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 })
  await keyboard.send('Input.insertText', { text: '車' })
  await expect(page.getByRole('dialog').getByRole('combobox')).toHaveValue('車')
  await pick(app, 'Blank vehicle')
  await expect(field(app, 'Name')).toBeFocused()
  await page.keyboard.type('Rust <b>Bucket</b>')
  await field(app, 'Top speed').fill('105')
  await expect(page.getByText('Bands: 0–53 at 0 · 54–78 at −2 · 79–105 at −4 · pushing 106–125 at −6')).toBeVisible()
  await field(app, 'Max hp').fill('48')
  await page.getByLabel('Armor', { exact: true }).selectOption('light')
  await page.getByLabel('Seat belts').check()

  await button(app, 'Seat a driver').click()
  await pick(app, 'Kit', 'Create')
  await expect(page.getByText('Kit needs: 11+ at 0–53 · 13+ at 54–78')).toBeVisible()
  await button(app, 'Seat someone').click()
  await pick(app, 'Zoë', 'Create')

  await button(app, 'Add a weapon').click()
  await pick(app, 'Nail gun', 'Create')
  await field(app, 'Damage').fill('2d6+1')
  await field(app, 'Range').fill('300')
  await field(app, 'Shots').fill('6')
  await page.getByLabel('Gunner').selectOption({ label: 'Zoë' })
  await button(app, 'Done').click()
  await expect(page.getByRole('row', { name: /Nail gun.*Zoë/ })).toBeVisible()
  await button(app, 'Silhouette: Sedan').click()
  await button(app, 'Van').click()
  await field(app, 'Notes').fill('Still typing when the app quit')

  await app.restart()
  await expect(rows(app)).toContainText(['Rust <b>Bucket</b>'])
  const { vehicles, people } = savedCampaign(folder)
  expect(vehicles).toMatchObject([
    {
      maxSpeed: 105,
      maxHp: 48,
      hp: 48,
      armor: 'light',
      seatBelts: true,
      silhouette: 'van',
      notes: 'Still typing when the app quit',
      driver: people[0].id,
      passengers: [people[1].id],
      weapons: [{ name: 'Nail gun', damage: '2d6+1', range: 300, shots: 6, gunner: people[1].id }],
    },
  ])
})

test('a bad value is explained beside its field and never stored; a good one survives quitting', async ({ app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  const { page } = app
  await chooseRow(app, 'Magpie')
  await field(app, 'Top speed').fill('fast')
  await expect(field(app, 'Top speed')).toHaveAccessibleDescription('Type a whole number.')
  await page.keyboard.press('Escape')
  await expect(field(app, 'Top speed')).toHaveValue('105')
  await field(app, 'Top speed').fill('9000')
  await expect(field(app, 'Top speed')).toHaveAccessibleDescription('Must be a whole number from 1 to 5,000.')
  await field(app, 'Name').fill(' ')
  await expect(field(app, 'Name')).toHaveAccessibleDescription('This cannot be empty.')
  await button(app, 'Harpoon gun').click()
  await field(app, 'Fired').fill('4')
  await field(app, 'Shots').fill('3')
  await button(app, 'Done').click()
  await expect(field(app, 'Shots')).toHaveAccessibleDescription('At least 4.')
  expect(savedCampaign(folder).vehicles[0].weapons[0].shots).toBe(6)
  await field(app, 'Shots').fill('4')
  await button(app, 'Done').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await field(app, 'Max hp').fill('')
  await page.keyboard.type('60')
  await app.quit()
  expect(savedCampaign(folder).vehicles[0]).toMatchObject({
    name: 'Magpie',
    maxSpeed: 105,
    maxHp: 60,
    hp: 22,
    weapons: [{ shots: 4, fired: 4 }],
  })
})

test('typing goes to the record that it was typed into', async ({ app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  await field(app, 'AC').fill('17')
  await chooseRow(app, 'Hornet')
  await expect(field(app, 'Name')).toHaveValue('Hornet')
  await expect(field(app, 'AC')).not.toHaveValue('17')
  await app.quit()
  expect(savedCampaign(folder).vehicles.filter(({ ac }) => ac === 17)).toMatchObject([{ name: 'Magpie' }])
})

test('the list is searched, filtered and sorted', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'old-school', true)
  const { page } = app
  await page.keyboard.press('/')
  await page.keyboard.type('DUTCH')
  await expect(rows(app)).toContainText(['Jackal'])
  await expect(rows(app)).toHaveCount(1)
  await page.keyboard.press('Enter')
  await expect(field(app, 'Name')).toHaveValue('Jackal')
  await page.getByRole('searchbox').fill('')

  await chooseFromMenu(app, 'Filter, sort', 'Worst condition first')
  await expect(rows(app).first()).toContainText('Widow’s Mite')
  await chooseFromMenu(app, 'More', 'Archive')
  await expect(rows(app)).toHaveCount(8)
  await chooseFromMenu(app, 'Filter, sort', 'Archived')
  await expect(rows(app)).toHaveCount(1)
  await button(app, 'Put back in use').click()
  await button(app, 'Show all').click()

  await button(app, 'Add a tag').click()
  await pick(app, 'Stolen', 'Create')
  await chooseFromMenu(app, 'Filter, sort', 'With a tag…')
  await pick(app, 'Stolen')
  await expect(rows(app)).toHaveCount(1)
})

test('edits and deletions are undone, and a deleted driver comes back after a restart', async ({ app }) => {
  await launchCampaign(app, 'old-school', true)
  await chooseFromMenu(app, 'More', 'Duplicate')
  await expect(field(app, 'Name')).toHaveValue('Magpie 2')
  await expect(button(app, 'Seat a driver')).toBeVisible()
  await chooseFromMenu(app, 'More', 'Delete')
  await expect(rows(app)).toHaveCount(9)
  await button(app, 'Undo').click()
  await expect(app.page.getByText('10 vehicles')).toBeVisible()
  await app.page.keyboard.press('ControlOrMeta+z')
  await expect(app.page.getByText('Undone: Duplicate Magpie')).toBeVisible()
  await app.page.keyboard.press('ControlOrMeta+Shift+z')
  await expect(app.page.getByText('10 vehicles')).toBeVisible()

  await goTo(app, 'People')
  await chooseRow(app, 'Mara Voss')
  await app.page.keyboard.press('Delete')
  await expect(rows(app)).toHaveCount(8)
  await app.restart()
  await expect(button(app, 'Seat a driver')).toBeVisible()
  await goTo(app, 'People')
  await chooseFromMenu(app, 'Filter, sort', 'Deleted')
  await button(app, 'Bring back').click()
  await expect(field(app, 'Name')).toHaveValue('Mara Voss')
  await expect(rows(app)).toHaveCount(9)
})

test('a toast’s Undo goes away once there is a later change', async ({ app }) => {
  await launchCampaign(app, 'old-school', true)
  // Otherwise the toast would go by itself.
  await app.page.clock.install({ time: 0 })
  await app.page.clock.pauseAt(3_600_000)
  await chooseFromMenu(app, 'More', 'Archive')
  await expect(button(app, 'Undo')).toBeVisible()
  await app.call('campaign:edit', { type: 'setCampaign', date: 'Midwinter' })
  await expect(button(app, 'Undo')).toBeHidden()
})

test('a template of one’s own makes new vehicles, and can be removed', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'old-school', true)
  await chooseFromMenu(app, 'More', 'Save as a template')
  await button(app, 'New vehicle').click()
  await pick(app, 'your template', 'Magpie')
  await expect(app.page.getByRole('region', { name: 'Condition' })).toContainText('48 of 48 hp')
  await button(app, 'New vehicle').click()
  await button(app, 'Remove templates').click()
  await button(app, 'Remove').click()
  await expect(app.page.getByText('None are left.')).toBeVisible()
})

test('a crew is gathered and seated in one step', async ({ sharedApp: app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  await goTo(app, 'Crews')
  await button(app, 'New crew').click()
  await expect(field(app, 'Name')).toHaveValue('New crew')
  await field(app, 'Name').fill('Turncoats')
  for (const name of ['Lio Marsh', 'Wren Sato']) {
    await button(app, 'Add a member').click()
    await pick(app, name)
  }
  await app.page.getByLabel('Wren Sato’s role').selectOption('gunner')
  await button(app, 'Seat in a vehicle').click()
  await pick(app, 'Magpie')
  await expect(app.page.getByText('Seated Turncoats in Magpie')).toBeVisible()
  const { vehicles } = savedCampaign(folder)
  expect(vehicles[0]).toMatchObject({ driver: 'lio', passengers: ['wren'], weapons: [{ gunner: 'wren' }] })
  expect(vehicles.find(({ id }) => id === 'hornet').driver).toBeNull()
})

test('someone who mans one of two like weapons is offered only the other', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'old-school', true)
  const gun = { name: 'Gun', damage: '1d6' }
  await app.call('campaign:edit', { type: 'patch', list: 'vehicles', id: 'magpie', values: { weapons: [gun, gun] } })
  const offers = app.page.getByRole('menuitem', { name: 'Man the Gun' })
  await button(app, 'Move Teo Okafor').click()
  await expect(offers).toHaveCount(2)
  await offers.first().click()
  await expect(app.page.getByRole('region', { name: 'Weapons' }).getByRole('row', { name: /Teo/ })).toBeVisible()
  await button(app, 'Move Teo Okafor').click()
  await expect(offers).toHaveCount(1)
})
