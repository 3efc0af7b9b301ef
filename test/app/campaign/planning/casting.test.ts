import { describe, expect, test } from 'vitest'
import { bringingIn, heldElsewhere, recordsOf } from '../../../../app/campaign/planning/arrivals'
import {
  withArrivals,
  withCopies,
  withExtra,
  withoutMember,
  withSeat,
  withStart,
} from '../../../../app/campaign/planning/casting'
import { mendPlan } from '../../../../app/campaign/planning/mending'
import { arrivalsOf, newcomersFor, usualJoining } from '../../../../app/campaign/planning/newcomers'
import { deletedFrom, planSchema, resolvePlan } from '../../../../app/campaign/planning/plan'
import { readWanted } from '../../../../app/campaign/planning/typed-newcomers'
import { withSubjects, withValues } from '../../../../app/campaign/records'
import { seededThrower } from '../../../../app/dice/seeded'
import { occupantIds } from '../../../../app/encounter/cast'
import { act, newGame } from '../../../../app/encounter/play'
import { arrival } from '../../../../app/old-school/arrival'
import { systemOf } from '../../../../app/systems'
import { sampleOf } from '../../../samples'

const { campaign, encounters } = sampleOf('old-school')
const system = systemOf('old-school')
const library = await system.library()
const ferry = encounters.get('run-to-kesslers-ferry').plan
const empty = planSchema.parse({})

let ids = 0
const newId = () => `new-${++ids}`
const openingOf = (plan) => resolvePlan(campaign, plan).opening
const changed = (plan, change, ...rest) => change(plan, openingOf(plan), ...rest)
const seats = (plan) => Object.fromEntries(openingOf(plan).vehicles.map((one) => [one.id, occupantIds(one).join(' ')]))
const people = (plan) => openingOf(plan).people.map(({ id }) => id)

function arrivalsFor(plan, name, joining = {}) {
  const chase = openingOf(plan)
  const newcomer = newcomersFor(campaign, library, chase).find((one) => one.name === name)
  const stage = { chase, campaign, library, arrival, newId, thrower: seededThrower(3) }
  return arrivalsOf(stage, newcomer, { ...usualJoining(campaign, chase, newcomer), ...joining })
}
const joined = (plan, name, joining) => withArrivals(plan, arrivalsFor(plan, name, joining))

describe('adding to the cast', () => {
  test('a crew comes with its vehicles, the quarry ahead and the pursuers in a line behind', () => {
    const { vehicles, people } = openingOf(joined(joined(empty, 'Party'), 'Harlan’s gang'))
    expect(vehicles.map(({ name, side, position }) => [name, side, position])).toEqual([
      ['Magpie', 'quarry', 300],
      ['Tin Bishop', 'pursuer', 0],
      ['Jackal', 'pursuer', -100],
      ['Hornet', 'pursuer', -200],
    ])
    expect(people).toHaveLength(7)
  })

  test.each([
    ['3 police cruisers', 3, 'police cruiser'],
    ['2x buses', 2, 'bus'],
    ['12 dune buggies', 12, 'dune bugg'],
    ['bus', 1, 'bus'],
    ['911 Turbo', 1, '911 Turbo'],
  ])('“%s” asks for %i of “%s”', (typed, count, sought) => {
    expect(readWanted(typed)).toEqual({ count, sought, details: [] })
  })

  test('a vehicle starts as its record says, unless another is in that place', () => {
    const vehicle = { ...campaign.vehicles[0], speed: 35, position: 900 }
    const chase = openingOf(empty)
    expect(arrival(chase, vehicle, 'pursuer')).toEqual({ speed: 35, position: 900 })
    expect(arrival({ ...chase, vehicles: [vehicle] }, vehicle, vehicle.side).position).not.toBe(900)
  })

  test('three cruisers are numbered, have drivers of their own, and are not written back', () => {
    const plan = joined(ferry, 'Police cruiser', { count: 3, grade: 'ace', start: { speed: 80, position: 2000 } })
    const { opening, guests } = resolvePlan(campaign, plan)
    const cruisers = opening.vehicles.slice(4)
    expect(cruisers.map(({ name, speed, position }) => [name, speed, position])).toEqual([
      ['Police cruiser 1', 80, 2000],
      ['Police cruiser 2', 80, 1900],
      ['Police cruiser 3', 80, 1800],
    ])
    const drivers = opening.people.slice(7)
    expect(cruisers.map(({ driver }) => driver)).toEqual(drivers.map(({ id }) => id))
    expect(new Set(drivers.map(({ name }) => name)).size).toBe(3)
    expect(Math.min(...drivers.map(({ dex }) => dex))).toBeGreaterThanOrEqual(15)
    expect(guests).toHaveLength(6)

    const renamed = changed(plan, withExtra, cruisers[0].id, { name: 'Car 54', ac: 15 })
    expect(
      openingOf(renamed)
        .vehicles.slice(4)
        .map(({ ac }) => ac),
    ).toEqual([15, 12, 12])
    expect(openingOf(joined(plan, 'Police cruiser')).vehicles.at(-1).name).toBe('Police cruiser 4')
  })

  test('an armed vehicle gets a gunner for each mount', () => {
    const [tank] = openingOf(joined(empty, 'Tank')).vehicles
    expect(tank.weapons.map(({ gunner }) => gunner)).toEqual([tank.passengers[0], tank.passengers[1]])
  })

  test('someone already on foot stays there when their vehicle is added', () => {
    const plan = joined(joined(empty, 'Mara Voss'), 'Magpie')
    expect(openingOf(plan).vehicles[0]).toMatchObject({ driver: null, passengers: ['teo', 'ilse'] })
    expect(people(plan)).toContain('mara')
  })

  test('those who are there already are not offered', () => {
    const own = newcomersFor(campaign, library, openingOf(ferry)).filter(({ source }) => source !== 'library')
    expect(own.map(({ name }) => name)).toEqual([
      'Wells hands',
      'Dragonfly',
      'Old Patience',
      'Long Mercy',
      'Sixpence',
      'Widow’s Mite',
      'Bram Kettle',
      'Juno Adair',
    ])
  })
})

describe('seats', () => {
  test('a passenger who takes the wheel swaps with the driver', () => {
    expect(seats(changed(ferry, withSeat, 'ilse', { vehicle: 'magpie', as: 'driver' })).magpie).toBe('ilse teo mara')
  })

  test('someone moves to another vehicle, or starts on foot', () => {
    const moved = changed(ferry, withSeat, 'teo', { vehicle: 'jackal', as: 'passenger' })
    expect(seats(moved)).toMatchObject({ magpie: 'mara ilse', jackal: 'dutch wren teo' })
    const walking = changed(moved, withSeat, 'teo', null)
    expect(seats(walking)).toMatchObject({ magpie: 'mara ilse', jackal: 'dutch wren' })
    expect(people(walking)).toContain('teo')
  })

  test('a vehicle that is taken out takes along all who are aboard, wherever they usually sit', () => {
    const plan = changed(
      changed(ferry, withSeat, 'teo', { vehicle: 'jackal', as: 'passenger' }),
      withoutMember,
      'jackal',
    )
    expect(people(plan)).toEqual(['mara', 'ilse', 'lio', 'osk'])
    expect(people(changed(plan, withoutMember, 'mara'))).toEqual(['ilse', 'lio', 'osk'])
  })
})

describe('a record that another running encounter holds', () => {
  const others = [{ id: 'other', name: 'The other chase', running: { holds: ['magpie', 'mara', 'teo', 'ilse'] } }]
  const heldIn = (plan) => heldElsewhere(others, 'this', plan, openingOf(plan)).map(({ id }) => id)

  test('is named, until it is a copy', () => {
    expect(heldIn(ferry)).toEqual(['magpie', 'mara', 'teo', 'ilse'])
    const copied = changed(ferry, withCopies, heldIn(ferry), true)
    expect(heldIn(copied)).toEqual([])
    expect(resolvePlan(campaign, copied).guests).toEqual(['magpie', 'mara', 'teo', 'ilse'])
  })

  test('is brought into a chase under an id of its own, with its crew in their seats', () => {
    const plan = joined(empty, 'Jackal')
    const arrivals = arrivalsFor(plan, 'Magpie')
    const command = bringingIn(campaign, withCopies(arrivals, recordsOf(campaign, arrivals), ['magpie'], true), newId)
    const { chase } = act(system, newGame(openingOf(plan)), { type: 'attempt', command }, seededThrower(1))
    const nameOf = (id) => chase.people.find((person) => person.id === id).name
    const copy = chase.vehicles[1]
    expect([copy.name, copy.hp, nameOf(copy.driver), nameOf(copy.weapons[0].gunner)]).toEqual([
      'Magpie',
      22,
      'Mara Voss',
      'Ilse Brandt',
    ])
    expect(JSON.stringify(chase)).not.toMatch(/"(magpie|mara|teo|ilse)"/)
  })
})

test('a starting speed that the vehicle can no longer reach is dropped, and the rest is kept', () => {
  const plan = changed(ferry, withStart, 'magpie', { speed: 100, secret: true })
  const later = withSubjects(campaign, [withValues(campaign, campaign.vehicles[0], { motorDamaged: true })])
  const { opening, problem } = mendPlan(later, plan)
  expect(problem).toContain('Magpie')
  expect(opening.vehicles.slice(0, 2)).toMatchObject([{ speed: 0, position: 0, secret: true }, { speed: 60 }])
  expect(mendPlan(campaign, plan)).toMatchObject({ plan, problem: null })
})

test('a plan that cannot be mended is left as it is, and says why', () => {
  const plan = { ...ferry, setting: { terrain: 'soup' } }
  const mended = mendPlan(campaign, plan)
  expect(mended.problem).toMatch(/^This encounter cannot open\. Terrain must be/)
  expect([mended.plan, mended.opening.vehicles]).toEqual([plan, []])
})

test('a plan names someone deleted whom it seats, until they are taken out', () => {
  const plan = changed(ferry, withSeat, 'teo', { vehicle: 'magpie', as: 'driver' })
  const after = {
    ...campaign,
    people: campaign.people.map((one) => (one.id === 'teo' ? { ...one, deletedAt: 'now' } : one)),
  }
  expect(deletedFrom(after, plan).map(({ id }) => id)).toEqual(['teo'])
  expect(deletedFrom(after, withoutMember(plan, resolvePlan(after, plan).opening, 'teo'))).toEqual([])
})
