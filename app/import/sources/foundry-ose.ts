import { type ActorRow, at, type FoundryDocument, hitPointCells, keysBesides, numberAt, proseOf, textAt } from './loose'

/** The lowest score that earns each bonus from −2 up; below them all it is −3. */
const BONUS_STEPS = [4, 6, 9, 13, 16, 18]

function bonusOf(figures: unknown, ability: string): number {
  return BONUS_STEPS.filter((step) => (numberAt(figures, `scores.${ability}.value`) || 10) >= step).length - 3
}

export function oseActor(actor: FoundryDocument, remarks: Set<string>): ActorRow {
  const { name, figures, items } = actor
  const thac0 = numberAt(figures, 'thac0.value')
  const arms = items.filter((item) => item.type === 'weapon')
  const weapons = arms.map((item) => {
    const range = numberAt(item.figures, 'range.long') || null
    const isMelee = at(item.figures, 'melee') === true || !(range || at(item.figures, 'missile'))
    const [magic, ability] = [numberAt(item.figures, 'bonus') ?? 0, bonusOf(figures, isMelee ? 'str' : 'dex')]
    const damage = textAt(item.figures, 'damage').replace(/^0$/, '')
    const plus = magic + (isMelee ? ability : 0)
    const added = damage && plus !== 0 ? `${plus < 0 ? '-' : '+'}${Math.abs(plus)}` : ''
    return { name: item.name, damage: damage ? damage + added : null, attackBonus: magic + ability, range }
  })
  // A sheet that has not been filled in holds zeros.
  const row = {
    Name: name,
    Description: textAt(figures, 'details.class') || undefined,
    ...hitPointCells(at(figures, 'hp')),
    'Ascending AC': ascendingAc(actor, remarks),
    'Dex score': numberAt(figures, 'scores.dex.value') || undefined,
    'Int score': numberAt(figures, 'scores.int.value') || undefined,
    'Wis score': numberAt(figures, 'scores.wis.value') || undefined,
    'Death save': numberAt(figures, 'saves.death.value') || undefined,
    'Attack bonus': numberAt(figures, 'thac0.bba') || (thac0 ? 19 - thac0 : undefined),
    Weapons: weapons.length > 0 ? weapons : undefined,
    Notes: proseOf(textAt(figures, 'details.biography')),
  }
  const unread = [
    ...items.filter((item) => !arms.includes(item)).map((item) => item.name),
    ...keysBesides(figures, 'hp ac aac thac0 scores saves details'),
    ...keysBesides(at(figures, 'details'), 'class biography'),
    ...keysBesides(at(figures, 'saves'), 'death'),
    ...keysBesides(at(figures, 'scores'), 'str dex int wis'),
  ]
  return { kind: 'people', row, unread }
}

/** Foundry works out a character's AC as it runs, and what it stores may be no more than the starting 10. */
function ascendingAc({ type, figures, items }: FoundryDocument, remarks: Set<string>): number | undefined {
  const descending = numberAt(figures, 'ac.value')
  const stored = numberAt(figures, 'aac.value') || (descending ? 19 - descending : undefined)
  if (type !== 'character' || (stored !== undefined && stored !== 10)) return stored
  const worn = items.filter((item) => item.type === 'armor' && at(item.figures, 'equipped') === true)
  const acOf = (shield: boolean): number | undefined =>
    numberAt(worn.find((item) => (textAt(item.figures, 'type') === 'shield') === shield)?.figures, 'aac.value')
  remarks.add('A character’s AC is worked out from worn armor, shield and Dex.')
  return (acOf(false) ?? 10) + (acOf(true) ?? 0) + bonusOf(figures, 'dex') + (numberAt(figures, 'aac.mod') ?? 0)
}
