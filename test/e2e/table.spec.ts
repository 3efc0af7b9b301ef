import { expect, test } from './harness'
import { launchCampaign } from './harness/campaign'
import { button, enter, field } from './harness/controls'
import { answer } from './harness/table'

const person = (id, name) => ({ id, extra: { name, dex: 13, maxHp: 30 } })
const vehicle = (id, name, more) => ({ id, extra: { name, maxSpeed: 100, maxHp: 60, speed: 80, ...more } })

const DUEL = {
  people: [person('mara', 'Mara'), person('otto', 'Otto'), person('kit', 'Kit')],
  vehicles: [
    vehicle('coupe', 'Coupe', { side: 'quarry', driver: 'mara' }),
    vehicle('van', 'Van', { driver: 'otto', passengers: ['kit'] }),
  ],
  rollers: { sides: ['quarry', 'pursuer'], incidental: true },
}

/** By the menu's shortcut and Enter, as someone without a mouse would. */
async function sitDown(app) {
  await app.menu('View', 'Encounters')
  await expect(app.page.getByRole('button', { name: /^(Start|Resume)/ })).toBeVisible()
  await app.page.keyboard.press('Enter')
  await expect(app.page.getByRole('region', { name: 'The turn' })).toBeVisible()
  return app.page
}

async function openTable(app, plan) {
  await launchCampaign(app, 'old-school', false)
  await app.call('encounter:create', { name: 'Duel', plan })
  return sitDown(app)
}

const turn = (page, name) => expect(page.getByRole('heading', { name, level: 2 })).toBeVisible()
const log = (page) => page.getByRole('region', { name: 'Log' })

async function rollInitiative(page) {
  await page.keyboard.press('Enter')
  await answer(page, 'Initiative: roll together', 6, 3, 1)
  await turn(page, 'Mara drives Coupe')
}

test('a ram ends in a roll-over by keyboard alone, across a restart, and is undone and redone', async ({ app }) => {
  let page = await openTable(app, DUEL)
  await rollInitiative(page)
  await page.keyboard.press('r')
  await expect(page.getByLabel('Impact (I)')).toHaveValue('sideswipe')
  await page.keyboard.press('Enter')
  await answer(page, 'Mara, roll a d20 to ram Van', 21)
  await expect(page.getByRole('alert')).toHaveText('1d20 cannot show 21; it gives 1 to 20.')
  await page.keyboard.press('Backspace')
  await page.keyboard.press('Backspace')
  await answer(page, 'Mara, roll a d20 to ram Van', 8)
  await answer(page, /^Roll 2d6/, 12)
  await expect(page.getByRole('region', { name: /^Otto, roll a d20/ })).toContainText('12+')
  await page.keyboard.press('Backspace')
  await answer(page, /^Roll 2d6/, '3+4')
  await answer(page, /^Otto, roll a d20/, 1)
  await answer(page, /how far Van rolls/, 2)
  await expect(page.getByRole('region', { name: /^Roll 10d6/ })).toBeVisible()

  await app.restart()
  page = await sitDown(app)
  await answer(page, /^Roll 10d6/, 30)
  await answer(page, 'Death save: roll together', 12, 11)
  await answer(page, /land Van on its wheels/, 3)
  await turn(page, 'Mara drives Coupe')
  await page.keyboard.type('90')
  await page.keyboard.press('Enter')
  await turn(page, 'Round 1 is played out')

  const standings = page.getByRole('region', { name: 'Standings' })
  const ending = /Coupe\s*90.*53.*Van\s*0.*23\s*Overturned\s*Otto 23 hp\s*Kit 15 hp/i
  await expect(standings).toHaveText(ending)
  await expect(log(page)).toContainText('Roll 80 × 2 = 160 ft')

  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+z')
  await turn(page, 'Round 1 begins')
  await expect(standings).toHaveText(/Coupe\s*80.*60.*Van\s*80.*60.*Otto 30 hp\s*Kit 30 hp/)
  await expect(log(page).getByRole('article')).toHaveCount(0)

  await app.restart()
  page = await sitDown(app)
  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+Shift+z')
  await expect(page.getByRole('region', { name: 'Standings' })).toHaveText(ending)
})

test('the log is copied as Markdown', async ({ sharedApp: app }) => {
  const page = await openTable(app, DUEL)
  await rollInitiative(page)
  await page.getByRole('button', { name: 'Copy the log as Markdown' }).click()
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('## Round 1\n\n- **Initiative**\n  - **Mara** `6` + 1 = 7')
})

test('the aim steps through the tire and the occupants, and the next attack starts from it', async ({
  sharedApp: app,
}) => {
  const page = await openTable(app, DUEL)
  await rollInitiative(page)
  await page.keyboard.type('ai')
  await page.keyboard.press('Enter')
  await answer(page, 'Mara, roll a d20 to hit Van’s tire', 2)
  await expect(log(page)).toContainText('Mara misses Van’s tire')
  await turn(page, 'how fast and which way?')
  await page.keyboard.type('ai')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Mara, roll a d20 to hit Otto' })).toBeVisible()
})

test('a double click acts once', async ({ sharedApp: app }) => {
  const page = await openTable(app, DUEL)
  await rollInitiative(page)
  await page.keyboard.type('80')
  await page.getByRole('button', { name: 'Drive at 80 mph' }).dblclick({ delay: 120 })
  await turn(page, 'Otto drives Van')
  await page.getByRole('button', { name: 'End round' }).dblclick({ delay: 120 })
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Initiative: roll together' })).toBeVisible()
  await expect(log(page).getByRole('heading', { level: 3 })).toHaveText([
    'Initiative',
    'Coupe drives at 80 mph',
    'The round ends',
    'Initiative',
  ])
})

test('a held key passes one turn', async ({ sharedApp: app }) => {
  const page = await openTable(app, DUEL)
  await rollInitiative(page)
  await page.keyboard.down('n')
  await turn(page, 'Otto drives Van')
  await page.keyboard.down('n')
  await page.keyboard.up('n')
  // Actions are taken in order, so the note shows only once any second pass has.
  await page.keyboard.press('o')
  await page.keyboard.type('Still Otto\n')
  await expect(log(page)).toContainText('Still Otto')
  await turn(page, 'Otto drives Van')
})

test('a maximum that is set below the hit points takes them down with it', async ({ sharedApp: app }) => {
  const page = await openTable(app, DUEL)
  await rollInitiative(page)
  await page.keyboard.press('g')
  await enter(field(app, 'Max hp'), '40')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('region', { name: 'The turn' })).toContainText('40 of 40 hp')
})

test('boxes that are ticked faster than they are saved all count', async ({ sharedApp: app }) => {
  const page = await openTable(app, { ...DUEL, rollers: {} })
  await page.keyboard.press('k')
  const sides = page.getByLabel(/^All of the/)
  await expect(sides).toHaveCount(2)
  await sides.evaluateAll((boxes) => {
    for (const box of boxes) box.click()
  })
  await button(app, 'Done').click()
  await button(app, 'Roll initiative').click()
  await expect(page.getByRole('region', { name: 'Initiative: roll together' }).getByRole('textbox')).toHaveCount(3)
})

test('taking out the active vehicle passes the turn on, and the log says whose doing it was', async ({
  sharedApp: app,
}) => {
  const page = await openTable(app, DUEL)
  await rollInitiative(page)
  await page.keyboard.press('g')
  await page.getByLabel('Hit points', { exact: true }).fill('25')
  await page.getByRole('button', { name: 'Take out' }).click()
  await expect(page.getByRole('button', { name: 'Bring Coupe back' })).toBeVisible()
  await page.keyboard.press('Escape')
  await turn(page, 'Otto drives Van')
  await expect(log(page).getByRole('article').last()).toHaveText('Game masterCoupe leaves the chase')
  await page.keyboard.press('ControlOrMeta+z')
  await turn(page, 'Mara drives Coupe')
  await expect(page.getByRole('region', { name: 'The turn' })).toContainText('25 of 60 hp')
})

test('twenty vehicles fit the window with no label over another, and 200% zoom needs no scrolling sideways', async ({
  sharedApp: app,
}) => {
  const numbers = Array.from({ length: 20 }, (_, index) => index + 1)
  const page = await openTable(app, {
    people: numbers.map((n) => person(`p${n}`, `Driver ${n}`)),
    vehicles: numbers.map((n) =>
      vehicle(`v${n}`, `Cruiser ${n}`, { driver: `p${n}`, position: n === 20 ? 26_400 : (n % 4) * 50 }),
    ),
  })
  const overlapping = () =>
    page.locator('.mark-label, .mark-gain, .close-up-tick > span').evaluateAll((labels) => {
      const boxes = labels.map((label) => label.getBoundingClientRect())
      const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
      return boxes.filter((box) => box.left < 0 || box.right > innerWidth || boxes.some((other) => meet(box, other)))
        .length
    })
  await expect(page.getByRole('region', { name: 'The close-up' }).getByRole('listitem')).toHaveCount(20)
  await expect(page.locator('.mark-label').first()).toBeVisible()
  await expect.poll(overlapping).toBe(0)

  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'The turn' })).toContainText('mph')
  await app.resize(683, 384)
  await expect
    .poll(() => page.locator('.table-screen').evaluate((table) => table.scrollWidth - table.clientWidth))
    .toBe(0)
})

test('axe finds nothing serious at the table in either theme', async ({ sharedApp: app }) => {
  const page = await openTable(app, DUEL)
  const isClean = async () => expect(await app.problemsInBothThemes()).toEqual([])
  await isClean()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Initiative: roll together' })).toBeVisible()
  await isClean()
  await answer(page, 'Initiative: roll together', 6, 3, 1)
  await turn(page, 'Mara drives Coupe')
  for (const [key, control] of [
    ['r', 'Impact (I)'],
    ['a', 'Weapon (Q)'],
    ['c', 'Suddenly in the way (T)'],
  ]) {
    await page.keyboard.press(key)
    await expect(page.getByLabel(control)).toBeVisible()
    await isClean()
  }
  for (const key of ['g', 'k', 'o']) {
    await page.keyboard.press(key)
    await expect(page.getByRole('dialog')).toBeVisible()
    await isClean()
    await page.keyboard.press('Escape')
    await expect(page.getByRole('dialog')).toBeHidden()
  }
  await page.keyboard.press('c')
  await answer(page, /^Mara, roll a d20/, 9)
  await expect(page.getByRole('region', { name: /recover from the skid/ })).toBeVisible()
  await isClean()
})

test('a busload is passed over, saves in one grid, and is summed up in the log', async ({ sharedApp: app }) => {
  const riders = Array.from({ length: 30 }, (_, n) => ({
    id: `r${n}`,
    extra: { name: `Rider ${n}`, dex: 18, maxHp: 3 },
  }))
  const page = await openTable(app, {
    people: [person('mara', 'Mara'), person('otto', 'Otto'), ...riders],
    vehicles: [
      vehicle('bus', 'Bus', { side: 'quarry', driver: 'mara', passengers: riders.map(({ id }) => id), maxHp: 200 }),
      vehicle('van', 'Van', { driver: 'otto', maxHp: 200 }),
    ],
    rollers: { sides: ['quarry', 'pursuer'] },
  })
  await page.keyboard.press('Enter')
  await answer(page, 'Initiative: roll together', 1, 2, 6, '')
  await turn(page, 'Otto drives Van')
  const order = page.getByRole('list', { name: 'Turn order' }).getByRole('listitem')
  await expect(order).toHaveCount(3)
  expect(await app.accessibilityProblems()).toEqual([])

  await page.keyboard.press('r')
  await page.getByLabel('Impact (I)').selectOption('head-on')
  await page.keyboard.press('Enter')
  await answer(page, 'Otto, roll a d20 to ram Bus', 20)
  await answer(page, /^Roll 16d6/, 16 * 3)
  await expect(page.getByRole('textbox', { name: /^Rider 17, roll a d20 to halve/ })).toBeInViewport()
  expect(await app.accessibilityProblems()).toEqual([])
  const check = page.getByRole('region', { name: /^Mara, roll a d20 to keep control/ })
  await answer(page, /Death save/, 20, 20, ...riders.map(() => 1))
  await expect(check).toBeVisible()
  // The impact has stopped the bus, so it can neither skid nor spin.
  await expect(check).toContainText('The impact stops Bus either way.')
  await answer(page, /^Mara, roll a d20 to keep control/, 20)
  await expect(log(page)).toContainText('In all: 30 dead')
  await expect(log(page).getByText('Rider 29 is dead')).toBeHidden()
  await log(page)
    .getByRole('button', { name: /^Show \d+ more/ })
    .last()
    .click()
  await expect(log(page).getByText('Rider 29 is dead')).toBeVisible()
})

test('with the driver dead, a passenger’s turn opens on taking the wheel', async ({ sharedApp: app }) => {
  const dead = { id: 'otto', extra: { name: 'Otto', maxHp: 30, hp: -10 } }
  const page = await openTable(app, { ...DUEL, people: DUEL.people.with(1, dead) })
  await page.keyboard.press('Enter')
  await answer(page, 'Initiative: roll together', 1, 6)
  await turn(page, 'Kit in Van')
  await page.keyboard.press('Enter')
  await turn(page, 'Kit drives Van')
  await expect(page.getByRole('button', { name: /^(Drive at|Ram)/ }).first()).toBeFocused()
})
