import { expect, test } from './harness'
import { actOn, FERRY, launchCampaign, openSample } from './harness/campaign'
import { goTo } from './harness/controls'

test('the player window follows the table, and is never sent a secret', async ({ app }) => {
  const page = await openSample(app, 'old-school')
  const { plan } = await app.call('encounter:read', FERRY)
  plan.vehicles[1].values.secret = true
  plan.setting.obstacles[1].secret = true
  await app.call('encounter:edit', { id: FERRY, plan: { ...plan, rollers: {} } })

  const player = await app.openPlayerWindow()
  await expect(player.getByText('Engines off')).toBeVisible()
  await player.evaluate(() => {
    globalThis.received = []
    globalThis.motorpool.listen((...message) => globalThis.received.push(message))
  })
  await actOn(
    app,
    FERRY,
    { do: 'rollInitiative' },
    { do: 'drive', vehicle: 'hornet', speed: 20 },
    { do: 'damage', target: 'jackal', amount: 7 },
    { do: 'note', text: 'The bridge is out.' },
  )
  await page.getByRole('button', { name: 'Resume' }).click()
  const result = player.getByRole('region', { name: 'Last result' })
  await expect(result).toContainText('Jackal takes 7')
  await expect(result).not.toContainText('37')
  await expect(player.getByRole('region', { name: 'The close-up' })).toContainText('Jackal: 700 ft behind')
  await expect(player.getByRole('region', { name: 'The route' })).toContainText('3,400 ftto the ferry')
  expect(await app.problemsInBothThemes(player)).toEqual([])

  await page.getByRole('button', { name: 'Game master' }).click()
  await page.getByRole('menuitem', { name: 'Player window' }).click()
  await page.getByLabel('Show the exact hit points of the pursuers').check()
  await expect(result).toContainText('44 → 37 hp')

  const received = await player.evaluate(async () =>
    JSON.stringify([globalThis.received, await globalThis.motorpool.call('player:read')]),
  )
  expect(received).toContain('Hay cart')
  expect(received).not.toMatch(/hornet|\blio\b|market|spike|bridge|ferryman|cargo|false floor/i)

  await Promise.all([
    player.waitForEvent('close'),
    page.getByRole('button', { name: 'Close the player window' }).click(),
  ])
})

test('the player window shows a Cyber-Pulp chase until the game master leaves the table', async ({ app }) => {
  const page = await openSample(app, 'cyber-pulp')
  await page.getByRole('button', { name: 'Start the chase' }).click()
  const player = await app.openPlayerWindow()
  await expect(player.getByRole('region', { name: 'The pursuit' })).toContainText('Nightjar: quarry')
  expect(await app.accessibilityProblems(player)).toEqual([])
  await page.getByRole('button', { name: 'Encounters' }).click()
  await expect(player.getByText('Engines off')).toBeVisible()
})

test('twenty vehicles are named in full in the player window, in type that reads from across a room', async ({
  app,
}) => {
  await launchCampaign(app, 'cyber-pulp', false)
  const numbers = Array.from({ length: 20 }, (_, index) => index + 1)
  const people = numbers.map((n) => ({ id: `p${n}`, extra: { name: `Officer ${n}` } }))
  const vehicles = numbers.map((n) => ({
    id: `v${n}`,
    extra: { name: `Police cruiser ${n}`, maxSpeed: 100, driver: `p${n}`, side: n > 17 ? 'quarry' : 'pursuer' },
  }))
  await app.call('encounter:create', { name: 'Dragnet', plan: { people, vehicles } })
  await goTo(app, 'Encounters')
  await app.page.getByRole('button', { name: 'Start the chase' }).click()
  const player = await app.openPlayerWindow()
  await app.resize(1920, 1080, player)
  await expect(player.locator('.ride-label')).toHaveCount(20)
  const clipped = () =>
    player
      .locator('.ride-label > *')
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length)
  await expect.poll(clipped).toBe(0)
  const heights = await player
    .locator('.ride .name')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().height))
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(30)
})
