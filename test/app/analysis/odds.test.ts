import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { marginalsOf, oddsOf, roughOdds, sampledOdds } from '../../../app/analysis/odds'
import { outlookOf } from '../../../app/analysis/outlook'
import { percent } from '../../../app/analysis/percent'
import { parseCommand } from '../../../app/encounter/step'
import { oldSchool } from '../../../app/old-school'
import { parseScript } from '../../../app/scripts/script'
import { disagreements } from './brute-force'
import { moveThrough, ramAtSpeed } from './scenes'

const T_BONE = JSON.parse(readFileSync(new URL('../../fixtures/odds-t-bone.json', import.meta.url), 'utf8'))
const yes = () => true

function oddsIn(setup, command, accepts = yes) {
  const { system, opening } = parseScript(setup)
  const odds = oddsOf(system, opening, parseCommand(system, command), accepts)
  return { ...marginalsOf(system, odds), margin: odds.margin, outlook: outlookOf(system, odds) }
}

const near = (probability) => expect.closeTo(probability, 12)
const verdicts = ({ outlook }) =>
  outlook.verdicts.map(({ about, chances }) => [
    about,
    Object.fromEntries(chances.map((one) => [one.label, one.probability])),
  ])

const coupe = (fields = {}, more = {}) => ({
  rules: 'old-school',
  people: [
    { id: 'mara', dex: 13 },
    { id: 'otto', maxHp: 3 },
  ],
  vehicles: [{ id: 'coupe', maxSpeed: 100, maxHp: 60, speed: 80, driver: 'mara', ...fields }],
  ...more,
})

test('the T-bone matches the figures computed with icepool', () => {
  const odds = oddsIn(T_BONE, T_BONE.steps[0])
  expect(odds.margin).toBe(0)
  expect(disagreements(odds, T_BONE.expect, 1e-9)).toEqual([])
})

test('a check is told by the worst that comes of it', () => {
  // Needs 12: 7–11 skid, 2–6 spin, 1 rolls. Recovery needs 14 and 20, so 3 and 9 faces may roll, half of the time.
  const [skidRolls, spinRolls] = [(0.25 * 3) / 40, (0.25 * 9) / 40]
  expect(verdicts(oddsIn(coupe(), { do: 'driveCheck', vehicle: 'coupe' }))).toEqual([
    [
      'coupe',
      {
        Hold: near(0.45),
        Skid: near(0.25 - skidRolls),
        Spin: near(0.25 - spinRolls),
        Roll: near(0.05 + skidRolls + spinRolls),
      },
    ],
  ])
})

test('a shot gives the chance of each harm, and leaves out those it cannot touch', () => {
  // Hits on 10+. Of 3 hp, 1–2 hurts, 3 knocks out, and 4–6 call for a save on 12+.
  const odds = oddsIn(coupe(), { do: 'attack', attacker: 'mara', weapon: { damage: '1d6' }, target: 'otto' })
  expect(verdicts(odds)).toEqual([[null, { Miss: near(0.45), Hit: near(0.55) }]])
  expect(odds.outlook.vehicles).toEqual([])
  expect(odds.outlook.people).toMatchObject([
    { id: 'otto', hurt: near(0.55 / 3), out: near(0.55 * (1 / 6 + 0.45 / 2)), dead: near(0.55 * (0.55 / 2)) },
  ])
})

test('a weapon of many kinds of dice is still exact', () => {
  const weapon = { damage: '2d4+2d6+2d8+2d10+2d12+2d20+1d100' }
  const odds = oddsIn(coupe(), { do: 'attack', attacker: 'mara', weapon, target: 'otto' })
  expect(odds.margin).toBe(0)
  expect(odds.people.otto.condition).toEqual({ ok: near(0.45), dead: near(0.55) })
})

test.each([
  ['head-on', { ram: { impact: 'head-on' } }],
  ['mutual', { rammer: { armor: 'light' }, ram: { mutual: true } }],
  ['mutual, pushing', { target: { armor: 'light' }, ram: { mutual: true, into: 'none' } }],
  ['a sideswipe into concrete', { ram: { impact: 'sideswipe', into: 'light' } }],
])('at 100 mph with 8 in each vehicle, a ram is exact and agrees with sampling: %s', (_, scene) => {
  const { chase, command } = ramAtSpeed(scene)
  const odds = oddsOf(oldSchool, chase, command, yes)
  expect(odds.margin).toBe(0)
  const sampled = sampledOdds(oldSchool, chase, command, yes)
  expect(disagreements(marginalsOf(oldSchool, odds), marginalsOf(oldSchool, sampled), 0.018)).toEqual([])
})

test('a move through many obstacles is an estimate, and says so', () => {
  const obstacles = [100, 200, 300, 400, 500, 600].map((position) => ({ id: `at ${position}`, position }))
  const setup = coupe({ armor: 'light', maxHp: 400 }, { obstacles, people: [{ id: 'mara', dex: 18, maxHp: 200 }] })
  const odds = oddsIn(setup, { do: 'drive', vehicle: 'coupe' })
  expect(odds.margin).toBe(1)
  // Six checks, each passed on 7 or more.
  expect(odds.vehicles.coupe.hp[400]).toBeCloseTo(0.7 ** 6, 1)
})

test('a move through six things is within a point of plain sampling, and its rough odds within five', () => {
  const things = [{}, { pedestrians: true }, { speed: 30 }, {}, { modifier: -2 }, { speed: -20 }]
  const { chase, command } = moveThrough(things, { armor: 'light' })
  const [sampled, close, rough] = [sampledOdds, oddsOf, roughOdds].map((odds) => odds(oldSchool, chase, command, yes))
  expect([sampled.margin, close.margin, rough.margin]).toEqual([1, 1, 5])
  // The sampling has a point of error of its own.
  expect(disagreements(marginalsOf(oldSchool, close), marginalsOf(oldSchool, sampled), 0.015)).toEqual([])
  expect(disagreements(marginalsOf(oldSchool, rough), marginalsOf(oldSchool, sampled), 0.055)).toEqual([])
})

test('odds that would take minutes are estimated within their budget', () => {
  const fast = { maxSpeed: 5_000, speed: 5_000 }
  const { chase, command } = ramAtSpeed({ aboard: 200, hp: 5_000, rammer: fast, target: fast, ram: { mutual: true } })
  const { margin, vehicles } = oddsOf(oldSchool, chase, command, yes)
  expect(margin).toBeGreaterThan(1)
  expect(vehicles[0].after.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 9)
})

test('a crash of a full bus is exact, and follows who would spend XP', () => {
  const people = Array.from({ length: 40 }, (_, seat) => ({ id: `p${seat}`, xp: 1 }))
  const vehicles = [{ id: 'bus', maxSpeed: 60, passengers: people.map(({ id }) => id) }]
  const odds = oddsIn(
    { rules: 'cyber-pulp', people, vehicles },
    { do: 'crash', vehicle: 'bus' },
    ({ by }) => by === 'p0',
  )
  expect(odds.margin).toBe(0)
  expect(odds.people.p0).toMatchObject({ condition: { unconscious: near(1) }, xp: { 0: near(0.85), 1: near(0.15) } })
  expect(odds.people.p39.condition).toEqual({ unconscious: near(0.15), dead: near(0.85) })
})

test('the chase is left as it was, and a refused command has no odds', () => {
  const { chase, command } = ramAtSpeed({ aboard: 1, ram: { impact: 't-bone' } })
  const before = structuredClone(chase)
  oddsOf(oldSchool, chase, command, yes)
  expect(chase).toEqual(before)
  expect(() => oddsOf(oldSchool, chase, { ...command, impact: 'rear' }, yes)).toThrow(/must be faster/)
})

test('a percentage never rounds a risk away', () => {
  expect([0, 1e-9, 0.184, 0.999, 1 - 1e-15].map((one) => percent(one))).toEqual(['0%', '<1%', '18%', '>99%', '100%'])
  expect([1e-9, 0.184, 0.9999].map((one) => percent(one, 1))).toEqual(['<0.1%', '18.4%', '>99.9%'])
})
