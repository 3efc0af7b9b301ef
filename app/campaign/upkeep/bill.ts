import type { Subject } from '../../encounter/cast'
import { isDead } from '../../encounter/cast'
import { isVehicle } from '../../encounter/chase'
import type { RuleSet } from '../../rule-set/rule-set'
import { REGAIN_HP, REVIVE, type Remedy } from '../../rule-set/upkeep'
import { systemOf } from '../../systems'
import { roundedMoney } from '../../text/money'
import { figure } from '../../text/words'
import type { Campaign } from '../campaign'
import { OVERHAUL, RELOAD, remediesOf, spentWeapons } from './wear'

type Priced = Pick<Campaign, 'rules' | 'money'>

/** One thing that a vehicle or a person needs. */
export interface BillLine {
  subject: Subject
  remedy: Remedy
  /** How many hit points, tires or reloads; otherwise 1. */
  quantity: number
  /** Null if the game master has set no price for it. */
  cost: number | null
}

export interface Bill {
  lines: BillLine[]
  /** Null if nothing on it has a price, as in a campaign without money. */
  total: number | null
}

/** What the game master can set a price for, by its key in `Money.prices`. */
export function priceList({ upkeep }: RuleSet): { key: string; label: string }[] {
  const own = (['vehicle', 'person'] as const).flatMap((kind) =>
    Object.entries(upkeep[kind].priced).map(([key, label]) => ({ key: `${kind}.${key}`, label })),
  )
  return [...own, { key: RELOAD, label: 'A reload' }]
}

/** All that it takes to make these as good as new. The dead are past mending. They may be members of a chase. */
export function billFor(campaign: Priced, subjects: readonly Subject[]): Bill {
  const lines = subjects.flatMap((subject) =>
    remediesOf(systemOf(campaign.rules), subject)
      .filter(({ kind, key }) => kind === 'repair' && key !== OVERHAUL && key !== REVIVE)
      .filter(() => isVehicle(subject) || !isDead(subject))
      .map((remedy) => ({
        subject,
        remedy,
        quantity: quantityOf(subject, remedy),
        cost: costOf(campaign, subject, remedy),
      })),
  )
  return { lines, total: totalOf(lines) }
}

export function totalOf(lines: readonly BillLine[]): number | null {
  const costs = lines.flatMap(({ cost }) => cost ?? [])
  return costs.length > 0 ? roundedMoney(costs.reduce((sum, cost) => sum + cost)) : null
}

/** "Heal 7 hp", "Change tires × 2", "Fix the motor". */
export function jobInWords({ remedy: { key, label }, quantity }: BillLine): string {
  if (key === REGAIN_HP) return `${label} ${figure(quantity)}\u00a0hp`
  return quantity > 1 ? `${label} ×\u00a0${figure(quantity)}` : label
}

function quantityOf(subject: Subject, { key, amount }: Remedy): number {
  return key === RELOAD ? spentWeapons(subject).length : (amount?.most ?? 1)
}

/** At the campaign's prices, for `amount` of it or else for all that is needed. */
export function costOf(campaign: Priced, subject: Subject, remedy: Remedy, amount?: number): number | null {
  const { key } = remedy
  if (key === OVERHAUL) return billFor(campaign, [subject]).total
  const price = campaign.money?.prices[key === RELOAD ? key : `${isVehicle(subject) ? 'vehicle' : 'person'}.${key}`]
  return price === undefined ? null : roundedMoney(price * (amount ?? quantityOf(subject, remedy)))
}
