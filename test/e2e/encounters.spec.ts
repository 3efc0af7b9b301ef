import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'
import { actOn, campaignOf, FERRY, launchCampaign, openSample } from './harness/campaign'
import { button, chooseFromMenu, enter, goTo, pickFirst } from './harness/controls'

const row = (page, name) => page.getByRole('listitem', { name, exact: true })

const unfold = (page, name) => row(page, name).getByRole('button', { expanded: false }).first().click()

async function add(app, words, name, typed = '') {
  const { page } = app
  await page.keyboard.press('a')
  await pickFirst(app, words)
  await expect(page.getByRole('dialog', { name })).toBeVisible()
  await page.keyboard.type(typed)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toHaveCount(0)
}

test('a chase is prepared from a crew and the library, and waits through a restart', async ({ app }) => {
  let page = await openSample(app, 'old-school')
  await page.keyboard.press('n')
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused()
  await page.keyboard.type('Market day')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Who is in this chase?')).toBeVisible()
  await expect(button(app, 'Start the chase')).toBeDisabled()

  await add(app, 'party', 'Party')
  await add(app, 'police cr', 'Police cruiser', '3')
  await add(app, 'bystander', 'Bystander')
  for (const name of ['Magpie', 'Police cruiser 1', 'Police cruiser 3']) await unfold(page, name)
  await enter(row(page, 'Magpie').getByLabel('Speed'), '200')
  await expect(page.getByText('At most 125.')).toBeVisible()
  await enter(row(page, 'Magpie').getByLabel('Speed'), '65')
  await row(page, 'Police cruiser 3').getByLabel('Secret').check()
  await chooseFromMenu(app, 'Teo Okafor · 16/22 hp', 'Take the wheel')
  await chooseFromMenu(app, 'Bystander', 'Move to a vehicle…')
  await pickFirst(app, 'magpie')
  await chooseFromMenu(app, 'More for Police cruiser 2', 'Change name and figures…')
  await enter(page.getByLabel('Max hp'), '60')
  await button(app, 'Add a weapon').click()
  await pickFirst(app, 'harpoon')
  await page.getByRole('dialog', { name: 'Harpoon gun' }).getByRole('button', { name: 'Done' }).click()
  await expect(page.getByRole('dialog')).toHaveCount(1)
  await button(app, 'Done').click()
  await row(page, 'Police cruiser 1').getByRole('button', { name: 'Seat someone' }).click()
  await pickFirst(app, 'generated ace')

  await page.getByLabel('Terrain').selectOption('rough')
  expect(await app.accessibilityProblems()).toEqual([])
  await page.getByLabel('Notes, for your eyes only').fill('The fishmonger is armed.')

  page = await app.restart()
  await app.menu('View', 'Encounters')
  await expect(page.getByLabel('Notes, for your eyes only')).toHaveValue('The fishmonger is armed.')
  const { view } = await app.call('app-state:read')
  const { chase } = (await app.call('encounter:open', view.encounters.find(({ name }) => name === 'Market day').id))
    .game
  expect(chase.vehicles).toMatchObject([
    {
      name: 'Magpie',
      side: 'quarry',
      speed: 65,
      driver: 'teo',
      hp: 22,
      passengers: ['mara', 'ilse', expect.any(String)],
    },
    { name: 'Police cruiser 1', side: 'pursuer', hp: 46, passengers: [expect.any(String)] },
    { name: 'Police cruiser 2', hp: 60, weapons: [{ name: 'Harpoon gun' }] },
    { name: 'Police cruiser 3', secret: true },
  ])
  expect(chase).toMatchObject({ terrain: 'rough', ending: { gap: 1_000, rounds: 10, prize: 'magpie' } })
  expect(view.campaign.vehicles).toHaveLength(9)
  expect(view.campaign.vehicles[0].driver).toBe('mara')
})

test('a newcomer is brought in and kept, the review is amended, and the chase is reopened', async ({
  sharedApp: app,
}) => {
  const page = await openSample(app, 'old-school')
  await actOn(app, FERRY, { do: 'damage', target: 'magpie', amount: 5 })
  await button(app, 'Resume').click()
  await expect(button(app, 'End chase')).toBeEnabled()
  await page.keyboard.press('b')
  await pickFirst(app, 'tow truck')
  await page.getByRole('dialog').getByRole('button', { name: 'Bring in' }).click()
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Tow truck joins the chase')

  await button(app, 'End chase').click()
  await expect(page.getByLabel('Magpie: Hit points')).toHaveValue('17')
  await enter(page.getByLabel('Jackal: Hit points'), '99')
  await expect(page.getByText('Cannot be more than the maximum of 44.')).toBeVisible()
  await enter(page.getByLabel('Jackal: Hit points'), '30')
  await page.getByLabel('Keep Tow truck').check()
  await page.getByLabel('In-game date').fill('Midsummer')
  expect(await app.accessibilityProblems()).toEqual([])
  await button(app, 'End the chase').click()
  await expect(page.getByRole('region', { name: 'What it left' })).toContainText('22 → 17')
  await expect(page.getByRole('region', { name: 'Recap' })).toContainText('17 of 48 hp')

  const hpOf = async () => {
    const { vehicles } = await campaignOf(app)
    return Object.fromEntries(vehicles.filter(({ deletedAt }) => !deletedAt).map(({ name, hp }) => [name, hp]))
  }
  expect(await hpOf()).toMatchObject({ Magpie: 17, Jackal: 30, 'Tow truck': 68 })
  expect(await campaignOf(app)).toMatchObject({ date: 'Midsummer', people: { length: 9 } })

  await button(app, 'Reopen').click()
  await expect(button(app, 'Resume')).toBeVisible()
  expect(await hpOf()).toMatchObject({ Magpie: 22, Jackal: 44 })
  expect(await hpOf()).not.toHaveProperty('Tow truck')
  await page.getByRole('option', { name: 'The toll at Dry Fork' }).click()
  await expect(button(app, 'Reopen')).toBeDisabled()
  await expect(page.getByText('It cannot be reopened.')).toBeVisible()
})

test('a stun wears off when a Cyber-Pulp chase ends', async ({ sharedApp: app }) => {
  const page = await openSample(app, 'cyber-pulp')
  await actOn(app, 'last-tram-to-saint-judes', { do: 'set', subject: 'yun', values: { condition: 'stunned' } })
  await button(app, 'End chase…').click()
  await expect(page.getByRole('row', { name: 'Yun Adeyemi' }).last()).toContainText('No longer stunned')
  await page.getByLabel('Writ: Status').selectOption('Crashed')
  await button(app, 'End the chase').click()
  await expect(button(app, 'Reopen')).toBeVisible()
  const { people, vehicles } = await campaignOf(app)
  expect([people[1].condition, vehicles[3].status]).toEqual(['ok', 'crashed'])
})

test('a duplicate of a running chase uses copies, so both can be paused at once', async ({ sharedApp: app }) => {
  const page = await openSample(app, 'old-school')
  await actOn(app, FERRY, { do: 'note', text: 'Off they go.' })
  await expect(button(app, 'Resume')).toBeVisible()
  await chooseFromMenu(app, 'More', 'Duplicate')
  await expect(page.getByText('are still in “Run to Kessler’s Ferry”')).toBeVisible()
  await expect(button(app, 'Start the chase')).toBeDisabled()
  await button(app, 'Use copies').click()
  await button(app, 'Start the chase').click()
  await expect(button(app, 'End round')).toBeEnabled()
  await page.keyboard.press('o')
  await page.keyboard.type('Again.')
  await page.getByRole('dialog').locator('[type=submit]').click()
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Again.')
  await button(app, 'Encounters').click()
  await expect(page.getByRole('option', { name: 'Round 1' })).toHaveCount(2)

  await chooseFromMenu(app, 'More', 'Delete')
  await expect(page.getByRole('option', { name: 'Round 1' })).toHaveCount(1)
  await button(app, '1 deleted').click()
  await pickFirst(app, 'ferry')
  await expect(page.getByRole('option', { name: 'Round 1' })).toHaveCount(2)
})

test('an encounter is exported as a file and opened from one; a bad file changes nothing', async ({ app }) => {
  const page = await openSample(app, 'old-school')
  const file = join(app.folder, 'ferry.json')
  await app.answerDialog(file)
  await chooseFromMenu(app, 'More', 'Export as an encounter file…')
  await expect(page.getByText('Exported ferry.json')).toBeVisible()
  const script = JSON.parse(readFileSync(file, 'utf8'))

  writeFileSync(file, JSON.stringify({ ...script, steps: [{ do: 'drive', vehicle: 'magpie', speed: 500 }] }))
  await app.answerDialog(file)
  await button(app, 'Open an encounter file…').click()
  await expect(page.getByText(/^Step 1: /)).toBeVisible()
  await expect(page.getByRole('listbox', { name: 'Encounters' }).getByRole('option')).toHaveCount(5)

  writeFileSync(file, JSON.stringify({ ...script, title: 'From a friend', rulings: { wreck: 'lose-control' } }))
  await app.answerDialog(file)
  await button(app, 'Open an encounter file…').click()
  await expect(page.getByRole('heading', { name: 'From a friend' })).toBeVisible()
  await unfold(page, 'Magpie')
  await expect(row(page, 'Magpie')).toContainText('Change name and figures…')
  await expect(page.getByText('This chase has house rules of its own.')).toBeVisible()
})

for (const rules of ['old-school', 'cyber-pulp']) {
  test(`the ${rules} encounters are accessible in both themes`, async ({ sharedApp: app }) => {
    const page = await openSample(app, rules, { forecasts: true })
    await page.getByRole('option', { name: 'vehicles' }).first().click()
    await button(app, 'Add to the cast').waitFor()
    expect(await app.problemsInBothThemes()).toEqual([])
    await page.keyboard.press('a')
    await pickFirst(app, 'helicopter library')
    await button(app, 'Roll again').waitFor()
    expect(await app.problemsInBothThemes()).toEqual([])
    await page.keyboard.press('Escape')
    await page.getByRole('option', { name: 'rounds' }).first().click()
    await page.getByText('What it left').waitFor()
    expect(await app.problemsInBothThemes()).toEqual([])
  })
}

test('“tank” finds the tank, and thirty passengers are seated by typing 30', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'old-school', false)
  const { page } = app
  await app.call('encounter:create', { name: 'Rush hour', plan: {} })
  await goTo(app, 'Encounters')
  await page.getByRole('button', { name: 'Add to the cast' }).click()
  await pickFirst(app, 'tank')
  await expect(page.getByRole('dialog', { name: 'Tank', exact: true })).toBeVisible()
  await page.getByRole('button', { name: 'Back', exact: true }).click()
  await pickFirst(app, 'city bus')
  await page.getByLabel('Passengers').fill('8')
  await page.keyboard.press('Enter')

  const bus = page.getByRole('listitem', { name: 'City bus' })
  await unfold(page, 'City bus')
  await expect(bus).toContainText('and 5 more')
  await bus.getByRole('button', { name: 'Seat someone' }).click()
  await pickFirst(app, '30')
  await expect(bus).toContainText('and 35 more')
  await page.getByRole('button', { name: 'Start the chase' }).click()
  await expect(page.getByRole('list', { name: 'Turn order' }).getByRole('listitem')).toHaveText([
    /drives/,
    /38 passengers/,
  ])
})
