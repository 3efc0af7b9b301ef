import { skillOf } from '../../app/cyber-pulp/rules/skill'
import { parseScript, playScript, scriptOf } from '../../app/scripts/script'
import { expect, test } from './harness'
import { campaignOf, launchCampaign } from './harness/campaign'
import { button, chooseRow, goTo, pick } from './harness/controls'

const driver = { driverSkill: 5, training: 'trained', fort: 2 }
const people = [
  { ...driver, id: 'juno', name: 'Juno', xp: 2 },
  { id: 'ash', name: 'Ash' },
  { ...driver, id: 'vex', name: 'Vex', training: 'professional' },
  { id: 'ito', name: 'Ito', attackBonus: 4, detection: 3, weapons: [{ name: 'Carbine', damage: '2d4', shots: 6 }] },
]
const vehicles = [
  { id: 'cab', name: 'Cab', maxSpeed: 100, side: 'quarry', driver: 'juno', passengers: ['ash'] },
  { id: 'cruiser', name: 'Cruiser', maxSpeed: 100, driver: 'vex', passengers: ['ito'] },
]

/** Starts a chase from the garage in which everyone rolls real dice. */
async function startChase(app, theme, cast = people) {
  await launchCampaign(app, 'cyber-pulp', false, { theme })
  const { page } = app
  await app.call('campaign:edit', { type: 'put', label: 'Cast', vehicles, people: cast, crews: [] })
  const plan = { vehicles: vehicles.map(({ id }) => ({ id })), rollers: { sides: ['quarry', 'pursuer'] } }
  await app.call('encounter:create', { name: 'Harbour run', plan })
  await goTo(app, 'Encounters')
  await page.getByRole('button', { name: 'Start the chase' }).click()

  const turn = page.getByRole('region', { name: 'The turn' })
  return {
    page,
    turn,
    scene: page.getByRole('region', { name: 'The pursuit' }),
    /** Waits for the action to be the one on offer, and takes it. */
    async take(action) {
      await expect(turn.getByRole('button', { name: action }).and(page.locator(':focus'))).toBeVisible()
      await page.keyboard.press('Enter')
    },
    async roll(question, face) {
      await expect(turn.getByRole('textbox', { name: question })).toBeFocused()
      await page.keyboard.type(`${face}\n`)
    },
  }
}

test('the quarry evades, is not found and escapes, by keyboard alone', async ({ sharedApp: app }) => {
  const { page, turn, scene, take, roll } = await startChase(app, 'dark')
  await take('Roll initiative')
  await roll(/Juno/, 15)
  await roll(/Vex/, 3)
  await expect(scene).toContainText('Cab has the initiative')
  await expect(turn).toContainText(/needs\s*7\+/)
  expect(await app.accessibilityProblems()).toEqual([])
  await take('Evade')
  await roll(/Juno, roll a d20 to evade/, 7)
  await expect(scene).toContainText('Cab: quarry, hidden')

  await take('End the round')
  await roll(/Juno/, 2)
  await roll(/Vex/, 9)
  await expect(turn).toContainText(/needs\s*9\+/)
  await page.keyboard.press('a')
  await expect(turn).toContainText('Cab is hidden, so it cannot be shot.')
  expect(await app.accessibilityProblems()).toEqual([])
  await page.keyboard.press('d')
  await take('Look for it')
  await roll(/Ito, roll a d20 to find/, 8)
  await expect(scene).toContainText('Cab: quarry, escaped')
  await take('End the round')
  await expect(turn).toContainText('Cab gets away')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'End the chase' })).toBeFocused()
})

test('a shot crashes the quarry, XP saves its driver, and the garage remembers', async ({ app }) => {
  const { page, turn, scene, take, roll } = await startChase(app, 'light')
  await take('Roll initiative')
  await roll(/Juno/, 3)
  await roll(/Vex/, 15)
  await expect(turn).toContainText('Cruiser can block only before the first shot.')
  expect(await app.accessibilityProblems()).toEqual([])
  await take('Attack')
  await roll(/Ito, roll a d20 to hit Cab/, 18)
  await roll(/Juno, roll a d20 to ride out the crash/, 12)
  await roll(/Juno, roll a d20 to survive/, 15)
  await roll(/Ash, roll a d20 to survive/, 17)
  await expect(turn).toContainText('Juno, spend 1 XP to survive?')
  expect(await app.accessibilityProblems()).toEqual([])
  await page.keyboard.press('y')
  await expect(scene).toContainText(
    'Cab: quarry, crashed, top speed 100 mph, AC 10, initiative 8, 1 dead, 1 unconscious.',
  )

  await page.getByRole('button', { name: 'End chase' }).click()
  await page.getByRole('button', { name: 'End the chase' }).click()
  await expect(page.getByRole('button', { name: 'Reopen' })).toBeVisible()
  await app.restart()
  await app.page.getByRole('button', { name: 'History' }).click()
  for (const entry of ['Crashed: Carbine, from Ito', 'Spent XP to survive: Cab crashed', 'Killed: Cab crashed']) {
    await expect(app.page.getByText(entry)).toBeVisible()
  }
  const campaign = await campaignOf(app)
  expect(campaign.vehicles[0]).toMatchObject({ status: 'crashed' })
  expect(campaign.people.slice(0, 2)).toMatchObject([{ xp: 1, condition: 'ok' }, { condition: 'dead' }])
})

test('a refused block says why, and the game master overrules it', async ({ sharedApp: app }) => {
  const { page, turn, scene, take, roll } = await startChase(app, 'light')
  await take('Roll initiative')
  await roll(/Juno/, 15)
  await roll(/Vex/, 3)
  await take('Evade')
  await roll(/to evade/, 6)
  await expect(turn).toContainText('Vex drives Cruiser')
  await page.keyboard.press('l')
  await expect(turn).toContainText('Cruiser cannot block: Cab is ahead of it in initiative.')
  await page.keyboard.press('Shift+P')
  await page.keyboard.press('x')
  await roll(/Vex, roll a d20 to block/, 7)
  await expect(scene).toContainText('Block spent')
  await expect(scene).toContainText('Cab: quarry, stopped, top speed 100 mph, AC 10, initiative 20, 2 stunned.')
  await expect(
    page.getByRole('heading', { name: 'Cruiser blocks Cab (refusal overruled, counted as faster)' }),
  ).toBeVisible()
})

test('what a hit on a spot does is asked after the roll, and a saved script plays the same', async ({
  sharedApp: app,
}) => {
  const { page, turn, scene, take, roll } = await startChase(app, 'light')
  await take('Roll initiative')
  await roll(/Juno/, 3)
  await roll(/Vex/, 15)
  await page.getByLabel('Aim (I)').selectOption({ label: 'A spot' })
  await page.getByLabel('Which spot').fill('the fuel line')
  await page.keyboard.press('Enter')
  await roll(/Ito, roll a d20 to hit/, 18)
  await expect(turn.getByRole('button', { name: 'No', exact: true })).toBeFocused()
  await page.keyboard.press('y')
  await expect(turn).toContainText('Does it stop Cab?')
  await page.keyboard.press('y')
  await expect(scene).toContainText('Cab: quarry, stopped')
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('The chosen spot is hit: the fuel line')

  const [{ id }] = (await app.call('app-state:read')).view.encounters
  const { game } = await app.call('encounter:open', id)
  expect(playScript(parseScript(scriptOf(game.play, 'Again')), null).chase).toEqual(game.chase)
})

test('a cannon is offered only to a tank', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'cyber-pulp', false)
  const { page } = app
  const garage = [
    { id: 'cab', name: 'Cab', maxSpeed: 100 },
    { id: 'tank', name: 'Tank', kind: 'tank', maxSpeed: 40 },
  ]
  await app.call('campaign:edit', { type: 'put', label: 'Cast', vehicles: garage, people: [], crews: [] })
  for (const [name, cannons] of [
    ['Cab', 0],
    ['Tank', 1],
  ] as const) {
    await chooseRow(app, name)
    await button(app, 'Add a weapon').click()
    await page.getByRole('combobox', { name: /^Search/ }).fill('cannon')
    await expect(page.getByRole('option', { name: /^Cannon/ })).toHaveCount(cannons)
    await pick(app, 'Machine gun')
    await expect(page.getByLabel('Class').locator('option', { hasText: 'Melee' })).toHaveCount(1)
    await expect(page.getByLabel('Class').locator('option', { hasText: 'Cannon' })).toHaveCount(cannons)
    await button(app, 'Done').click()
  }
})

test('a library horse’s rider is listed at the skill that he plays at', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'cyber-pulp', false)
  const { page } = app
  const id = await app.call('encounter:create', { name: 'Posse', plan: {} })
  await goTo(app, 'Encounters')
  await button(app, 'Add to the cast').click()
  await pick(app, 'Police horse')
  await expect(page.getByRole('list', { name: 'Who joins' })).toContainText('(Rider +4 · trained)')
  await button(app, 'Add').click()
  await expect(page.getByRole('listitem', { name: 'Police horse' })).toBeVisible()
  const { people } = (await app.call('encounter:open', id)).game.chase
  expect(people.map((rider) => skillOf(rider, 'horse'))).toEqual([4])
})

test('several offers of XP are answered together, and Enter says yes for the rest', async ({ sharedApp: app }) => {
  const { page, turn, scene, take, roll } = await startChase(app, 'light', people.with(1, { ...people[1], xp: 1 }))
  await take('Roll initiative')
  await roll(/Juno/, 3)
  await roll(/Vex/, 15)
  await take('Attack')
  await roll(/Ito, roll a d20 to hit Cab/, 18)
  await roll(/Juno, roll a d20 to ride out the crash/, 1)
  await roll(/Juno, roll a d20 to survive/, 1)
  await roll(/Ash, roll a d20 to survive/, 1)
  await expect(turn).toContainText('XP to survive: answer together')
  await page.keyboard.type('yn')
  await expect(turn.getByRole('textbox', { name: /Juno/ })).toHaveValue('Y')
  await expect(turn.getByRole('textbox', { name: /Ash/ })).toHaveValue('N')
  await turn.getByRole('textbox', { name: /Ash/ }).fill('')
  await page.keyboard.press('ArrowUp')
  await roll(/Juno, spend 1 XP/, 'n')
  await expect(turn.getByRole('button', { name: 'Yes for the rest' })).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(scene).toContainText('1 dead, 1 unconscious')
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Ash spends 1 XP')
})
