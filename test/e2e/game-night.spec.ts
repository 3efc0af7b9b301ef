import { expect, test } from './harness'
import { actOn, campaignOf, FERRY, launchCampaign, openSample } from './harness/campaign'
import { button, chooseRow, enter, field, goTo, pickFirst } from './harness/controls'

const magpie = async (app) => (await campaignOf(app)).vehicles.find(({ id }) => id === 'magpie')
const box = (app, name) => app.page.getByRole('checkbox', { name, exact: true })

test('the sample opens at its chase, and the navigation leads back to the table and the dice typed there', async ({
  app,
}) => {
  const page = await app.launch()
  await button(app, 'Try the sample: Old School').click()
  await button(app, 'Start the chase').waitFor()
  await goTo(app, 'Garage')
  await expect(button(app, 'To the table')).toBeHidden()
  await goTo(app, 'Encounters')
  await button(app, 'Start the chase').waitFor()
  await page.keyboard.press('Enter')
  await button(app, 'Dice').click()
  await page.getByLabel('All of the quarry').click()
  await button(app, 'Done').click()
  await button(app, 'Roll initiative').click()
  const dice = () => app.page.getByRole('region', { name: 'Initiative: roll together' }).getByRole('textbox')
  await expect(dice().first()).toBeFocused()
  await page.keyboard.type('4\n2')

  await app.restart()
  await button(app, 'To the table').waitFor()
  expect(await app.accessibilityProblems()).toEqual([])
  await button(app, 'To the table').click()
  await expect.poll(() => dice().evaluateAll((all) => all.map(({ value }) => value))).toEqual(['4', '2', ''])
})

test('the editor takes a vehicle’s condition and usual start, but no condition during a chase', async ({
  sharedApp: app,
}) => {
  await launchCampaign(app, 'old-school', true)
  await chooseRow(app, 'Magpie')
  await expect(app.page.getByRole('row', { name: /Rear left Ilse/ })).toBeVisible()
  await enter(field(app, 'Hit points'), '49')
  await expect(app.page.getByText(/more than the maximum of 48/)).toBeVisible()
  const typed = { 'Hit points': '30', 'Blown tires': '2', Speed: '35', Position: '900' }
  for (const [name, text] of Object.entries(typed)) await enter(field(app, name), text)
  await box(app, 'Motor damaged').check()
  await expect
    .poll(() => magpie(app))
    .toMatchObject({ hp: 30, blownTires: 2, speed: 35, position: 900, motorDamaged: true })

  await goTo(app, 'Encounters')
  await button(app, 'Start the chase').click()
  await button(app, 'Roll initiative').click()
  await expect(app.page.getByRole('region', { name: 'Log' })).toContainText('Initiative')
  await app.menu('View', 'Garage')
  await expect(box(app, 'Motor damaged')).toBeDisabled()
  await expect(field(app, 'Hit points')).toBeDisabled()
})

test('the Cyber-Pulp editor takes each status that a vehicle can have between chases', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'cyber-pulp', true)
  await chooseRow(app, 'Nightjar')
  const status = async () => (await campaignOf(app)).vehicles.find(({ id }) => id === 'nightjar').status
  await app.page.getByLabel('Starts', { exact: true }).selectOption('stopped')
  await expect.poll(status).toBe('stopped')
  await app.page.getByLabel('Status', { exact: true }).selectOption('crashed')
  await expect.poll(status).toBe('crashed')
})

test('a note that was saved at several pauses is one undo', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'old-school', true)
  await chooseRow(app, 'Magpie')
  const { notes } = await magpie(app)
  for (const text of ['Pulls', 'Pulls to the', 'Pulls to the left']) {
    await field(app, 'Notes').fill(text)
    await expect.poll(() => magpie(app)).toMatchObject({ notes: text })
  }
  await goTo(app, 'People')
  await app.menu('Edit', 'Undo')
  await expect.poll(() => magpie(app)).toMatchObject({ notes })
})

test('those aboard are healed in one step, and until then a cast shows their wounds', async ({ sharedApp: app }) => {
  await openSample(app, 'old-school')
  const wounded = app.page.getByRole('listitem', { name: 'Magpie' }).getByText(/\d hurt/)
  await expect(wounded.first()).toBeVisible()
  await goTo(app, 'Garage')
  await chooseRow(app, 'Magpie')
  await button(app, 'Heal them all').click()
  await expect(button(app, 'Heal them all')).toBeHidden()
  await goTo(app, 'Encounters')
  await button(app, 'Start the chase').waitFor()
  await expect(wounded).toHaveCount(0)
})

test('“3 police cruisers” adds three, a new obstacle comes into view, and Print offers the pack', async ({
  sharedApp: app,
}) => {
  const page = await openSample(app, 'old-school')
  await page.keyboard.press('a')
  await pickFirst(app, '3 police cruisers')
  await button(app, 'Add').click()
  await expect(page.getByRole('listitem', { name: /^Police cruiser \d$/ })).toHaveCount(3)
  await page.keyboard.press('t')
  await pickFirst(app, 'market stall')
  await expect(page.getByRole('button', { name: /^Market stall, at/ })).toBeInViewport()
  await app.menu('File', 'Print…')
  await expect(page.getByRole('heading', { name: 'Game-night pack' })).toBeVisible()
})

test('the closing review takes the shots that are left', async ({ sharedApp: app }) => {
  await openSample(app, 'old-school')
  const [{ name, shots }] = (await magpie(app)).weapons
  await actOn(app, FERRY, { do: 'note', text: 'Off they go' })
  await button(app, 'End chase…').click()
  await enter(field(app, `Magpie: shots left in ${name}`), '1')
  await button(app, 'End the chase').click()
  await expect.poll(async () => (await magpie(app)).weapons[0].fired).toBe(shots - 1)
})

test('a prepared chase names a vehicle that has been deleted, and takes it back or does without', async ({
  sharedApp: app,
}) => {
  const page = await openSample(app, 'old-school')
  const notice = page.getByText('Magpie has been deleted')
  const remove = () => app.call('campaign:edit', { type: 'delete', list: 'vehicles', id: 'magpie' })
  await remove()
  await expect(notice).toBeVisible()
  await button(app, 'Bring back').click()
  await expect(page.getByRole('listitem', { name: 'Magpie' })).toBeVisible()
  await remove()
  await button(app, 'Do without').click()
  await expect(notice).toBeHidden()
  await expect(page.getByText('Prepared · 3 vehicles')).toBeVisible()
})
