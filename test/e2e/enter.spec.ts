import { expect, test } from './harness'
import { launchCampaign, openSample } from './harness/campaign'
import { button, goTo, pickFirst } from './harness/controls'
import { press } from './harness/table'

const question = (page) => page.getByRole('region', { name: 'The turn' }).getByRole('heading', { level: 2 })

for (const rules of ['old-school', 'cyber-pulp']) {
  test(`Enter alone takes the ${rules} sample’s first chase to its review`, async ({ sharedApp: app }) => {
    const page = await openSample(app, rules)
    await page.keyboard.press('Enter')
    await expect(question(page)).toHaveText('Round 1 begins')
    while ((await question(page).textContent()) !== 'The chase is decided') await press(page, 'Enter')
    await page.keyboard.press('Enter')
    await expect(button(app, 'End the chase')).toBeVisible()
  })
}

test('twelve raiders are prepared in three lines, come on cue, and are played with one key', async ({
  sharedApp: app,
}) => {
  await launchCampaign(app, 'old-school', false)
  const { page } = app
  const { keyboard } = page
  // They are slow, so that the gangs go first, and no roll of theirs can take Mara's turn from her.
  const extra = { player: true, maxHp: 500, dex: 3, driveBonus: 50 }
  const people = ['Mara', 'Teo'].map((id) => ({ id, extra }))
  const rig = { name: 'Rig', side: 'quarry', maxSpeed: 40, maxHp: 900, speed: 40, driver: 'Mara', passengers: ['Teo'] }
  await app.call('encounter:create', { name: 'Tanker run', plan: { people, vehicles: [{ id: 'rig', extra: rig }] } })
  await goTo(app, 'Encounters')
  await button(app, 'Start the chase').waitFor()
  for (const line of [
    '6 dirt bikes, raiders, crossbows, harass the Rig, Wasps',
    '4 jeeps, ram, Dogs',
    '2 police cruisers',
  ]) {
    await keyboard.press('g')
    await pickFirst(app, line)
    await expect(button(app, 'Add')).toBeFocused()
    await keyboard.press('Enter')
    await expect(page.getByRole('dialog')).toHaveCount(0)
  }
  await keyboard.press('c')
  await page.getByLabel('Round', { exact: true }).fill('1')
  await page.getByLabel('Read aloud').fill('Sirens.')
  await page.getByRole('dialog').getByLabel('Police cruisers').check()
  expect(await app.accessibilityProblems()).toEqual([])
  await button(app, 'Add').click()
  await expect(page.getByRole('listitem', { name: 'Police cruisers' })).toContainText('On a cue')
  await button(app, 'Start the chase').click()

  const order = page.getByRole('list', { name: 'Turn order' }).getByRole('listitem')
  await expect(page.getByRole('region', { name: 'Round 1 begins' })).toContainText('Sirens.')
  await expect(order).toHaveText([/Mara/, /Teo/, /Wasps6 vehicles/, /Dogs4 vehicles · ram/])
  await press(page, 'Enter')
  await expect(order).toHaveCount(5)

  await press(page, 'Space')
  await expect(question(page)).toHaveText(/^Mara/)
  await press(page, 'ControlOrMeta+z')
  await expect(button(app, 'Roll initiative')).toBeVisible()

  await press(page, '!')
  await expect(page.getByRole('region', { name: 'The turn' })).toContainText(/(Mara|Teo) makes a .*, and needs/)
  expect(await app.accessibilityProblems()).toEqual([])
  await press(page, 'n')
  await expect(button(app, 'Roll initiative')).toBeVisible()
})
