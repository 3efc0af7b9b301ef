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
})

test('a slip in the maximum heals nothing', () => {
  const dented = edited(garage(), patch('magpie', { maxHp: 44 }), patch('magpie', { hp: 15 }))
  for (const maxHp of [4, 15]) expect(() => edited(dented, patch('magpie', { maxHp }))).toThrow('Keep it above 15')
  expect(record(edited(dented, patch('magpie', { maxHp: 16 }), patch('magpie', { maxHp: 45 })), 'magpie').hp).toBe(15)
  const both = edited(dented, patch('magpie', { maxHp: 45, hp: 45 }))
  expect(both.repairs.at(-1).changes).toEqual([{ field: 'hp', before: 15, after: 45 }])
})

const members = [
  { person: 'mara', role: 'driver' },
  { person: 'kit', role: 'gunner' },
]
const crewed = () => edited(garage(), { type: 'add', list: 'crews', record: { id: 'crew', name: 'Rats', members } })

test.each([
  ['people', 'mara'],
  ['people', 'kit'],
  ['vehicles', 'magpie'],
])('bringing back restores crew, seat and gun: %s %s', (list, id) => {
  expect(edited(crewed(), { type: 'delete', list, id }, { type: 'restore', list, id })).toEqual(crewed())
})

test('a wheel that has been taken meanwhile stays taken', () => {
  const mara = { list: 'people', id: 'mara' }
  const taken = { type: 'seat', person: 'rook', vehicle: 'magpie', as: 'driver' }
  const back = edited(crewed(), { type: 'delete', ...mara }, taken, { type: 'restore', ...mara })
  expect(record(back, 'magpie')).toMatchObject({ driver: 'rook', passengers: ['kit'] })
  expect(record(back, 'crew').members).toEqual(members)
})

test('a dead driver does not take the wheel', () => {
  const dead = edited(crewed(), patch('mara', { condition: 'dead' }, 'people'))
  const seated = edited(dead, { type: 'seatCrew', crew: 'crew', vehicle: 'jackal' })
  expect(record(seated, 'jackal')).toMatchObject({ driver: null, passengers: ['kit'] })
  expect(() => edited(dead, { type: 'seat', person: 'mara', vehicle: 'jackal', as: 'driver' })).toThrow('Mara is dead')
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
      {
        type: 'seat',
        person,
        vehicle: luck.pick([vehicle, null]),
        as: luck.pick(['driver', 'passenger']),
        weapon: 'Harpoon',
      },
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
    const undone = withDelta(campaign, deltaBetween(campaign, before))
    expect({ ...undone, vacancies: new Set(undone.vacancies) }).toEqual({
      ...before,
      vacancies: new Set(before.vacancies),
    })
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
