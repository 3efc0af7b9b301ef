import type { Vehicle } from '../../encounter/cast'
import { findById } from '../../encounter/chase'
import { MOUNTED, partsOf, weaponField } from '../../encounter/wear-fields'
import { systemOf } from '../../systems'
import type { Campaign, FieldChange } from '../campaign'
import { withPut } from '../records'
import { withEntries } from './repairs'
import { keyOf } from './wear'

/** A change to these fields of a weapon is no upgrade. */
const NOT_FIGURES = new Set(['id', 'name', 'fired', 'gunner'])

/**
 * Puts a change to a vehicle's figures or weapons into its service record, once it has been in a chase. A form saves
 * field by field, so the changes of one day gather in one entry until it is given a cost or something else is recorded.
 */
export function withUpgrade(campaign: Campaign, was: Vehicle, now: Vehicle): Campaign {
  const changes = figureChanges(campaign, was, now)
  const isRenamed = now.weapons.some(({ id, name }) => findById(was.weapons, id)?.name !== name)
  if (changes.length === 0 && !isRenamed) return campaign
  const chase = campaign.closed.findLast(({ outcomes }) => findById(outcomes, now.id))
  if (!chase) return campaign
  const { date, repairs } = campaign
  const last = repairs.findLast(({ subject }) => subject === now.id)
  const isOpen = last?.kind === 'upgrade' && last.sequence > chase.sequence && last.date === date
  if (!isOpen || last.cost !== null || last.note !== '') {
    if (changes.length === 0) return campaign
    return withEntries(campaign, [{ date, subject: now.id, kind: 'upgrade', cause: 'Refitted', changes }])
  }
  const gathered = together(last.changes, changes).map((change) => {
    const weapon = findById(now.weapons, change.weapon ?? null)
    return weapon ? { ...change, field: weaponField(partsOf(change.field).field, weapon.name) } : change
  })
  if (gathered.length === 0) return { ...campaign, repairs: repairs.filter((entry) => entry !== last) }
  return { ...campaign, repairs: withPut(repairs, [{ ...last, changes: gathered }]) }
}

function figureChanges({ rules }: Campaign, was: Vehicle, now: Vehicle): FieldChange[] {
  const removed = was.weapons.filter(({ id }) => !findById(now.weapons, id))
  return [
    ...differences(systemOf(rules).upkeep.figures, was, now),
    ...removed.map(({ id, name }) => ({ field: weaponField(MOUNTED, name), weapon: id, before: true, after: false })),
    ...now.weapons.flatMap((weapon) => {
      const old = findById(was.weapons, weapon.id)
      const figures = Object.keys(weapon).filter((field) => !NOT_FIGURES.has(field))
      const changes = old ? differences(figures, old, weapon) : [{ field: MOUNTED, before: false, after: true }]
      return changes.map((change) => ({ ...change, field: weaponField(change.field, weapon.name), weapon: weapon.id }))
    }),
  ]
}

function differences(fields: readonly string[], was: object, now: object): FieldChange[] {
  return fields
    .map((field) => ({ field, before: Reflect.get(was, field) ?? 'none', after: Reflect.get(now, field) ?? 'none' }))
    .filter(({ before, after }) => before !== after)
}

/** Each figure from its first value to its last. A weapon that was mounted or removed has only that recorded. */
function together(earlier: readonly FieldChange[], later: readonly FieldChange[]): FieldChange[] {
  const changes = new Map<string, FieldChange>()
  for (const change of [...earlier, ...later]) {
    changes.set(keyOf(change), { ...change, before: changes.get(keyOf(change))?.before ?? change.before })
  }
  const mounting = ({ weapon }: FieldChange): FieldChange | undefined =>
    weapon === undefined ? undefined : changes.get(weaponField(MOUNTED, weapon))
  const isNews = (change: FieldChange): boolean => {
    const mount = mounting(change)
    return !mount || mount === change || (mount.before === true && mount.after === true)
  }
  return [...changes.values()].filter((change) => change.before !== change.after && isNews(change))
}
