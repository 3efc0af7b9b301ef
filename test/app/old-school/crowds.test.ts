import { expect, test } from 'vitest'
import { seededThrower } from '../../../app/dice/seeded'
import { passOf } from '../../../app/encounter/turns'
import { parseScript, runScript } from '../../../app/scripts/script'

function bus(passengers: number, ...steps) {
  const riders = Array.from({ length: passengers }, (_, n) => `rider${n}`)
  const script = parseScript({
    rules: 'old-school',
    people: [
      { id: 'otto' },
      { id: 'guard', weapons: [{ damage: '1d6' }] },
      { id: 'gunner' },
      ...riders.map((id) => ({ id, dex: 18 })),
    ],
    vehicles: [
      {
        id: 'bus',
        maxSpeed: 60,
        maxHp: 90,
        driver: 'otto',
        passengers: ['guard', 'gunner', ...riders],
        weapons: [{ damage: '2d6', gunner: 'gunner' }],
      },
    ],
    steps: [{ do: 'rollInitiative' }, ...steps],
  })
  const { chase } = runScript(script, seededThrower(1))
  const actors = script.system.actors(chase)
  return { chase, actors, active: actors.find(({ done, out }) => !done && !out) }
}

const namesOf = ({ actors }) => actors.map(({ name }) => name).sort()

test('thirty unarmed passengers share one row and one pass, and the armed keep their turns', () => {
  const { chase, active } = bus(30)
  expect(namesOf(bus(30))).toEqual(['30 passengers', 'guard', 'gunner', 'otto'])
  expect(active.name).toBe('30 passengers')
  const { actors } = bus(30, passOf(chase, active))
  expect(actors.filter(({ done }) => done).map(({ name }) => name)).toEqual(['30 passengers'])
})

test('a carload of unarmed friends is no crowd', () => {
  expect(bus(4).actors).toHaveLength(7)
})

test('a crowd counts those who can act, and whoever takes the wheel leaves it', () => {
  const after = bus(30, { do: 'damage', target: 'rider0', amount: 99 }, { do: 'takeWheel', person: 'rider1' })
  expect(namesOf(after)).toEqual(['29 passengers', 'guard', 'gunner', 'rider1'])
})

test('those who get out are a crowd of their own', () => {
  const leaving = Array.from({ length: 5 }, (_, n) => ({ do: 'seat', person: `rider${n}` }))
  expect(namesOf(bus(30, ...leaving))).toEqual(['25 passengers', '5 bystanders', 'guard', 'gunner', 'otto'])
})
