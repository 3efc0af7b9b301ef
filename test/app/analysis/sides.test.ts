import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parseSetup } from '../../../app/analysis/setup'
import { withSides } from '../../../app/analysis/sides'
import { Simulation } from '../../../app/analysis/simulation'
import { seededThrower } from '../../../app/dice/seeded'
import { parseScript, runScript } from '../../../app/scripts/script'

function road(...vehicles) {
  const { system, opening } = parseScript({
    rules: 'old-school',
    people: vehicles.map(({ id }) => ({ id: `${id}-driver` })),
    vehicles: vehicles.map((one) => ({ maxSpeed: 90, maxHp: 40, driver: `${one.id}-driver`, ...one })),
  })
  return [system, opening] as const
}
const quarry = 'quarry'

test.each([
  [[{ id: 'van' }, { id: 'cab', position: 50 }], 'cab', 'No vehicle is the quarry, so cab flees from van.'],
  [[{ id: 'van' }, { id: 'cab' }, { id: 'bus' }], 'van', 'No vehicle is the quarry, so van flees from the rest.'],
  [[{ id: 'van', position: 50, hp: 0 }, { id: 'cab' }], 'cab', 'No vehicle is the quarry, so cab flees from van.'],
  [
    [
      { id: 'van', side: quarry },
      { id: 'cab', side: quarry },
    ],
    'van',
    'No vehicle is a pursuer, so van flees from cab.',
  ],
  [[{ id: 'van' }], 'van', 'No vehicle is the quarry, so van flees.'],
  [
    [
      { id: 'van', position: 50 },
      { id: 'cab', side: quarry },
    ],
    'cab',
    null,
  ],
])('sides are chosen only where one is missing: %j', (vehicles, flees, words) => {
  const { chase, choice } = withSides(...road(...vehicles))
  expect(chase.vehicles.filter(({ side }) => side === quarry).map(({ id }) => id)).toEqual([flees])
  expect(choice).toBe(words)
})

const read = (path) => JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8'))
const cases = readdirSync(new URL('../../cases', import.meta.url)).filter((name) => name.endsWith('.json'))
const playable = [...cases.map((name) => `cases/${name}`), 'fixtures/odds-t-bone.json'].filter(
  (path) => !read(path).expect?.refusedAt,
)

test.each(playable)('%s simulates', (path) => {
  const script = parseScript(read(path))
  const { system } = script
  const { chase } = withSides(system, runScript(script, seededThrower(1)).chase)
  const { outcomes } = new Simulation(system, chase, parseSetup(system, chase, script), 1).run(20)
  expect(outcomes.reduce((sum, { runs }) => sum + runs, 0)).toBe(20)
})
