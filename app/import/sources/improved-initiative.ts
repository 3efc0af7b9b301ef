import type { Values } from '../../input/fields'
import { isObject, jsonIn } from '../../input/json'
import { type Grid, gridsOfObjects } from '../grid'
import { at, DEEPEST, keysBesides, listAt, numberAt, proseOf, textAt } from './loose'

/** Stat blocks, characters, a saved encounter or a whole export of local data. None of these makes no grid. */
export function readImprovedInitiative(json: unknown): Grid[] {
  // An export of everything has its creatures in the library, and again in each encounter.
  const library = entriesIn(json, DEEPEST, false)
  const entries = library.length > 0 ? library : entriesIn(json, DEEPEST, true)
  const unread: string[] = []
  return gridsOfObjects(
    entries.map((entry) => personOf(entry, unread)),
    { kind: 'people', unread },
  )
}

/** One copied from the editor has no name. */
function isStatBlock(value: unknown): boolean {
  return (at(value, 'Name') ?? at(value, 'Abilities')) !== undefined && at(value, 'HP.Value') !== undefined
}

function entriesIn(value: unknown, depth: number, inEncounters: boolean): unknown[] {
  // The browser's storage keeps each value as a string of JSON.
  const json = typeof value === 'string' && /^[[{]/.test(value) ? jsonIn(value) : value
  if (isStatBlock(json) || isStatBlock(at(json, 'StatBlock'))) return [json]
  if (depth === 0 || !(isObject(json) || Array.isArray(json))) return []
  if (!inEncounters && at(json, 'Combatants')) return []
  return Object.values(json).flatMap((inner) => entriesIn(inner, depth - 1, inEncounters))
}

function personOf(entry: unknown, unread: string[]): Values {
  const block = at(entry, 'StatBlock') ?? entry
  const perception = listAt(block, 'Skills').find((skill) => textAt(skill, 'Name') === 'Perception')
  const weapons = listAt(block, 'Actions').flatMap((action) => attackOf(action, unread))
  unread.push(...keysBesides(block, 'Id Version Name Type HP AC Abilities Actions Description'))
  return {
    Name: textAt(entry, 'Alias') || textAt(entry, 'Name') || textAt(block, 'Name'),
    Description: textAt(block, 'Type') || undefined,
    'Max HP': at(entry, 'MaxHP') ?? at(block, 'HP.Value'),
    'Current HP': at(entry, 'CurrentHP'),
    AC: at(block, 'AC.Value'),
    'Dex score': at(block, 'Abilities.Dex'),
    'Int score': at(block, 'Abilities.Int'),
    'Wis score': at(block, 'Abilities.Wis'),
    Perception: numberAt(perception, 'Modifier'),
    Weapons: weapons.length > 0 ? weapons : undefined,
    Notes: proseOf(textAt(entry, 'Notes') || textAt(block, 'Description')),
  }
}

/** "Ranged Weapon Attack: +4 to hit, range 80/320 ft., one target. Hit: 5 (1d6 + 2) piercing damage plus 3 (1d6) fire" */
function attackOf(action: unknown, unread: string[]): Values[] {
  const name = textAt(action, 'Name')
  const text = textAt(action, 'Content').slice(0, 1_000).replace(/[*_]/g, '').replace(/[−–]/g, '-')
  const [, bonus, mean, dice = mean, extraMean, extra = extraMean, rest = ''] =
    /([+-] ?\d+).*?Hit: ?(\d+d\d+(?: ?[+-] ?\d+)?|\d+)(?: \((\d*d[^()]*)\))?(?:[a-z ,]* plus (\d+)(?: \((\d*d[^()]*)\))?)?(.*)/is.exec(
      text,
    ) ?? []
  if (bonus === undefined || /\d/.test(rest)) unread.push(bonus ? `${name}, all but its first damage` : name)
  if (bonus === undefined) return []
  const range = /range (\d[\d/]* ?(?:m\b)?)/i.exec(text)?.[1]?.trim() ?? null
  return [{ name, damage: extra ? `${dice} + ${extra}` : dice, attackBonus: bonus.replace(' ', ''), range }]
}
