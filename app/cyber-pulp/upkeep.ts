import {
  type Ailment,
  type Care,
  DIE_OFF_SCREEN,
  loseHp,
  type Remedy,
  regainHp,
  remedy,
  revive,
  type Upkeep,
  whichApply,
} from '../rule-set/upkeep'
import { conditionAt } from './rules/condition'
import type { Person, Vehicle } from './schema'

const vehicle: Care<Vehicle> = {
  // Stopped, hidden and escaped end with the chase.
  wear: ({ status }) => ({ status: status === 'crashed' ? status : 'moving' }),
  wearsOff: () => ({}),
  ailments: (ride) => whichApply<Ailment>([ride.status === 'crashed', { text: 'Crashed', tone: 'harm' }]),
  priced: { rebuild: 'Rebuilding a vehicle' },
  remedies: ({ status }) => [
    status === 'crashed'
      ? remedy('rebuild', 'Rebuild or replace', 'Back on the road', { status: 'moving' })
      : remedy('crash', 'It crashed', 'Crashed off-screen', { status: 'crashed' }, 'crash'),
  ],
}

/** A stun or a knock-out lasts a turn at most. Only hit points keep a person down for longer. */
function comesRound({ hp, condition }: Person): Person['condition'] {
  return condition === 'dead' ? condition : conditionAt(hp)
}

function personRemedies(patient: Person): Remedy[] {
  const { hp, maxHp, condition } = patient
  if (condition === 'dead') return [revive(patient)]
  return whichApply(
    [comesRound(patient) !== condition, remedy('wake', 'Bring round', 'Came round', { condition: 'ok' })],
    [hp < maxHp, regainHp(patient, 'Heal', 'Healed')],
    [true, loseHp(patient, 'injury', 'Hurt off-screen')],
    [true, DIE_OFF_SCREEN],
  )
}

const person: Care<Person> = {
  wear: ({ hp, xp, condition }) => ({ hp, xp, condition }),
  wearsOff: (patient) => ({ condition: comesRound(patient) }),
  ailments: ({ hp, maxHp, condition }) =>
    whichApply<Ailment>(
      [condition === 'dead', { text: 'Dead', tone: 'harm' }],
      [condition === 'unconscious', { text: 'Unconscious', tone: 'harm' }],
      [condition === 'stunned', { text: 'Stunned', tone: 'spin' }],
      [condition === 'ok' && hp < maxHp, { text: 'Hurt', tone: 'spin' }],
    ),
  remedies: personRemedies,
  priced: { hp: 'Healing, a hit point' },
}

export const upkeep: Upkeep<Vehicle, Person> = { vehicle, person, figures: ['maxSpeed', 'kind', 'seats'] }
