import { expect, test } from './harness'
import { launchCampaign } from './harness/campaign'
import { goTo } from './harness/controls'

const extra = (id, name, fields) => ({ id, extra: { name, ...fields } })

/** The coupe at 80 mph, 10 ft behind a parked van. */
const T_BONE = {
  people: [
    extra('mara', 'Mara', { dex: 13, maxHp: 12 }),
    extra('kit', 'Kit', { maxHp: 7 }),
    extra('otto', 'Otto', { maxHp: 9 }),
  ],
  vehicles: [
    extra('coupe', 'Coupe', {
      maxSpeed: 100,
      maxHp: 60,
      speed: 80,
      seatBelts: true,
      driver: 'mara',
      passengers: ['kit'],
    }),
    extra('van', 'Van', { side: 'quarry', maxSpeed: 80, maxHp: 60, position: 10, driver: 'otto' }),
  ],
}

/** Too far apart to touch: the coupe gains 300 ft a round, and Mara's Dex gives her the first turn. */
const OUTRUN = {
  people: [extra('mara', 'Mara', { dex: 18 }), extra('otto', 'Otto', { dex: 3 })],
  vehicles: [
    extra('coupe', 'Coupe', { side: 'quarry', maxSpeed: 100, maxHp: 50, speed: 60, position: 900, driver: 'mara' }),
    extra('van', 'Van', { maxSpeed: 50, maxHp: 50, speed: 50, driver: 'otto' }),
  ],
}

async function prepared(app, rules, plan) {
  await launchCampaign(app, rules, false, { theme: 'light', forecasts: true })
  const id = await app.call('encounter:create', { name: 'Test drive', plan })
  await goTo(app, 'Encounters')
  return { page: app.page, id }
}

test('the odds of a ram follow the speed, and stay hidden after a restart', async ({ app }) => {
  let { page } = await prepared(app, 'old-school', T_BONE)
  async function aimRam() {
    await page.getByRole('button', { name: 'Start the chase' }).click()
    await page.getByRole('button', { name: /Mara/ }).first().click()
    await page.getByRole('toolbar', { name: 'Actions' }).getByRole('button', { name: 'Ram' }).click()
    await page.keyboard.type('80')
    await page.getByLabel(/^Impact/).selectOption('t-bone')
    await page.getByRole('button', { name: 'Ram', exact: true }).first().focus()
    return page.getByRole('region', { name: 'Odds' })
  }
  let odds = await aimRam()
  await expect(odds).toContainText('Exact odds')
  await expect(odds).toContainText('Hit 65%')
  await expect(odds.getByRole('row', { name: /Kit/ })).toHaveText('Kit30%18%18%')
  await expect(odds.getByRole('img', { name: 'Van loses 8–48 hp, 28 on average' })).toBeVisible()
  expect(await app.problemsInBothThemes()).toEqual([])

  await page.keyboard.type('40')
  await expect(odds).toContainText('Hit 85%')
  await expect(odds.getByRole('img', { name: 'Van loses 4–24 hp, 14 on average' })).toBeVisible()

  await odds.getByRole('button', { name: 'Hide' }).click()
  await expect(odds).toHaveCount(0)
  page = await app.restart()
  await goTo(app, 'Encounters')
  odds = await aimRam()
  await page.getByRole('button', { name: 'Tactics' }).click()
  await page.getByRole('menuitem', { name: 'Show the odds' }).click()
  await expect(odds).toContainText('Hit 65%')
})

test('the forecast follows an edit, sets the head start, and opens its details without playing anything', async ({
  sharedApp: app,
}) => {
  // The coupe gains 500 ft in the one round, so it needs a head start of 1,300.
  const { page, id } = await prepared(app, 'old-school', { ...OUTRUN, setting: { ending: { gap: 1_800, rounds: 1 } } })
  const forecast = page.getByRole('region', { name: 'Forecast' })
  await expect(forecast).toContainText(/The quarry gets away\s*0%/)
  await expect(forecast.getByRole('img')).toHaveAccessibleName(/0% with 1,200 ft, 100% with 1,500 ft/)
  await forecast.getByRole('button', { name: /^Easy/ }).click()
  await expect(forecast).toContainText(/The quarry gets away\s*100%/)
  expect(await app.accessibilityProblems()).toEqual([])

  await forecast.getByRole('button', { name: 'More' }).click()
  const dialog = page.getByRole('dialog', { name: 'Simulate the chase' })
  await expect(dialog).toContainText('How it ends, in 2,000 runs')
  await dialog.getByRole('button', { name: 'Read one: The quarry escapes' }).click()
  await expect(dialog.getByRole('region', { name: 'Log' })).toContainText('Coupe drives at 120 mph')
  await app.setTheme('dark')
  expect(await app.accessibilityProblems()).toEqual([])
  await dialog.getByLabel('Quarry’s tactic').selectOption('flee-carefully')
  await expect(dialog.getByRole('row', { name: /the players win/ })).toContainText(/^\D*0%/)
  await dialog.getByRole('combobox', { name: 'Runs' }).selectOption('1000000')
  await expect(dialog.getByRole('progressbar')).toHaveAttribute('value', /^[1-9]/)
  const plan = { tactics: { quarry: 'flee-carefully' } }
  expect(await app.call('encounter:read', id)).toMatchObject({ play: null, plan })
})

test('one key plays a turn by the chosen tactic, and undo takes it back', async ({ sharedApp: app }) => {
  const { page } = await prepared(app, 'old-school', { ...OUTRUN, tactics: { quarry: 'flee-flat-out' } })
  await page.getByRole('button', { name: 'Start the chase' }).click()
  const log = page.getByRole('region', { name: 'Log' })
  await expect(log).toBeVisible()
  for (const told of ['Initiative', 'Coupe drives at 120 mph', 'Van drives at 70 mph']) {
    await page.keyboard.press('z')
    await expect(log).toContainText(told)
  }
  await page.keyboard.press('ControlOrMeta+z')
  await expect(log).not.toContainText('Van drives')
  await expect(log).toContainText('Coupe drives')
})

test('Cyber-Pulp has its own odds and tactics', async ({ sharedApp: app }) => {
  const { page } = await prepared(app, 'cyber-pulp', {
    people: [extra('mara', 'Mara', {}), extra('otto', 'Otto', { training: 'professional', driverSkill: 25 })],
    vehicles: [
      extra('coupe', 'Coupe', { side: 'quarry', maxSpeed: 100, driver: 'mara' }),
      extra('van', 'Van', { maxSpeed: 100, driver: 'otto' }),
    ],
  })
  await page.getByRole('button', { name: 'Start the chase' }).click()
  await page.getByRole('button', { name: 'Roll initiative' }).click()
  await page.getByRole('toolbar').getByRole('button', { name: 'Block' }).click()
  const odds = page.getByRole('region', { name: 'Odds' })
  await expect(odds).toContainText('Blocks 100%')
  await expect(odds.getByRole('row', { name: /Mara/ })).toHaveText('Mara0%100%0%')
  await page.keyboard.press('s')
  await expect(page.getByRole('row', { name: /The quarry is stopped/ })).toContainText('100%')
  expect(await app.accessibilityProblems()).toEqual([])
})

test('a chase with no quarry is simulated, and the dialog says who flees', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'old-school', false)
  const car = (id, name, position) => ({
    id,
    extra: { name, maxSpeed: 90, maxHp: 40, position, driver: `${id}-driver` },
  })
  const people = ['van', 'cab'].map((id) => ({ id: `${id}-driver`, extra: { name: `The ${id}’s driver` } }))
  const plan = { people, vehicles: [car('van', 'Van', 0), car('cab', 'Cab', 200)] }
  await app.call('encounter:create', { name: 'Race', plan })
  await app.menu('View', 'Encounters')
  await app.page.getByRole('region', { name: 'Forecast' }).getByRole('button', { name: 'More' }).click()
  const dialog = app.page.getByRole('dialog')
  await expect(dialog).toContainText('No vehicle is the quarry, so Cab flees from Van.')
  await expect(dialog.getByRole('button', { name: /^Read/ }).first()).toBeVisible()
})
