import { DEAD_AT_HP } from '../../../app/old-school/rules/condition'
import { BATTERED_MODIFIER, BLOWN_TIRE_MODIFIER } from '../../../app/old-school/rules/drive-check'
import { topSpeed } from '../../../app/old-school/rules/speed'
import { soundTires, TIRE_HP } from '../../../app/old-school/rules/tires'
import { isBattered, isDisabled } from '../../../app/old-school/rules/vehicle'
import type { Person, Vehicle } from '../../../app/old-school/schema'
import { count, figure, signed } from '../../../app/words'
import type { Ailment, Job, Upkeep } from '../../records/forms'

function vehicleAilments(vehicle: Vehicle): Ailment[] {
  const ailments: Ailment[] = []
  const wear = (label: string, detail: string): number => ailments.push({ label, detail, tone: 'spin' })
  const { blownTires, tireDamage, tires } = vehicle
  if (isDisabled(vehicle)) ailments.push({ label: 'Disabled', detail: 'Disabled until repaired', tone: 'harm' })
  if (vehicle.overturned) ailments.push({ label: 'Overturned', detail: 'Overturned: cannot move', tone: 'harm' })
  if (isBattered(vehicle) && !isDisabled(vehicle)) {
    wear('Half or less', `Half or less: checks ${signed(BATTERED_MODIFIER)}`)
  }
  if (vehicle.motorDamaged) wear('Motor damaged', `Motor damaged: ${figure(topSpeed(vehicle))} mph`)
  if (blownTires > 0) {
    const blown = count(blownTires, 'blown tire')
    wear(blown, `${blown}: checks ${signed(blownTires * BLOWN_TIRE_MODIFIER)}`)
  }
  if (tireDamage > 0) wear('Tire hit', `One tire: ${TIRE_HP[tires] - tireDamage} of ${TIRE_HP[tires]} hp`)
  return ailments
}

function offered(...jobs: [boolean, string, Job['values']][]): Job[] {
  return jobs.filter(([applies]) => applies).map(([, label, values]) => ({ label, values }))
}

export const vehicleUpkeep: Upkeep<Vehicle> = {
  ailments: vehicleAilments,
  hitPoints: ({ hp, maxHp }) => ({ hp, maxHp, least: 0 }),
  remedies: ({ blownTires, tireDamage, motorDamaged, overturned }) =>
    offered(
      [overturned, 'Right it', { overturned: false }],
      [motorDamaged, 'Fix the motor', { motorDamaged: false }],
      [blownTires > 0, blownTires > 1 ? `Change ${blownTires} tires` : 'Change the blown tire', { blownTires: 0 }],
      [blownTires > 1, 'Change one tire only', { blownTires: blownTires - 1 }],
      [tireDamage > 0, 'Patch the tire that was hit', { tireDamage: 0 }],
    ),
  mishaps: (vehicle) =>
    offered(
      [soundTires(vehicle) > 0, 'A tire blew', { blownTires: vehicle.blownTires + 1, tireDamage: 0 }],
      [!vehicle.motorDamaged, 'The motor was damaged', { motorDamaged: true }],
      [!vehicle.overturned, 'It overturned', { overturned: true }],
    ),
}

const CONDITION_AILMENTS: Record<Person['condition'], Ailment[]> = {
  ok: [],
  unconscious: [{ label: 'Unconscious', detail: 'Unconscious until above 0 hp', tone: 'harm' }],
  critical: [{ label: 'Critical', detail: 'Critical: saves each hour or dies', tone: 'harm' }],
  dead: [{ label: 'Dead', tone: 'harm' }],
}

export const personUpkeep: Upkeep<Person> = {
  ailments: ({ condition, hp, maxHp }) =>
    condition === 'ok' && hp < maxHp ? [{ label: 'Hurt', tone: 'spin' }] : CONDITION_AILMENTS[condition],
  hitPoints: ({ hp, maxHp }) => ({ hp, maxHp, least: Math.min(hp, DEAD_AT_HP) }),
  remedies: ({ condition, hp }) =>
    offered(
      [condition === 'critical', 'Treat', { condition: 'unconscious' }],
      [condition === 'dead', 'Bring back to life', { condition: 'ok', hp: Math.max(1, hp) }],
    ),
  mishaps: ({ condition }) => offered([condition !== 'dead', 'Died', { condition: 'dead' }]),
}
