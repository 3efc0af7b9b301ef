import { expect, test } from 'vitest'
import { newCampaign } from '../../../../app/campaign/campaign'
import { closeEncounter } from '../../../../app/campaign/closing'
import { ailmentsOf, remediesOf } from '../../../../app/campaign/upkeep/wear'
import { systemOf } from '../../../../app/systems'
import { edited, garage, NOW, played, record } from '../garage'

const repair = (id, remedy, more = {}) => ({ type: 'repair', subjects: [id], remedy, ...more })

test('a repair is recorded with its note, cost and date, and cannot overshoot', () => {
  const dented = edited(garage(), { type: 'setCampaign', date: '3 May' }, repair('magpie', 'damage', { amount: 25 }))
  const mended = edited(dented, repair('magpie', 'hp', { amount: 10, note: 'At Sal’s', cost: 120 }))
  expect(mended.repairs.at(-1)).toMatchObject({
    sequence: 2,
    date: '3 May',
    kind: 'repair',
    changes: [{ field: 'hp', before: 35, after: 45 }],
    note: 'At Sal’s',
    cost: 120,
  })
  expect(() => edited(mended, repair('magpie', 'hp', { amount: 16 }))).toThrow('from 1 to 15')
})

test('the critical save each hour or die, until treated', () => {
  const critical = edited(garage(), repair('kit', 'damage', { amount: 10, rolls: { kit: 12 } }))
  const after = (...edits) => record(edited(critical, ...edits), 'kit')
  expect(after()).toMatchObject({ hp: -2, condition: 'critical' })
  expect(after(repair('kit', 'hour', { rolls: { kit: 12 } })).condition).toBe('critical')
  expect(after(repair('kit', 'hour', { rolls: { kit: 11 } })).condition).toBe('dead')
  expect(() => after(repair('kit', 'hour', { rolls: { kit: 21 } }))).toThrow('cannot show 21')
  expect(after(repair('kit', 'treat')).condition).toBe('unconscious')
  expect(() => after(repair('kit', 'treat'), repair('kit', 'hour'))).toThrow('Kit does not need that')
})

const empty = [{ damage: '1d6', shots: 2, fired: 2 }]
const wreck = { maxSpeed: 90, weapons: empty }
const mishaps = { blownTires: 2, tireDamage: 1, motorDamaged: true, overturned: true }

test.each([
  ['old-school', 'vehicles', { ...wreck, ...mishaps, maxHp: 40, hp: 0 }],
  ['old-school', 'people', { hp: -4, weapons: empty }],
  ['old-school', 'people', { hp: -40 }],
  ['cyber-pulp', 'vehicles', { ...wreck, status: 'crashed' }],
  ['cyber-pulp', 'people', { condition: 'stunned' }],
  ['cyber-pulp', 'people', { hp: -3 }],
  ['cyber-pulp', 'people', { hp: 4, condition: 'dead' }],
])('every condition can be cleared: %s %s %j', (rules, list, values) => {
  const system = systemOf(rules)
  let campaign = edited(newCampaign('Test', rules), { type: 'add', list, record: { id: 'it', ...values } })
  expect(ailmentsOf(system, record(campaign, 'it'))).not.toEqual([])
  for (let job = 0; job < 8; job++) {
    const remedy = remediesOf(system, record(campaign, 'it')).find(({ kind }) => kind === 'repair')
    if (remedy) campaign = edited(campaign, repair('it', remedy.key))
  }
  expect(ailmentsOf(system, record(campaign, 'it'))).toEqual([])
})

test('in Cyber-Pulp a stun and an escape end with the chase, while a crash and spent XP do not', () => {
  const campaign = edited(newCampaign('Test', 'cyber-pulp'), {
    type: 'put',
    label: 'Import',
    people: [{ id: 'vic', xp: 3 }],
    vehicles: [
      { id: 'cab', maxSpeed: 90, driver: 'vic' },
      { id: 'van', maxSpeed: 80 },
    ],
  })
  const set = (subject, values) => ({ do: 'set', subject, values })
  const encounter = played(
    campaign,
    { vehicles: [{ id: 'cab' }, { id: 'van' }, { id: 'bike', extra: { maxSpeed: 99, side: 'quarry' } }] },
    set('vic', { xp: 2, condition: 'stunned' }),
    set('cab', { status: 'crashed' }),
    set('van', { status: 'stopped' }),
    set('bike', { status: 'escaped' }),
  )
  const closed = closeEncounter(campaign, 'one', encounter, { endings: [{ id: 'bike', keep: true, values: {} }] }, NOW)
  expect(closed.vehicles.map(({ status }) => status)).toEqual(['crashed', 'moving', 'moving'])
  expect(record(closed, 'vic')).toMatchObject({ xp: 2, condition: 'ok' })
})

test('a vehicle with several faults is overhauled in one entry', () => {
  const harm = [repair('magpie', 'damage', { amount: 25 }), repair('magpie', 'blowout'), repair('magpie', 'strain')]
  const mended = edited(garage(), ...harm, repair('magpie', 'overhaul', { cost: 400 }))
  expect(record(mended, 'magpie')).toEqual(record(garage(), 'magpie'))
  expect(mended.repairs.at(-1)).toMatchObject({ cause: 'Overhauled', cost: 400, changes: [{}, {}, {}] })
})
