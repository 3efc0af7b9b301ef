import { expect, test } from 'vitest'
import { openChase } from '../../../app/encounter/step'
import { oldSchool } from '../../../app/old-school'
import { obstacleTable, ROADSIDES } from '../../../app/old-school/obstacle-tables'
import { added, freePlace, moved, removed, roadBeside, thingsOn } from '../../../app/old-school/route/editing'
import { commandFor } from '../../../app/old-school/route/route'

const chase = openChase(oldSchool, {
  rules: 'old-school',
  vehicles: [{ id: 'car', maxSpeed: 90, maxHp: 9, side: 'quarry' }],
  forks: [{ id: 'wash', from: 1_000, to: 1_800, length: 600 }],
  obstacles: [
    { id: 'cart', position: 1_400 },
    { id: 'culvert', position: 500, fork: 'wash', secret: true },
  ],
  cues: [{ id: 'horn', when: { round: 2 }, reveal: ['culvert'] }],
  ending: { finish: 2_000 },
})
const thing = (wanted) => thingsOn(chase).find(({ id }) => id === wanted)

test.each(ROADSIDES)('the %s table is read on a d20', (surroundings) => {
  expect(obstacleTable(surroundings).reduce((faces, { weight }) => faces + weight, 0)).toBe(20)
})

test('a new thing goes in the longest clear run before the finish, or past everything', () => {
  expect(freePlace(chase).position).toBe(500)
  expect(freePlace({ ...chase, ending: { finish: null } }).position).toBe(2_200)
})

test('an obstacle that changes road keeps its distance from the finish', () => {
  const { obstacles } = moved(chase, thing('cart'), roadBeside(chase, thing('cart'), 1))
  expect(obstacles[0]).toMatchObject({ fork: 'wash', position: 200 })
})

test('a fork with one end moved saves what it did, and nothing is left beyond its end', () => {
  const { forks, obstacles } = moved(chase, thing('wash'), { position: 1_500, fork: null }, 'to')
  expect([forks[0].to, forks[0].length, obstacles[1].position]).toEqual([1_500, 300, 300])
})

test('a fork takes what lies on it along, and no cue goes on revealing that', () => {
  expect(removed(chase, thing('wash'))).toMatchObject({
    forks: [],
    obstacles: [{ id: 'cart' }],
    cues: [{ reveal: [] }],
  })
})

test('whatever is changed in play is one step', () => {
  const [one] = added(chase, 'spikes', { position: 300, fork: null }, 'new', { secret: true })
  expect(commandFor(chase, { ...chase, ...one })).toMatchObject({ do: 'placeObstacle', obstacle: { secret: true } })
  expect(Object.keys(commandFor(chase, { ...chase, ...one, road: -2 }).values)).toEqual(['obstacles', 'road'])
  expect(commandFor(chase, { ...chase })).toBeNull()
})
