import { expect, test } from 'vitest'
import { nextShooter } from '../../../app/cyber-pulp/advice'
import { turnOrder } from '../../../app/encounter/turn-order'
import { parseScript, runScript } from '../../../app/scripts/script'

const d20 = (purpose, by, total) => ({ for: purpose, by, dice: '1d20', total })
const failsToEvade = (vehicle, driver) => ({ do: 'evade', vehicle, dice: [d20('drive', driver, 1)] })

/** The horse has the turn and has failed to evade; the helicopter is next. */
function horsesTurn(pursuerKind, ...steps) {
  const faces = Object.entries({ rider: 20, pilot: 19, hunter: 2 })
  const script = parseScript({
    rules: 'cyber-pulp',
    people: [{ id: 'rider', weapons: [{ damage: '1d6' }] }, { id: 'pilot' }, { id: 'hunter' }],
    vehicles: [
      { id: 'horse', kind: 'horse', side: 'quarry', maxSpeed: 30, driver: 'rider' },
      { id: 'helicopter', kind: 'aircraft', side: 'quarry', maxSpeed: 140, driver: 'pilot' },
      { id: 'pursuer', kind: pursuerKind, maxSpeed: 45, driver: 'hunter' },
    ],
    steps: [
      { do: 'rollInitiative', dice: faces.map(([by, face]) => d20('initiative', by, face)) },
      failsToEvade('horse', 'rider'),
      ...steps,
    ],
  })
  const { chase } = runScript(script, null)
  return turnOrder(script.system, chase).usual.command
}

test('a turn does not open on a shot that would cost a friend their evasion', () => {
  expect(horsesTurn('car')).toEqual({ do: 'evade', vehicle: 'helicopter' })
  expect(horsesTurn('car', failsToEvade('helicopter', 'pilot'))).toMatchObject({ do: 'attack', attacker: 'rider' })
})

test('a turn does not open on a pistol against a tank', () => {
  expect(horsesTurn('tank', failsToEvade('helicopter', 'pilot'))).toEqual({ do: 'endRound' })
})

test('a tank’s gunner shoots before its driver draws a pistol', () => {
  const { opening } = parseScript({
    rules: 'cyber-pulp',
    people: [{ id: 'driver', weapons: [{ damage: '1d6' }] }, { id: 'gunner' }],
    vehicles: [
      {
        id: 'tank',
        kind: 'tank',
        maxSpeed: 45,
        driver: 'driver',
        passengers: ['gunner'],
        weapons: [{ class: 'cannon', gunner: 'gunner' }],
      },
    ],
  })
  expect(nextShooter(opening.people, opening.vehicles[0]).id).toBe('gunner')
})
