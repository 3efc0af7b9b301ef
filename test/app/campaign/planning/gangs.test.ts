import { describe, expect, test } from 'vitest'
import { newCampaign } from '../../../../app/campaign/campaign'
import { withArrivals, withoutMember } from '../../../../app/campaign/planning/casting'
import {
  templateOf,
  vehiclesOf,
  withFiguresForAll,
  withGangSize,
  withGangStart,
} from '../../../../app/campaign/planning/gangs'
import {
  arrivalsOf,
  newcomersFor,
  stockOf,
  usualGangChoices,
  usualJoining,
} from '../../../../app/campaign/planning/newcomers'
import { planSchema, resolvePlan } from '../../../../app/campaign/planning/plan'
import { wholeCast, withEnding, withSetting } from '../../../../app/campaign/planning/scenario'
import { readDetails, readWanted } from '../../../../app/campaign/planning/typed-newcomers'
import { seededThrower } from '../../../../app/dice/seeded'
import { arrival, endingFor } from '../../../../app/old-school/arrival'
import { systemOf } from '../../../../app/systems'

const system = systemOf('old-school')
const library = await system.library()
const empty = newCampaign('Test', 'old-school')
let ids = 0
const newId = () => `new-${++ids}`
const openingOf = (plan) => resolvePlan(empty, plan).opening
const castOf = (plan) => wholeCast(plan, openingOf(plan))
const names = (things) => things.map(({ name }) => name)

const rig = {
  id: 'rig',
  extra: { name: 'The Rig', maxSpeed: 70, maxHp: 90, side: 'quarry', speed: 50, position: 300, driver: 'mara' },
}
const escort = { id: 'escort', extra: { name: 'Escort', maxSpeed: 90, maxHp: 40, side: 'quarry' } }
const convoy = planSchema.parse({ vehicles: [escort, rig], people: [{ id: 'mara', extra: { player: true } }] })

function joined(plan, name, joining, campaign = empty) {
  const chase = castOf(plan)
  const newcomer = newcomersFor(campaign, library, chase).find((one) => one.name === name)
  const stage = { chase, campaign, library, arrival, newId, thrower: seededThrower(3) }
  const gang = joining.gang && { gang: { ...usualGangChoices(newcomer), ...joining.gang } }
  return withArrivals(
    plan,
    arrivalsOf(stage, newcomer, { ...usualJoining(campaign, chase, newcomer), ...joining, ...gang }),
  )
}

function typed(text) {
  const { details, ...order } = readWanted(text)
  const stock = { ...stockOf(empty, library), orders: system.tactics.choices, chase: castOf(convoy) }
  return { ...order, ...readDetails(details, stock) }
}

describe('a gang typed in one line', () => {
  test('has its vehicles, people, weapon and target', () => {
    expect(typed('6 dirt bikes, raiders, crossbows, harass the Rig')).toMatchObject({
      count: 6,
      sought: 'dirt bik',
      crew: { name: 'Road raider' },
      weapon: { name: 'Crossbow' },
      target: 'rig',
      unread: [],
    })
  })

  test.each([
    ['ram the escort', { order: 'ram', target: 'escort' }],
    ['Crossbows, Irons', { weapon: { name: 'Crossbow' }, name: 'Irons' }],
    ['shoot the tires', { order: 'shoot-tires' }],
    ['shoot to kill', { order: 'shoot-to-kill' }],
    ['hang back, Dust Dogs, angry', { order: 'hang-back', name: 'Dust Dogs', unread: ['angry'] }],
  ])('reads “%s”', (details, read) => expect(typed(`4 jeeps, ${details}`)).toMatchObject(read))
})

describe('a gang in the cast', () => {
  const { crew, weapon } = typed('1 x, raiders, crossbows')
  const wasps = joined(convoy, 'Dirt bike', {
    count: 3,
    gang: { name: 'Wasps', crew, weapon, order: 'ram', target: 'rig' },
  })
  const [gang] = castOf(wasps).gangs
  const members = (plan) => vehiclesOf(castOf(plan), gang.id)

  test('starts level, numbered and armed alike', () => {
    const { people } = openingOf(wasps)
    expect(members(wasps).map(({ name, position }) => [name, position])).toEqual([
      ['Wasp 1', -300],
      ['Wasp 2', -300],
      ['Wasp 3', -300],
    ])
    expect(people.slice(1).map(({ name, weapons }) => `${name}: ${names(weapons)}`)).toEqual(
      [1, 2, 3].map((n) => `Road raider ${n}: Crossbow`),
    )
  })

  test('grows with the start and the cue of its last, and shrinks from the end', () => {
    const moved = withGangStart(wasps, castOf(wasps), gang.id, { position: -500 })
    const cued = withSetting(moved, {
      cues: [{ id: 'wave', when: { round: 2 }, arrive: members(moved).map(({ id }) => id) }],
    })
    const grown = withGangSize(system, cued, castOf(cued), gang, 5, newId)
    expect(openingOf(grown).waiting.vehicles.map(({ name, position }) => `${name} ${position}`)).toEqual(
      [1, 2, 3, 4, 5].map((n) => `Wasp ${n} -500`),
    )
    const shrunk = openingOf(withGangSize(system, grown, castOf(grown), gang, 1, newId))
    expect([names(shrunk.waiting.vehicles), names(shrunk.waiting.people), shrunk.cues[0].arrive.length]).toEqual([
      ['Wasp 1'],
      ['Road raider 1'],
      1,
    ])
  })

  test('gives a new member the gunner’s seat that the others have', () => {
    const pairs = joined(convoy, 'Dirt bike', { count: 2, aboard: 2, gang: { name: 'Pairs' } })
    const [{ id }] = castOf(pairs).gangs
    const bikes = vehiclesOf(castOf(pairs), id)
    const weapons = [{ name: 'Lance', damage: '2d6', gunner: bikes[0].driver }]
    const armed = withFiguresForAll(pairs, castOf(pairs), bikes, { weapons })
    const grown = castOf(withGangSize(system, armed, castOf(armed), castOf(armed).gangs[0], 3, newId))
    const riders = vehiclesOf(grown, id)
    expect(riders.map(({ weapons: [lance], driver }) => lance.gunner === driver)).toEqual([true, true, true])
  })

  test('is changed as one, each keeping its number and its own gunner', () => {
    const [first] = members(wasps)
    const values = { name: 'Hornet', maxHp: 33, weapons: [{ name: 'Lance', damage: '2d6', gunner: first.driver }] }
    const changed = members(withFiguresForAll(wasps, castOf(wasps), members(wasps), values))
    expect(changed.map(({ name, maxHp, weapons, driver }) => [name, maxHp, weapons[0].gunner === driver])).toEqual(
      [1, 2, 3].map((n) => [`Hornet ${n}`, 33, true]),
    )
  })

  test('comes back from a template', () => {
    const { name, ...values } = JSON.parse(JSON.stringify(templateOf(system, castOf(wasps), gang)))
    const campaign = { ...empty, presets: [{ id: 'kept', kind: 'gang', name, values }] }
    const { vehicles, gangs, people } = openingOf(joined(convoy, 'Wasps', {}, campaign))
    expect([names(vehicles.slice(2)), gangs[0].order, names(people.at(-1).weapons)]).toEqual([
      ['Wasp 1', 'Wasp 2', 'Wasp 3'],
      'ram',
      ['Crossbow'],
    ])
  })

  test('loses its target, and the chase its prize, when that vehicle is taken out', () => {
    const { gangs, ending } = openingOf(withoutMember(withEnding(wasps, { prize: 'rig' }), castOf(wasps), 'rig'))
    expect([gangs[0].target, ending.prize]).toEqual([null, 'escort'])
  })
})

describe('the ending', () => {
  test('has the players’ vehicle as its prize unless another, or every quarry, is chosen', () => {
    const prizeWith = (values) => openingOf(withEnding(convoy, values)).ending.prize
    expect([prizeWith({}), prizeWith({ prize: 'escort' }), prizeWith({ prize: null })]).toEqual(['rig', 'escort', null])
  })

  test('of a race lies past everything on the road', () => {
    const opening = openingOf(withSetting(convoy, { obstacles: [{ id: 'wall', position: 9_000 }] }))
    expect(endingFor(opening, 'race')).toEqual({ finish: 9_300, gap: null, rounds: null, race: true })
  })
})

test('of six library cars that open a cast the first is the quarry, and all keep a speed of 0', () => {
  const { vehicles } = openingOf(joined(planSchema.parse({}), 'Sedan', { count: 6, start: { speed: 0 } }))
  expect(vehicles.map(({ side, speed }) => `${side} ${speed}`)).toEqual(['quarry 0', ...Array(5).fill('pursuer 0')])
})
