import {
  type Ailment,
  type Care,
  DIE_OFF_SCREEN,
  HOUR,
  loseHp,
  type Remedy,
  regainHp,
  remedy,
  revive,
  type Upkeep,
  whichApply,
} from '../rule-set/upkeep'
import { count, figure, signed } from '../text/words'
import { BATTERED_MODIFIER, BLOWN_TIRE_MODIFIER } from './rules/drive-check'
import { topSpeed } from './rules/speed'
import { soundTires, TIRE_HP } from './rules/tires'
import { isBattered, isDisabled } from './rules/vehicle'
import type { Person, Vehicle } from './schema'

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

function vehicleAilments(car: Vehicle): Ailment[] {
  const wear = (text: string, effect: string): Ailment => ({ text, detail: `${text}: ${effect}`, tone: 'spin' })
  const { blownTires, tireDamage, tires } = car
  return whichApply<Ailment>(
    [isDisabled(car), { text: 'Disabled', detail: 'Disabled until repaired', tone: 'harm' }],
    [car.overturned, { text: 'Overturned', detail: 'Overturned: cannot move', tone: 'harm' }],
    [isBattered(car) && !isDisabled(car), wear('Half or less', `checks ${signed(BATTERED_MODIFIER)}`)],
    [car.motorDamaged, wear('Motor damaged', `${figure(topSpeed(car))} mph`)],
    [blownTires > 0, wear(count(blownTires, 'blown tire'), `checks ${signed(blownTires * BLOWN_TIRE_MODIFIER)}`)],
    [tireDamage > 0, wear('Tire hit', `${TIRE_HP[tires] - tireDamage} of ${TIRE_HP[tires]} hp`)],
  )
}

const vehicle: Care<Vehicle> = {
  wear: ({ hp, blownTires, tireDamage, motorDamaged, overturned }) => ({
    hp,
    blownTires,
    tireDamage,
    motorDamaged,
    overturned,
  }),
  wearsOff: () => ({}),
  ailments: vehicleAilments,
  priced: { hp: 'Bodywork, a hit point', tires: 'A tire', patch: 'A patch', motor: 'A motor' },
  remedies: (car) =>
    whichApply(
      [car.hp < car.maxHp, regainHp(car, 'Repair bodywork', 'Repaired')],
      [car.blownTires > 0, changeTires(car)],
      [car.tireDamage > 0, remedy('patch', 'Patch the tire', 'Tire patched', { tireDamage: 0 })],
      [car.motorDamaged, remedy('motor', 'Fix the motor', 'Motor fixed', { motorDamaged: false })],
      [car.overturned, remedy('right', 'Right it', 'Righted', { overturned: false })],
      [!isDisabled(car), loseHp(car, 'hit', 'Damaged off-screen')],
      [
        soundTires(car) > 0,
        remedy('blowout', 'A tire blew', 'A tire blew', { blownTires: car.blownTires + 1, tireDamage: 0 }, 'blowout'),
      ],
      [!car.motorDamaged, remedy('strain', 'The motor was damaged', 'Motor damaged', { motorDamaged: true }, 'crash')],
      [!car.overturned, remedy('overturn', 'It overturned', 'Overturned', { overturned: true }, 'crash')],
    ),
}

function personRemedies(patient: Person): Remedy[] {
  const { id, hp, maxHp, condition, deathSave } = patient
  if (condition === 'dead') return [revive(patient)]
  const roll = `Death save, ${deathSave}+`
  const treat: Remedy = {
    key: 'treat',
    label: 'Treat',
    cause: 'Treated',
    kind: 'repair',
    effect: () => ({ command: { do: 'treat', person: id } }),
  }
  const hour: Remedy = {
    key: HOUR,
    label: 'Let an hour pass',
    cause: 'An hour untreated',
    kind: 'injury',
    roll,
    effect: () => ({ command: { do: 'passHour' } }),
  }
  return whichApply(
    [condition === 'critical', treat],
    [hp < maxHp, regainHp(patient, 'Heal', 'Healed')],
    [condition === 'critical', hour],
    [true, { ...loseHp(patient, 'injury', 'Hurt off-screen'), roll: `${roll}, if below 0 hp` }],
    [true, DIE_OFF_SCREEN],
  )
}

const person: Care<Person> = {
  wear: ({ hp, condition }) => ({ hp, condition }),
  wearsOff: () => ({}),
  ailments: ({ hp, maxHp, condition }) =>
    whichApply<Ailment>(
      [condition === 'dead', { text: 'Dead', tone: 'harm' }],
      [condition === 'critical', { text: 'Critical', detail: 'Critical: saves each hour or dies', tone: 'harm' }],
      [condition === 'unconscious', { text: 'Unconscious', detail: 'Unconscious until above 0 hp', tone: 'harm' }],
      [condition === 'ok' && hp < maxHp, { text: 'Hurt', tone: 'spin' }],
    ),
  remedies: personRemedies,
  priced: { hp: 'Healing, a hit point', treat: 'Critical care' },
}

export const upkeep: Upkeep<Vehicle, Person> = {
  vehicle,
  person,
  figures: [
    'maxSpeed',
    'maxHp',
    'ac',
    'armor',
    'cover',
    'tires',
    'tireCount',
    'seatBelts',
    'airbags',
    'flying',
    'seats',
  ],
}
