import { expect, test } from 'vitest'
import { copyOf, Snapshot } from '../../../app/analysis/snapshot'
import { luckFrom } from '../random-chases'

const burning = (rounds) => ({ name: 'Burning', rounds })
const opening = () => ({ hp: 5, note: '1', effects: [burning(3)], met: ['a'], seat: { outside: false } })

const EDITS = [
  (one, luck) => (one.hp = luck.between(4, 5)),
  (one, luck) => (one.note = luck.pick([1, '1', null, 'null', '1;2=1'])),
  (one, luck) => Object.assign(one.effects[0] ?? {}, { rounds: luck.between(2, 3) }),
  (one, luck) => (one.effects = [burning(luck.between(1, 3))]),
  (one) => one.effects.pop(),
  (one, luck) => one.met.push(luck.pick(['b', 'b,c', 'c'])),
  (one) => (one.seat.outside = true),
  (one) => (one.seat.belt = true),
  (one) => delete one.note,
]

test('states that differ at any depth never share a key, and each can be put back', () => {
  const subject = opening()
  const snapshot = new Snapshot(subject)
  const seen = new Map()
  for (let seed = 0; seed < 2_000; seed++) {
    const luck = luckFrom(seed)
    for (let edits = luck.between(0, 4); edits > 0; edits--) luck.pick(EDITS)(subject, luck)
    const key = snapshot.differences()
    if (!seen.has(key)) seen.set(key, copyOf(subject))
    expect(subject, `seed ${seed}`).toEqual(seen.get(key))
    snapshot.restore()
    expect(JSON.stringify(subject), `seed ${seed}`).toBe(JSON.stringify(opening()))
  }
  expect(seen.size).toBeGreaterThan(200)
})
