import { type ActorRow, type FoundryActor, hitPointsOf } from './foundry-actor'
import { at, numberAt, proseOf, textAt, weaponOf } from './loose'

/** The lowest score that earns each bonus from −2 up; below them all it is −3. */
const BONUS_STEPS = [4, 6, 9, 13, 16, 18]

export function oseActor(actor: FoundryActor, remarks: Set<string>): ActorRow {
  const { name, figures, items } = actor
  const thac0 = numberAt(figures, 'thac0.value')
  const weapons = items
    .filter((item) => item.type === 'weapon' && /[1-9]/.test(textAt(item.figures, 'damage')))
    .map(({ name, figures }) =>
      weaponOf(name, textAt(figures, 'damage'), numberAt(figures, 'bonus'), numberAt(figures, 'range.long')),
    )
  // A sheet that has not been filled in holds zeros.
  const row = {
    Name: name,
    Description: textAt(figures, 'details.class') || undefined,
    ...hitPointsOf(at(figures, 'hp')),
    'Ascending AC': ascendingAc(actor, remarks),
    'Dex score': numberAt(figures, 'scores.dex.value') || undefined,
    'Int score': numberAt(figures, 'scores.int.value') || undefined,
    'Wis score': numberAt(figures, 'scores.wis.value') || undefined,
    'Death save': numberAt(figures, 'saves.death.value') || undefined,
    'Attack bonus': numberAt(figures, 'thac0.bba') || (thac0 ? 19 - thac0 : undefined),
    Weapons: weapons.join('; ') || undefined,
    Notes: proseOf(textAt(figures, 'details.biography')) || undefined,
  }
  return { kind: 'people', row }
}

/** Foundry works out a character's AC as it runs, and what it stores may be no more than the starting 10. */
function ascendingAc({ type, figures, items }: FoundryActor, remarks: Set<string>): number | undefined {
  const descending = numberAt(figures, 'ac.value')
  const stored = numberAt(figures, 'aac.value') || (descending ? 19 - descending : undefined)
  if (type !== 'character' || (stored !== undefined && stored !== 10)) return stored
  const worn = items.filter((item) => item.type === 'armor' && at(item.figures, 'equipped') === true)
  const acOf = (shield: boolean): number | undefined =>
    numberAt(worn.find((item) => (textAt(item.figures, 'type') === 'shield') === shield)?.figures, 'aac.value')
  const dex = numberAt(figures, 'scores.dex.value') || 10
  const dexBonus = BONUS_STEPS.filter((step) => dex >= step).length - 3
  remarks.add('A character’s AC is worked out from worn armor, shield and Dex.')
  return (acOf(false) ?? 10) + (acOf(true) ?? 0) + dexBonus + (numberAt(figures, 'aac.mod') ?? 0)
}
