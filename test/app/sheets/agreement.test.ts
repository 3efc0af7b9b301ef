import { describe, expect, test } from 'vitest'
import { cyberPulp } from '../../../app/cyber-pulp'
import { crashSaveDc, driverChecks, needs } from '../../../app/cyber-pulp/sheets/entry'
import { findById, occupantsOf } from '../../../app/encounter/chase'
import { act, newGame } from '../../../app/encounter/play'
import { parseCommand, refusalOf } from '../../../app/encounter/step'
import { logAsMarkdown } from '../../../app/encounter/transcript'
import { oldSchool } from '../../../app/old-school'
import { formatNeeds } from '../../../app/old-school/rules/drive-check'
import { needsAt } from '../../../app/old-school/sheets/entry'
import { readCell } from '../../../app/rulebook/grid'
import { SYSTEM_IDS } from '../../../app/systems'
import { fraction } from '../../../app/text/words'
import { sampleOf } from '../../samples'
import { randomCyberPulp } from '../cyber-pulp/random'
import { randomOldSchool } from '../old-school/random'
import { playRandomChase } from '../random-chases'
import { garage, printed, running, withRulings } from './printing'

const entryOf = (chase, vehicle) => ({
  vehicle,
  people: occupantsOf(chase, vehicle),
  rulings: chase.rulings,
  blank: false,
})

/** Each vehicle, as many random chases leave it. */
const castsOf = (system, rules) =>
  Array.from({ length: 60 }, (_, seed) => playRandomChase(system, rules, seed, 25).chase).flatMap((chase) =>
    chase.vehicles.map((vehicle) => ({ chase, vehicle, entry: entryOf(chase, vehicle) })),
  )

/** The events of a command in which every die shows 1. Null if it is refused. */
function eventsOf(system, chase, input) {
  const command = parseCommand(system, input)
  if (refusalOf(system, chase, command)) return null
  const { play } = act(system, newGame(chase), { type: 'attempt', command }, (count) => count)
  return play.steps[0]?.events ?? null
}

describe('over random casts', () => {
  test('an Old School sheet gives the die that the engine then needs, and none where it rolls none', () => {
    const seen = { rolled: 0, unrolled: 0 }
    for (const { chase, vehicle } of castsOf(oldSchool, randomOldSchool)) {
      if (vehicle.hp === 0 || vehicle.overturned) continue
      const car = { ...vehicle, speed: vehicle.speed || 20, fork: null }
      const plain = {
        ...chase,
        road: 0,
        stretches: [],
        vehicles: chase.vehicles.map((one) => (one === vehicle ? car : one)),
      }
      const check = eventsOf(oldSchool, plain, { do: 'driveCheck', vehicle: car.id })?.find(
        ({ type }) => type === 'check',
      )
      const onPaper = needsAt(entryOf(plain, car), car.speed, car.hp)
      if (check) expect(onPaper).toBe(formatNeeds(check.method, check.needs))
      else expect(onPaper).toMatch(/^[+−]?\d+$/)
      seen[check ? 'rolled' : 'unrolled']++
    }
    expect(Math.min(seen.rolled, seen.unrolled)).toBeGreaterThan(3)
  })

  test('a Cyber-Pulp sheet gives the check and the saves that a crash then calls for, and no others', () => {
    const kinds = new Set()
    for (const { chase, vehicle, entry } of castsOf(cyberPulp, randomCyberPulp)) {
      if (vehicle.status !== 'moving') continue
      const penniless = { ...chase, rulings: { ...chase.rulings, xpToSurvive: 1_000 } }
      const checks = eventsOf(cyberPulp, penniless, { do: 'crash', vehicle: vehicle.id }).filter(
        ({ type }) => type === 'check',
      )
      const soften = checks.find(({ purpose }) => purpose === 'crash' || purpose === 'landing')
      const die = driverChecks(entry).find(({ when }) => when === 'Soften a crash')?.die
      if (soften) expect(die).toBe(needs(soften.bonus, soften.dc))
      else expect([undefined, '', 'no']).toContain(die)
      const saves = checks.filter((check) => check !== soften).map(({ person, dc }) => ({ id: person, dc }))
      for (const person of entry.people)
        expect(crashSaveDc(vehicle, person)).toBe(findById(saves, person.id)?.dc ?? null)
      kinds.add(vehicle.kind)
    }
    expect(kinds.size).toBe(6)
  })
})

test.each(SYSTEM_IDS)('%s: nothing is worked out for the dead', async (rules) => {
  const contents = garage(rules, {}, 2, { condition: 'dead', hp: -10 })
  for (const layout of ['sheet', 'half-sheet', 'cards'] as const) {
    const { text } = await printed(contents, { layout, ruleCards: false })
    expect(text).not.toMatch(/rides along|Rider\dx drives|(now\)|hit( 12)?|10\/10|dead\).{0,25}) \d+\+/)
    if (layout !== 'half-sheet') expect(text).toContain('Rider1x is dead')
  }
})

test('a pilot is given no Fort save', async () => {
  const contents = garage('cyber-pulp', { kind: 'aircraft' }, 1, { fort: 3 })
  for (const layout of ['sheet', 'cards', 'roadbook'] as const) {
    expect((await printed(contents, { layout, ruleCards: false })).text).not.toContain('15+')
  }
})

test('a rider’s lost skill is on every card, and a clean page gives it back', async () => {
  const contents = running(
    garage('cyber-pulp', { kind: 'motorcycle', side: 'quarry' }, 1, { driverSkill: 7, training: 'trained' }),
    (chase) => {
      Object.assign(chase.people[0], { lostSkill: true, hp: 3 })
    },
  )
  const pack = { layout: 'pack' as const, extras: ['cards' as const] }
  expect((await printed(contents, pack)).text).not.toContain('+7')
  const clean = await printed(contents, { ...pack, marking: 'clean' })
  expect(clean.text).toContain('+7 trained')
  expect(clean.text).not.toMatch(/3\/10|skill 0, untrained\.? [A-Z]{3}/)
})

test('a half sheet says that a vehicle is overturned', async () => {
  expect((await printed(garage('old-school', { overturned: true }), { layout: 'half-sheet' })).text).toContain(
    '40 of 40, overturned',
  )
})

test('a pursuer is told how to block each of six quarries', async () => {
  const contents = running(garage('cyber-pulp', {}, 1, { training: 'professional' }), (chase) => {
    const quarry = (n) => ({ ...chase.vehicles[0], id: `q${n}`, name: `Hare${n}`, side: 'quarry', driver: null })
    chase.vehicles.push(...[1, 2, 3, 4, 5, 6].map(quarry))
  })
  expect((await printed(contents, { layout: 'roadbook' })).text).toMatch(/Block[^:]*Hare6/)
})

test('a fraction is written exactly, and read back', async () => {
  const values = [1 / 3, 2 / 3, 4 / 3, 1.5, 0.125, 0.3, 2 / 7, 0.33, 2]
  expect(values.map(fraction)).toEqual(['⅓', '⅔', '1⅓', '1½', '⅛', '0.3', '2/7', '0.33', '2'])
  for (const value of values) expect(readCell(fraction(value))).toBeCloseTo(value, 9)
  const thirds = withRulings(garage('old-school', { armor: 'light' }), { armorTable: { light: { none: 1 / 3 } } })
  expect(await printed(thirds)).toMatchObject({ text: expect.stringContaining('Shot: takes ⅓'), missing: [] })
})

test('the report counts one wound once, and no death that the review reversed', async () => {
  const { campaign, encounters } = running(garage('old-school', {}, 2), () => {}, [
    { do: 'damage', target: 'p0', amount: 10 },
    { do: 'damage', target: 'p1', amount: 30 },
  ])
  const report = async (amended) => {
    const outcomes = [{ id: 'p1', marks: 2, changes: [], amended }]
    const summary = { ...sampleOf('old-school').campaign.closed[0], id: 'chase', outcomes }
    return (await printed({ campaign: { ...campaign, closed: [summary] }, encounters }, { layout: 'report' })).text
  }
  expect(await report([])).toContain('Injuries 2 Deaths 1')
  expect(await report([{ field: 'condition', before: 'dead', after: 'unconscious' }])).toContain('Injuries 2 Deaths 0')
})

test.each([
  ['1. one', '1\\. one'],
  ['12) twelve', '12\\) twelve'],
  ['- dash', '\\- dash'],
  ['+ plus', '\\+ plus'],
  ['4.5 litre', '4.5 litre'],
])('the name “%s” starts no list in Markdown', (name, written) => {
  const lines = [{ depth: 0, text: [`${name} skids`], about: [] }]
  const markdown = logAsMarkdown([{ round: 1, accounts: [{ title: name, lines, byGameMaster: false, about: [] }] }])
  expect(markdown).toContain(`\n  - ${written} skids`)
})
