import { expect, test } from 'vitest'
import { applyEdit } from '../../../app/campaign/apply'
import { parseCampaign } from '../../../app/campaign/campaign'
import { deltaBetween, withDelta } from '../../../app/campaign/delta'
import { planSchema, resolvePlan } from '../../../app/campaign/planning/plan'
import { Refusal } from '../../../app/input/refusal'
import { luckFrom } from '../random-chases'
import { edited, garage, NOW, record } from './garage'

const patch = (id, values, list = 'vehicles') => ({ type: 'patch', list, id, values })

test('a bad value is refused by name', () => {
  expect(() => edited(garage(), patch('magpie', { maxSpeed: 0 }))).toThrow(/^Magpie: maxSpeed must be a whole number/)
  expect(() => edited(garage(), { type: 'add', list: 'people', record: { id: 'magpie' } })).toThrow('share an id')
  expect(() => edited(garage(), { type: 'add', list: 'people', record: { id: 'kit' } })).toThrow('added already')
})

test('hit points follow a new maximum, and only a change of condition goes into the service record', () => {
  const bigger = edited(garage(), patch('magpie', { maxHp: 80 }))
  expect([record(bigger, 'magpie').hp, bigger.repairs]).toEqual([80, []])
  const dented = edited(bigger, patch('magpie', { hp: 50 }), patch('magpie', { maxHp: 90 }))
  expect(record(dented, 'magpie').hp).toBe(50)
  expect(dented.repairs).toMatchObject([{ subject: 'magpie', changes: [{ field: 'hp', before: 80, after: 50 }] }])
  expect(record(edited(dented, patch('magpie', { maxHp: 30 })), 'magpie').hp).toBe(30)
})

test('seating someone takes them out of their other vehicle and off its gun', () => {
  const moved = edited(garage(), { type: 'seat', person: 'kit', vehicle: 'jackal', as: 'driver' })
  expect(record(moved, 'jackal')).toMatchObject({ driver: 'kit', passengers: ['rook'] })
  expect(record(moved, 'magpie')).toMatchObject({ driver: 'mara', passengers: [], weapons: [{ gunner: null }] })
})

test('a crew is seated by role', () => {
  const members = [{ person: 'mara' }, { person: 'kit', role: 'driver' }, { person: 'rook', role: 'gunner' }]
  const crew = { type: 'add', list: 'crews', record: { id: 'crew', name: 'Rats', members } }
  const seated = edited(garage(), crew, { type: 'seatCrew', crew: 'crew', vehicle: 'magpie' })
  expect(record(seated, 'magpie')).toMatchObject({
    driver: 'kit',
    passengers: ['mara', 'rook'],
    weapons: [{ gunner: 'rook' }],
  })
  expect(record(seated, 'jackal').driver).toBeNull()
})

test('a deleted driver leaves their seat and any plan, and can be brought back', () => {
  const deleted = edited(garage(), { type: 'delete', list: 'people', id: 'mara' })
  expect([record(deleted, 'mara').deletedAt, record(deleted, 'magpie').driver]).toEqual([NOW, null])
  const plan = planSchema.parse({ vehicles: [{ id: 'magpie', seats: { driver: 'mara', passengers: ['kit'] } }] })
  expect(resolvePlan(deleted, plan).opening.people.map(({ id }) => id)).toEqual(['kit'])
  expect(record(edited(deleted, { type: 'restore', list: 'people', id: 'mara' }), 'mara').deletedAt).toBeNull()
})

test('a duplicate shares nothing with its source', () => {
  const twice = edited(
    garage(),
    { type: 'duplicate', list: 'vehicles', id: 'magpie', newId: 'second' },
    { type: 'duplicate', list: 'vehicles', id: 'second', newId: 'third' },
  )
  expect(record(twice, 'second')).toMatchObject({ name: 'Magpie 2', driver: null, weapons: [{ gunner: null }] })
  expect(record(twice, 'third').name).toBe('Magpie 3')
  expect(record(twice, 'magpie')).toEqual(record(garage(), 'magpie'))
})

test('a plan overrides its records, and a seat that it gives wins over a usual one', () => {
  const plan = planSchema.parse({
    vehicles: [
      { id: 'magpie', copy: true, values: { side: 'quarry', speed: 50 } },
      { id: 'cruiser', extra: { maxSpeed: 120, maxHp: 50 }, seats: { driver: 'kit', passengers: ['cop'] } },
    ],
    people: [{ id: 'cop', extra: { name: 'Officer' } }, { id: 'rook' }],
    setting: { road: -2 },
  })
  const { opening, guests } = resolvePlan(garage(), plan)
  expect(opening).toMatchObject({
    road: -2,
    vehicles: [
      { id: 'magpie', side: 'quarry', speed: 50, driver: 'mara', passengers: [] },
      { id: 'cruiser', driver: 'kit', passengers: ['cop'] },
    ],
    people: [{ id: 'mara' }, { id: 'kit' }, { name: 'Officer' }, { id: 'rook' }],
  })
  expect(guests).toEqual(['magpie', 'mara', 'cruiser', 'cop'])
})

test.each([1, 2, 3, 4, 5])('random edits from seed %i stay valid, and a delta makes or undoes each', (seed) => {
  const luck = luckFrom(seed)
  let campaign = garage()
  let made = 0
  for (let undoOrRedo = 0; undoOrRedo < 60; undoOrRedo++) {
    const [vehicle, person] = [luck.pick(campaign.vehicles).id, luck.pick(campaign.people).id]
    const which = luck.pick([
      { list: 'vehicles', id: vehicle },
      { list: 'people', id: person },
    ])
    const edit = luck.pick([
      { type: luck.pick(['delete', 'restore']), ...which },
      { type: 'duplicate', ...which, newId: `copy-${undoOrRedo}` },
      patch(vehicle, { driver: person }),
      { type: 'seat', person, vehicle: luck.pick([vehicle, null]), as: luck.pick(['driver', 'passenger']), weapon: 0 },
      { type: 'repair', subjects: [which.id], remedy: luck.pick(['damage', 'hp', 'revive']), amount: 4 },
    ])
    const before = campaign
    try {
      campaign = applyEdit(before, edit, { now: NOW, thrower: luck.thrower }).campaign
      made++
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal)
    }
    expect(parseCampaign(JSON.parse(JSON.stringify(campaign)))).toEqual(campaign)
    expect(withDelta(before, deltaBetween(before, campaign))).toEqual(campaign)
    expect(withDelta(campaign, deltaBetween(campaign, before))).toEqual(before)
    const seated = campaign.vehicles.flatMap(({ driver, passengers }) => [driver, ...passengers]).filter(Boolean)
    expect(new Set(seated).size).toBe(seated.length)
    expect(seated.filter((id) => record(campaign, id).deletedAt)).toEqual([])
  }
  expect(made).toBeGreaterThan(20)
})

test('changing one house rule keeps the others', () => {
  const set = (rulings) => ({ type: 'setRulings', rulings })
  const { rulings } = edited(garage(), set({ rounding: 'up' }), set({ wreck: 'lose-control' }))
  expect(rulings).toMatchObject({ rounding: 'up', wreck: 'lose-control' })
})
