import { expect, test } from './harness'
import { launchCampaign } from './harness/campaign'
import { button, goTo } from './harness/controls'

async function prepare(app, setting = {}) {
  await launchCampaign(app, 'old-school', false)
  const people = ['Mara', 'Otto'].map((name) => ({ id: name, extra: { name, weapons: [{ damage: '1d6' }] } }))
  const car = (name, driver, values) => ({ id: name, extra: { name, driver, maxSpeed: 90, maxHp: 40 }, values })
  const vehicles = [
    car('Coupe', 'Mara', { side: 'quarry', speed: 50, position: 200 }),
    car('Van', 'Otto', { speed: 50 }),
  ]
  const id = await app.call('encounter:create', { name: 'Getaway', plan: { people, vehicles, setting } })
  await goTo(app, 'Encounters')
  return { page: app.page, id, editor: app.page.getByRole('region', { name: 'Route', exact: true }) }
}

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded()
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

async function drag(page, locator, to) {
  const from = await middleOf(locator)
  const end = await to(from)
  await page.mouse.move(from.x, from.y)
  await page.mouse.down()
  await page.mouse.move(end.x, end.y, { steps: 3 })
  await page.mouse.up()
}

test('a city chase with two corners, a short cut, a jump and a safehouse takes eleven steps', async ({
  sharedApp: app,
}) => {
  const { page, id, editor } = await prepare(app)
  const route = async () => (await app.call('encounter:read', id)).plan.setting
  const tool = (name) => editor.getByRole('button', { name, exact: true })
  const thing = (name) => editor.getByRole('button', { name: new RegExp(`^${name}, at`) })
  // A step is a click, a drag, or a few words and Enter. At ten seconds each, twelve would take two minutes.
  let steps = 0
  const step = (action) => action.then(() => steps++)
  async function name(usual, text) {
    await expect(editor.getByLabel('Name')).toBeFocused()
    await expect(editor.getByLabel('Name')).toHaveValue(usual)
    await step(page.keyboard.type(`${text}\n`))
    await expect(thing(text)).toBeFocused()
  }
  await step(tool('Corner').click())
  await name('Corner', 'Chapel bend')
  await step(tool('Fork').click())
  await name('Short cut', 'Back alley')
  await step(drag(page, tool('Jump'), () => middleOf(thing('Back alley'))))
  await name('Jump', 'Canal')
  await step(tool('Corner').click())
  await name('Corner', 'Hard left')
  await step(tool('Finish').click())
  await name('', 'the safehouse')
  await step(drag(page, thing('Chapel bend'), ({ x, y }) => ({ x: x + 40, y })))
  expect(steps).toBe(11)

  await expect.poll(async () => (await route()).obstacles[0].position).toBeGreaterThan(600)
  const { obstacles, forks, ending } = await route()
  expect(forks).toMatchObject([{ name: 'Back alley', from: 1000, to: 1600, length: 400 }])
  expect(ending).toMatchObject({ finish: 2400, finishName: 'the safehouse' })
  expect(ending).not.toHaveProperty('prize')
  expect(obstacles.map(({ kind, fork }) => [kind, fork])).toEqual([
    ['corner', null],
    ['jump', forks[0].id],
    ['corner', null],
  ])
  expect(await app.accessibilityProblems()).toEqual([])

  await thing('Hard left').focus()
  for (let press = 0; press < 3; press++) await page.keyboard.press('ArrowLeft')
  await expect(thing('Hard left')).toHaveAccessibleName('Hard left, at 1,850 ft')
  await page.keyboard.press('Delete')
  await expect(thing('Hard left')).toBeHidden()
  await app.menu('Edit', 'Undo')
  await expect(thing('Hard left')).toBeVisible()

  const whole = async (item) => {
    await button(app, 'Whole route').click()
    await page.getByRole('menuitem', { name: item }).click()
  }
  await whole('Keep this route')
  await button(app, 'Keep').click()
  await whole('Make a mountain route')
  await expect(thing('Canal')).toBeHidden()
  expect((await route()).ending.finish).toBe(2400)
  await whole('Use a kept route')
  await page.getByRole('option', { name: 'To the safehouse' }).click()
  await expect(thing('Canal')).toBeVisible()
})

test('at the table a vehicle is aimed at and dragged, and a secret is placed in one step', async ({ app }) => {
  const { page, id } = await prepare(app, { ending: { finish: 3000 } })
  await button(app, 'Start the chase').click()
  const closeUp = page.getByRole('region', { name: 'The close-up' })
  const van = closeUp.locator('.mark[title=Van] > .silhouette')
  await expect(closeUp).toContainText('Van: 200 ft behind, holding.')
  await drag(page, van, async ({ y }) => ({
    x: (await middleOf(closeUp.locator('.mark[title=Coupe] > .silhouette'))).x,
    y,
  }))
  await expect(closeUp).toContainText('Van: level')
  await expect(page.getByRole('region', { name: 'The route' })).toContainText('Van is at 200 ft.')

  const slide = () => closeUp.locator('.mark[title=Van]').evaluate((mark) => getComputedStyle(mark).transitionDuration)
  expect(await slide()).toBe('0.5s')
  await page.emulateMedia({ reducedMotion: 'reduce' })
  expect(await slide()).toBe('0s')

  const player = await app.openPlayerWindow()
  await player.getByText('to the finish').waitFor()
  await player.evaluate(() => {
    globalThis.received = []
    globalThis.motorpool.listen((...message) => globalThis.received.push(message))
  })
  await page.keyboard.press('g')
  await page.getByLabel('What to change').selectOption('')
  await button(app, 'Change the route…').click()
  await button(app, 'Spikes').click()
  await page.keyboard.type('Caltrops\n')
  await page.getByRole('dialog', { name: 'Change the route' }).getByLabel('Secret').check()
  await button(app, 'Apply').click()
  await button(app, 'Done').click()
  await expect(page.getByRole('region', { name: 'The route' })).toContainText('Caltrops (spikes · secret)')
  const { steps } = (await app.call('encounter:open', id)).game.play
  expect(steps.map(({ command }) => command.do)).toEqual(['set', 'placeObstacle'])
  await expect.poll(() => player.evaluate('received.length')).toBeGreaterThan(0)
  expect(await player.evaluate('JSON.stringify(received)')).not.toMatch(/spikes|caltrops/i)

  await page.getByRole('button', { name: /Mara/ }).click()
  await van.click()
  await expect(closeUp.locator('.mark-target')).toHaveAttribute('title', 'Van')
})
