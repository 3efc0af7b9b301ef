import { describe, expect, test } from 'vitest'
import { hpBoxes } from '../../../app/old-school/sheets/hit-points'
import { switchesOf } from '../../../app/rulebook/rulebook'
import { systemOf } from '../../../app/systems'
import { sampleOf } from '../../samples'
import { flawsOf, garage, printed, withRulings } from '../sheets/printing'

const sample = sampleOf('old-school')
const magpie = { vehicles: ['magpie'] }
const ruleCards = { layout: 'cards' as const, vehicles: [], people: [] }

describe('the record sheet', () => {
  test('works the numbers out for its driver: Dex 14 and +2, at a top speed of 105', async () => {
    const { text } = await printed(sample, magpie)
    expect(text).toContain('22 of 48')
    expect(text).toContain('0–53 (0) 54–78 (−2) 79–105 (−4) 106–125 (−6)')
    expect(text).toContain('25 hp or more 5+ 7+ 9+ 11+')
    expect(text).toContain('24 or fewer (now) 7+ 9+ 11+ 13+')
    expect(text).toContain('Feet per round 100 200 300')
    expect(text).toContain('11d6 12d6')
    expect(text).toContain('12 + 6 + 1 = 19')
    expect(text).toContain('Crash: takes ¼ 2 4 8')
    expect(text).toContain('top speed 53. Bands are 0–27, 28–39, 40–53, 54–73')
    expect(text).toContain('Rammed from behind by Jackal −2 → 22 hp')
  })

  test('counts blown tires and a damaged motor', async () => {
    const { text } = await printed(garage('old-school', { blownTires: 2, motorDamaged: true }))
    expect(text).toContain('0–25 (0) 26–37 (−2) 38–50 (−4) 51–70 (−6)')
    expect(text).toContain('(now) 13+ 15+ 17+ 19+')
  })

  test('can be clean, and without its service record', async () => {
    const { text } = await printed(sample, { ...magpie, marking: 'clean', serviceRecord: false })
    expect(text).toContain('48 of 48')
    expect(text).toContain('25 hp or more (now)')
    expect(text).toContain('20/20')
    expect(text).not.toContain('Rammed from behind')
  })

  test('follows the house rules', async () => {
    const { text } = await printed(withRulings(sample, { driveCheck: 'roll-under' }), magpie)
    expect(text).toContain('(now) ≤ 14 ≤ 12 ≤ 10 ≤ 8')
  })

  test.each([1, 2, 47, 80, 81, 999, 2_000, 100_000])(
    'has a half-way line between two of its boxes at %i hp',
    (maxHp) => {
      const { tops, upper } = hpBoxes(maxHp)
      expect(tops[0]).toBe(maxHp)
      expect(tops[upper] ?? 0).toBe(Math.floor(maxHp / 2))
      expect(tops.length).toBeLessThanOrEqual(80)
    },
  )
})

test('the after-action report tells who ended how, and every roll', async () => {
  const { text } = await printed(sample, { layout: 'report', encounter: 'toll-at-dry-fork' })
  expect(text).toContain('Magpie 30 of 48 hp 22 of 48 hp')
  expect(text).toContain(`Rounds ${text.match(/Round \d/g)?.length} `)
  expect(text).toContain('Jackal rams Magpie from behind')
  expect(text).toContain('24 → 22 hp')
})

describe('a house rule changes its card', async () => {
  const usual = (await printed(sample, ruleCards)).text
  const CHANGES: [object, string][] = [
    [{ rounding: 'up' }, 'Dice and damage round up'],
    [{ driveCheck: 'roll-under' }, 'Miss on a 19–20'],
    [{ driveDc: 15, driveCheck: 'bonus-vs-dc' }, 'Dex 13 at −2 needs 16+'],
    [{ maxSpeedChange: 30 }, 'at most 30 mph'],
    [{ pushRounds: 'consecutive' }, 'pushed moves in a row'],
    [{ rolloverChance: 25 }, 'rolls 25% of the time'],
    [{ wreck: 'lose-control' }, 'Lose control by that miss'],
    [{ armorTable: { light: { none: 0.5 } } }, 'light ½ 2 4 8'],
    [{ objectsMultiply: false }, 'Objects count as shots'],
    [{ occupantDamage: 'before-armor' }, 'half of the bare roll'],
    [{ initiative: 'group' }, '1d6 a side'],
    [{ initiativeEvery: 'encounter' }, 'Once a chase'],
  ]

  test.each(CHANGES)('%j', async (rulings, words) => {
    expect(usual).not.toContain(words)
    expect((await printed(withRulings(sample, rulings), ruleCards)).text).toContain(words)
  })

  test('those are all the switches, and with every one changed the screen is still a page, and one of our own rules', async () => {
    const all = Object.assign({}, ...CHANGES.map(([rulings]) => rulings))
    const switches = switchesOf(await systemOf('old-school').rulebook())
    expect(Object.keys(all).sort()).toEqual(switches.map(({ key }) => key).sort())
    const { pages } = await printed(withRulings(sample, all), { layout: 'screen', paper: 'letter' })
    expect(pages.map(({ text }) => text.includes('These road rules are Motorpool’s own.'))).toEqual([false, true])
    const cards = await printed(withRulings(sample, all), ruleCards)
    expect(flawsOf(cards.pages)).toEqual([])
    for (const { label } of switches) expect(cards.text).toContain(label)
  })
})
