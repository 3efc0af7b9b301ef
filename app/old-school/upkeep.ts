import { type Ailment, type Care, HOUR, type Remedy, remedy, type Upkeep, whichApply } from '../campaign/upkeep'
import { LIMITS } from '../limits'
import { count } from '../words'
import type { Command } from './commands'
import { isBattered, isDisabled } from './rules/vehicle'
import type { Person, Vehicle } from './schema'

const byTheRules = (command: Command): { command: Command } => ({ command })

function restoreHp({ id, hp, maxHp }: Vehicle | Person, label: string, cause: string): Remedy {
  return {
    key: 'hp',
    label,
    cause,
    kind: 'repair',
    amount: { label: 'Hit points', most: maxHp - hp, usual: maxHp - hp },
    effect: (amount) => byTheRules({ do: 'heal', target: id, amount }),
  }
}

function takeDamage({ id }: Vehicle | Person, kind: Remedy['kind'], cause: string): Remedy {
  return {
    key: 'damage',
    label: 'Record damage',
    cause,
    kind,
    amount: { label: 'Hit points lost', most: LIMITS.hp, usual: 1 },
    effect: (amount) => byTheRules({ do: 'damage', target: id, amount }),
  }
}

function changeTires({ blownTires }: Vehicle): Remedy {
  return {
    key: 'tires',
    label: 'Change tires',
    cause: 'Tires changed',
    kind: 'repair',
    amount: { label: 'Tires', most: blownTires, usual: blownTires },
    effect: (amount) => ({ values: { blownTires: blownTires - amount } }),
  }
}

const vehicle: Care<Vehicle> = {
  condition: ({ hp, blownTires, tireDamage, motorDamaged, overturned }) => ({
    hp,
    blownTires,
    tireDamage,
    motorDamaged,
    overturned,
  }),
  wearsOff: () => ({}),
  ailments: (car) =>
    whichApply<Ailment>(
      [isDisabled(car), { text: 'Disabled', tone: 'harm' }],
      [car.overturned, { text: 'Overturned', tone: 'harm' }],
      [isBattered(car) && !isDisabled(car), { text: 'Battered', tone: 'spin' }],
      [car.motorDamaged, { text: 'Motor damaged', tone: 'spin' }],
      [car.blownTires > 0, { text: count(car.blownTires, 'blown tire'), tone: 'spin' }],
      [car.tireDamage > 0, { text: 'Tire nicked', tone: 'skid' }],
    ),
  remedies: (car) =>
    whichApply(
      [car.hp < car.maxHp, restoreHp(car, 'Repair bodywork', 'Repaired')],
      [car.blownTires > 0, changeTires(car)],
      [car.tireDamage > 0, remedy('patch', 'Patch the tire', 'Tire patched', { tireDamage: 0 })],
      [car.motorDamaged, remedy('motor', 'Fix the motor', 'Motor fixed', { motorDamaged: false })],
      [car.overturned, remedy('right', 'Right it', 'Righted', { overturned: false })],
      [!isDisabled(car), takeDamage(car, 'hit', 'Damaged off-screen')],
    ),
}

function personRemedies(patient: Person): Remedy[] {
  const { id, hp, maxHp, condition, deathSave } = patient
  if (condition === 'dead') return [remedy('revive', 'Bring back to life', 'Brought back', { hp: 1, condition: 'ok' })]
  const roll = `Death save, ${deathSave}+`
  const treat: Remedy = {
    key: 'treat',
    label: 'Treat',
    cause: 'Treated',
    kind: 'repair',
    effect: () => byTheRules({ do: 'treat', person: id }),
  }
  const hour: Remedy = {
    key: HOUR,
    label: 'Let an hour pass',
    cause: 'An hour untreated',
    kind: 'injury',
    roll,
    effect: () => byTheRules({ do: 'passHour' }),
  }
  return whichApply(
    [condition === 'critical', treat],
    [hp < maxHp, restoreHp(patient, 'Heal', 'Healed')],
    [condition === 'critical', hour],
    [true, { ...takeDamage(patient, 'injury', 'Hurt off-screen'), roll: `${roll}, if below 0 hp` }],
  )
}

const person: Care<Person> = {
  condition: ({ hp, condition }) => ({ hp, condition }),
  wearsOff: () => ({}),
  ailments: ({ hp, maxHp, condition }) =>
    whichApply<Ailment>(
      [condition === 'dead', { text: 'Dead', tone: 'harm' }],
      [condition === 'critical', { text: 'Critical', tone: 'harm' }],
      [condition === 'unconscious', { text: 'Unconscious', tone: 'harm' }],
      [condition === 'ok' && hp < maxHp, { text: 'Hurt', tone: 'spin' }],
    ),
  remedies: personRemedies,
}

export const upkeep: Upkeep<Vehicle, Person> = { vehicle, person }
