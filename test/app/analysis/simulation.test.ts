import { expect, test } from 'vitest'
import { parseSetup } from '../../../app/analysis/setup'
import { lengthsOf, marginOfError, Simulation } from '../../../app/analysis/simulation'
import { parseScript } from '../../../app/scripts/script'
import { fourCars } from './scenes'

function simulationOf(input, seed = 1) {
  const script = parseScript(input)
  return new Simulation(script.system, script.opening, parseSetup(script.system, script.opening, script), seed)
}

const sharesOf = ({ outcomes, runs }) =>
  Object.fromEntries(outcomes.filter((one) => one.runs > 0).map((one) => [one.key, one.runs / runs]))

/** On a clear road the quarry gains 300 ft a round on a pursuer that is pushing. */
const outrun = (ending, pursuer = {}) => ({
  rules: 'old-school',
  people: [{ id: 'mara' }, { id: 'otto' }],
  vehicles: [
    { id: 'coupe', side: 'quarry', maxSpeed: 100, maxHp: 50, speed: 100, position: 100, driver: 'mara' },
    { id: 'van', maxSpeed: 50, maxHp: 50, speed: 50, driver: 'otto', ...pursuer },
  ],
  tactics: { quarry: 'flee-carefully' },
  ending,
})

test.each([
  ['a gap', outrun({ gap: 1_000 }), 'escaped', 3],
  ['the usual gap, 1,000 ft more than the lead', outrun(undefined), 'escaped', 4],
  ['a finish line', outrun({ finish: 2_100 }), 'finished', 2],
  ['the last round', outrun({ gap: null, rounds: 4 }), 'undecided', 4],
  ['the last pursuer', outrun({}, { hp: 0 }), 'pursuers-stopped', 1],
])('a chase is ended by %s', (_, script, outcome, rounds) => {
  const report = simulationOf(script).run(20)
  expect(sharesOf(report)).toEqual({ [outcome]: 1 })
  expect(lengthsOf(report)).toEqual([{ outcome: rounds, probability: 1 }])
})

test('evading against blocking ends as often as the arithmetic says', () => {
  const script = {
    rules: 'cyber-pulp',
    people: [{ id: 'mara' }, { id: 'otto', training: 'professional' }],
    vehicles: [
      { id: 'coupe', side: 'quarry', maxSpeed: 100, driver: 'mara' },
      { id: 'van', maxSpeed: 100, driver: 'otto' },
    ],
    ending: { rounds: 1 },
    tactics: { pursuer: 'block' },
  }
  // Half the time the pursuer has the initiative, and blocks on 18 or more.
  expect(sharesOf(simulationOf(script).run(20_000))).toEqual({
    'quarry-stopped': expect.closeTo(0.075, 2),
    escaped: expect.closeTo(0.425, 1),
    undecided: expect.closeTo(0.5, 1),
  })
})

test('a seed gives the same report however the runs are split, and another seed gives another', () => {
  const inParts = simulationOf(fourCars())
  inParts.run(70)
  expect(inParts.run(130)).toEqual(simulationOf(fourCars()).run(200))
  expect(simulationOf(fourCars(), 2).run(200)).not.toEqual(inParts.report)
})

test('tactics, endings and casts that make no sense are refused by name', () => {
  expect(() => simulationOf({ ...fourCars(), tactics: { pursuer: 'evade' } })).toThrow(
    'Tactics: pursuer must be usual, shoot-tires, shoot-to-kill, ram, board or hang-back, not “evade”.',
  )
  expect(() => simulationOf(outrun({ laps: 3 }))).toThrow('Ending: “laps” is not a known key.')
  expect(() => simulationOf({ rules: 'cyber-pulp', vehicles: [] })).toThrow(/at least one vehicle/)
})

test('the margin of error is that of a 95% interval, and is never nothing', () => {
  expect([marginOfError(5_000, 10_000), marginOfError(0, 100), marginOfError(0, 1e6)]).toEqual(['1.0', '1.8', '0.1'])
})
