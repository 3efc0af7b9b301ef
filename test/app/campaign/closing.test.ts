import { expect, test } from 'vitest'
import { newCampaign } from '../../../app/campaign/campaign'
import { closeEncounter, reviewLinesOf, whyNotReopen, withReopened } from '../../../app/campaign/closing'
import { encounterMarksOf, historyPage, searchFor } from '../../../app/campaign/history/history'
import { historyQuerySchema } from '../../../app/campaign/history/history-query'
import { hitPointsOverTime } from '../../../app/campaign/history/hit-points'
import { undeleted } from '../../../app/campaign/records'
import { reviewSchema } from '../../../app/campaign/review'
import { damage, edited, garage, NOW, played, record } from './garage'

const cruiser = { id: 'cruiser', extra: { name: 'Cruiser', maxSpeed: 120, maxHp: 50, driver: 'cop', position: 900 } }
const plan = { vehicles: [{ id: 'magpie' }, { id: 'jackal', copy: true }, cruiser], people: [{ id: 'cop', extra: {} }] }
const harpoon = { do: 'attack', attacker: 'kit', weapon: { damage: '1d1' }, from: { owner: 'magpie', slot: 0 } }
const ambush = played(
  garage(),
  plan,
  damage('magpie', 10),
  damage('jackal', 7),
  { do: 'endRound' },
  damage('magpie', 5),
  damage('cruiser', 20),
  { ...harpoon, target: 'jackal', modifier: -100 },
)
const close = (campaign, review = {}) => closeEncounter(campaign, 'ambush', ambush, reviewSchema.parse(review), NOW)
const history = (campaign, query) =>
  historyPage(searchFor(campaign, historyQuerySchema.parse(query)), () => encounterMarksOf('old-school', ambush.play))
const keep = { endings: ['cruiser', 'cop'].map((id) => ({ id, keep: true })) }

test('closing writes condition alone, and nothing of a copy or an extra', () => {
  const rearmed = [{ damage: '1d4', shots: 9 }, ...record(garage(), 'magpie').weapons]
  const renamed = edited(garage(), {
    type: 'patch',
    list: 'vehicles',
    id: 'magpie',
    values: { name: 'Crow', weapons: rearmed },
  })
  const closed = close(renamed, { date: '4 May' })
  expect(closed.vehicles).toMatchObject([{ name: 'Crow', hp: 45, weapons: [{ fired: 0 }, { fired: 1 }] }, { hp: 40 }])
  expect(closed).toMatchObject({ date: '4 May', closed: [{ date: '4 May', rounds: 2 }] })
})

test('damage that reached the garage from outside during the chase counts as well', () => {
  const byHand = edited(garage(), { type: 'patch', list: 'vehicles', id: 'magpie', values: { hp: 52, blownTires: 1 } })
  expect(record(close(byHand), 'magpie')).toMatchObject({ hp: 37, blownTires: 1 })
})

test('a kept vehicle joins the garage with its driver and its past, once however often it is closed', () => {
  const closed = close(withReopened(close(garage(), keep), 'ambush', NOW), keep)
  expect(closed.vehicles).toHaveLength(3)
  expect(closed.vehicles[2]).toMatchObject({ name: 'Cruiser', hp: 30, position: 0, deletedAt: null })
  expect(closed.vehicles[2].driver).toBe(closed.people[3].id)
  expect(history(closed, { subject: closed.vehicles[2].id }).entries).toMatchObject([{ change: { after: 30 } }])
})

test('reopening takes back what closing wrote, until the condition changes again', () => {
  const closed = close(garage(), keep)
  expect(whyNotReopen(closed, [], 'ambush')).toBeNull()
  expect(undeleted(withReopened(closed, 'ambush', NOW).vehicles)).toEqual(garage().vehicles)
  const repaired = edited(closed, { type: 'repair', subjects: ['magpie'], remedy: 'hp' })
  expect(whyNotReopen(repaired, [], 'ambush')).toBe('The condition of Magpie has changed since this encounter ended.')
})

const repaired = edited(close(garage(), { endings: [{ id: 'magpie', values: { hp: 44 } }] }), {
  type: 'repair',
  subjects: ['magpie'],
  remedy: 'hp',
  note: 'Chez Zoë',
})

test('a service record runs newest first, from the repair back to the first hit', () => {
  const lines = history(repaired, { subject: 'magpie' }).entries
  expect(lines.map(({ cause, change, encounter }) => [cause, change.before, change.after, encounter?.round])).toEqual([
    ['Repaired', 44, 60, undefined],
    ['When the chase ended', 45, 44, null],
    ['Pothole', 50, 45, 2],
    ['Pothole', 60, 50, 1],
  ])
  expect(hitPointsOverTime(repaired, 'magpie')).toMatchObject([
    { label: 'Ambush', before: 60, after: 44 },
    { label: 'Repaired', before: 44, after: 60 },
  ])
})

test('history filters, and what befell a copy is not its original’s', () => {
  expect(history(repaired, { text: 'zoe' }).entries).toMatchObject([{ cause: 'Repaired' }])
  expect(history(repaired, { kind: 'hit', encounter: 'ambush' }).entries).toHaveLength(4)
  expect(history(repaired, { subject: 'jackal' }).entries).toEqual([])
})

test.each([1, 2, 4])('pages of %i add up to the whole history', (limit) => {
  const pages = [history(repaired, { limit })]
  while (pages.at(-1).next) pages.push(history(repaired, { limit, from: pages.at(-1).next }))
  expect(pages).toHaveLength(Math.ceil(6 / limit))
  expect(pages.flatMap(({ entries }) => entries)).toEqual(history(repaired, {}).entries)
})

test('damage that no longer fits the garage’s record is refused in words', () => {
  const flat = played(
    garage(),
    { vehicles: [{ id: 'magpie' }] },
    { do: 'set', subject: 'magpie', values: { blownTires: 3 } },
  )
  const refitted = edited(garage(), { type: 'patch', list: 'vehicles', id: 'magpie', values: { tireCount: 2 } })
  expect(() => closeEncounter(refitted, 'flat', flat, reviewSchema.parse({}), NOW)).toThrow(
    'Magpie: Blown tires cannot be more than the 2 that it has.',
  )
})

test('ending a reopened chase starts from the ticks and corrections of the last review', () => {
  const endings = [
    { id: 'cruiser', keep: true },
    { id: 'magpie', values: { hp: 50, 'fired:Harpoon': 2 } },
  ]
  const first = close(garage(), { endings })
  const reopened = withReopened(first, 'ambush', NOW)
  expect(close(reopened)).toMatchObject({ vehicles: first.vehicles, reopened: [] })
  const playedOn = played(garage(), plan, ...ambush.play.steps.map(({ command }) => command), damage('magpie', 1))
  const later = closeEncounter(reopened, 'ambush', playedOn, { endings: [] }, NOW)
  expect(record(later, 'magpie')).toMatchObject({ hp: 44, weapons: [{ fired: 2 }] })
})

const magpie = (values) => ({ type: 'patch', list: 'vehicles', id: 'magpie', values })

test('shots stay with their weapon when it is renamed and moved during the chase', () => {
  const [gun] = record(garage(), 'magpie').weapons
  const refitted = edited(
    garage(),
    magpie({
      weapons: [
        { ...gun, id: '' },
        { ...gun, name: 'Old Faithful' },
      ],
    }),
  )
  const closed = close(refitted)
  expect(record(closed, 'magpie').weapons.map(({ fired }) => fired)).toEqual([0, 1])
  expect(closed.closed[0].outcomes[0].changes.at(-1).field).toBe('fired:Old Faithful')
  expect(record(withReopened(closed, 'ambush', NOW), 'magpie')).toEqual(record(refitted, 'magpie'))
})

test('changes to a vehicle after its first chase gather in one upgrade until it has a cost', () => {
  expect(edited(garage(), magpie({ maxSpeed: 110 })).repairs).toEqual([])
  const veteran = close(garage())
  const [gun] = record(veteran, 'magpie').weapons
  const added = { id: 'new', damage: '1d6' }
  const refitted = edited(
    veteran,
    ...[{ maxSpeed: 11 }, { maxSpeed: 110 }, { ac: 14 }, { ac: 10 }, { name: 'Crow' }].map(magpie),
    magpie({ weapons: [gun, added] }),
    magpie({ weapons: [gun, { ...added, damage: '3d6' }] }),
    magpie({ weapons: [gun, { ...added, damage: '3d6', name: 'Flamer' }] }),
  )
  expect(history(refitted, { kind: 'upgrade' }).entries.map(({ change }) => change)).toEqual([
    { field: 'maxSpeed', before: 100, after: 110 },
    { field: 'mounted:Flamer', weapon: 'new', before: false, after: true },
  ])
  expect(whyNotReopen(refitted, [], 'ambush')).toBeNull()
  const undone = magpie({ maxSpeed: 100, weapons: [gun] })
  expect(edited(refitted, undone).repairs).toEqual([])
  const paid = edited(refitted, { type: 'setCost', id: refitted.repairs[0].id, cost: 900, paidBy: null }, undone)
  expect(paid.repairs.map(({ cost }) => cost)).toEqual([900, null])
})

test('the XP filter finds XP that was set on a person’s page', () => {
  const campaign = edited(
    newCampaign('Test', 'cyber-pulp'),
    { type: 'add', list: 'people', record: { id: 'vic' } },
    { type: 'patch', list: 'people', id: 'vic', values: { xp: 3, hp: 4 } },
  )
  expect(history(campaign, { kind: 'xp' }).entries.map(({ change }) => change.after)).toEqual([3])
})

test('the review knows a gang’s members, also one who has boarded', () => {
  const bike = { id: 'bike', extra: { maxSpeed: 90, maxHp: 9, driver: 'raider' }, values: { gang: 'g' } }
  const raid = {
    vehicles: [{ id: 'magpie' }, bike],
    people: [{ id: 'raider', extra: {} }],
    setting: { gangs: [{ id: 'g', name: 'Raiders' }] },
  }
  const encounter = played(garage(), raid, { do: 'seat', person: 'raider', vehicle: 'magpie' })
  const gangs = reviewLinesOf(garage(), 'raid', encounter).map(({ subject, gang }) => [subject.id, gang])
  expect(Object.fromEntries(gangs)).toEqual({ magpie: null, mara: null, kit: null, bike: 'Raiders', raider: 'Raiders' })
})

test('the summary says how the chase ended, also before a round has judged it', () => {
  const chase = { vehicles: [{ id: 'magpie', values: { side: 'quarry' } }, { id: 'jackal' }] }
  const resultAfter = (amount) =>
    closeEncounter(garage(), 'one', played(garage(), chase, damage('magpie', amount)), { endings: [] }, NOW).closed[0]
      .result
  expect([1, 60].map(resultAfter)).toEqual([null, 'Magpie is stopped'])
})
