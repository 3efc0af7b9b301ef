import { expect, test } from 'vitest'
import { marksOf } from '../../../app/encounter/accounts'
import { namesIn } from '../../../app/encounter/log'
import { logAsMarkdown, logAsText, roundsOf } from '../../../app/encounter/transcript'
import { turnOrder } from '../../../app/encounter/turn-order'
import { oldSchool } from '../../../app/old-school'
import { dice, drive, endRound, play } from '../old-school/chase'

const initiative = { do: 'rollInitiative', dice: dice('initiative mara 1d6 6', 'initiative otto 1d6 1') }
const active = ({ chase }) => turnOrder(oldSchool, chase).up?.id
const bike = {
  do: 'bringIn',
  vehicles: [{ id: 'bike', maxSpeed: 90, maxHp: 9, speed: 50, driver: 'lio' }],
  people: [{ id: 'lio' }],
}

test('removing the active vehicle passes the turn on, and it comes back as it left', () => {
  const steps = [initiative, { do: 'damage', target: 'coupe', amount: 7 }, { do: 'remove', subject: 'coupe' }]
  expect(active(play({}, ...steps))).toBe('otto')
  const back = play({}, ...steps, { do: 'bringIn', vehicles: [{ id: 'coupe' }] })
  expect(back.coupe).toMatchObject({ hp: 53, driver: 'mara' })
  expect(back.chase.order.map(({ id }) => id)).toEqual(['mara', 'otto'])
})

test('a newcomer comes last in the order and moves once', () => {
  const state = play({}, initiative, drive(40), bike)
  expect(state.chase.order.map(({ id }) => id)).toEqual(['mara', 'otto', 'lio'])
  expect(play({}, initiative, bike, endRound()).bike.position).toBe(500)
  expect(() => play({}, bike, bike)).toThrow('bike is already in the chase.')
})

test('a new driver cannot move a vehicle that has moved', () => {
  const swap = { do: 'seat', person: 'otto', vehicle: 'coupe', as: 'driver' }
  expect(play({}, swap).coupe).toMatchObject({ driver: 'otto', passengers: ['mara'] })
  expect(play({}, swap).van.driver).toBeNull()
  expect(() => play({}, drive(40), swap, drive(40))).toThrow('Step 3: coupe has used its move')
})

test('reordering gives nobody a second turn', () => {
  expect(active(play({}, initiative, { do: 'reorder', actor: 'otto', place: 1 }))).toBe('otto')
  expect(
    active(
      play({}, initiative, drive(40), { do: 'reorder', actor: 'mara', place: 2 }, { do: 'endTurn', actor: 'otto' }),
    ),
  ).toBeUndefined()
})

test('setting a value keeps the rest in step', () => {
  const set = (subject, values) => ({ do: 'set', subject, values })
  expect(play({}, set('coupe', { hp: 0 })).coupe.speed).toBe(0)
  expect(play({}, set('coupe', { position: 1000 }), endRound()).coupe.position).toBe(1400)
  expect(play({}, set('mara', { hp: -12 })).mara.condition).toBe('dead')
  expect(play({}, set('mara', { hp: -12 }), set('mara', { hp: 4 })).mara.condition).toBe('ok')
  expect(() => play({}, set('coupe', { hp: 61 }))).toThrow(
    'Step 1: Vehicle “coupe”: hp cannot be more than the maximum of 60.',
  )
  expect(() => play({}, set('coupe', { id: 'other' }))).toThrow('“id” cannot be set.')
})

test('the log and the service record mark it as the game master’s doing', () => {
  const { game, chase } = play({}, { do: 'set', subject: 'coupe', values: { hp: 12 } })
  expect(logAsText(roundsOf(oldSchool, game))).toBe('Round 1\n  Game master: coupe is changed\n    Hit points: 60 → 12')
  expect(marksOf(oldSchool, game.play.steps[0].events, namesIn(chase))).toEqual([
    { subject: 'coupe', kind: 'change', cause: 'Set by the game master', by: null, field: 'hp', before: 60, after: 12 },
  ])
})

test('the log gives changed fields in words, and a driver by name', () => {
  const values = { ac: 14, maxHp: 70, driver: 'otto' }
  const cast = { mara: { name: 'Mara Voss' }, otto: { name: 'Otto Kemp' } }
  const { game } = play(cast, { do: 'seat', person: 'otto' }, { do: 'set', subject: 'coupe', values })
  const log = logAsText(roundsOf(oldSchool, game))
  expect(log).toMatch(/AC: \d+ → 14\n +Max hit points: 60 → 70\n +Driver: Mara Voss → Otto Kemp$/)
})

test('a name stays text in Markdown', () => {
  const { game } = play({ coupe: { name: '*Killer* <b>' } }, drive(10))
  expect(logAsMarkdown(roundsOf(oldSchool, game))).toContain('- **\\*Killer\\* \\<b\\> drives at 10 mph**')
})

test('only a field that wears is put in the service record', () => {
  const { game, chase } = play({}, { do: 'set', subject: 'coupe', values: { tireDamage: 1, speed: 10 } })
  expect(marksOf(oldSchool, game.play.steps[0].events, namesIn(chase)).map(({ field }) => field)).toEqual([
    'tireDamage',
  ])
})
