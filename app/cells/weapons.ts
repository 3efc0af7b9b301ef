import type * as z from 'zod'
import { parseDice } from '../dice/notation'
import type { Values } from '../input/fields'
import { isObject, jsonIn } from '../input/json'
import { orRefusal, Refusal } from '../input/refusal'
import { squashed } from './headings'
import { plain } from './numbers'
import type { Unread } from './reading'

// A cell of weapons reads "Machine gun: 2d6+1, rating light, range 300; Revolver +4 (1d8)", or is a JSON list.

const DIE = /(?<![\p{L}\d])(?:\d+ ?[x×] ?)?\(*\d* ?d(?:\d|%)/iu
/** A comma, unless it separates thousands, or a word between two weapons. */
const BETWEEN = /,(?!\d{3}(?!\d))|(?<=[\d)]) (?:or|and) (?=\D|\d ?[x×])/
export const DETAIL =
  /^(?:ranges?|ammo|shots|to hit|attack bonus|rating|class|gunner|fired|armor piercing)\b|^[+-]?\d+ (?:to hit|shots|rounds)$/i
const OTHER_WORDS: Record<string, string> = { ammo: 'shots', rounds: 'shots', tohit: 'attackbonus', dmg: 'damage' }
const DISTANCE = /^([+-]?\d+)(?: ?\/ ?\d+)* ?(?:ft|feet|['’]|(m|met(?:er|re)s?)|(yds?|yards?))?\.?$/i
export const FEET_IN_A_METRE = 3.28084

/** The headings of the columns that may follow a weapon's, with one detail each. */
export const WEAPON_DETAIL = /^(?:weapon)?(damage|dmg|range|ammo|shots|tohit)\d?(m|met(?:er|re)s|yds?|yards|ft|feet)?$/

/** Columns such as Weapon, Damage, Range, Weapon 2, Damage 2 as one cell. Each may list several weapons in turn. */
export function joinedWeapons(cells: string[], headings: string[]): string {
  const groups: string[][] = []
  for (const [at, cell] of cells.entries()) {
    const [, detail, unit = ''] = WEAPON_DETAIL.exec(headings[at] ?? '') ?? []
    const [weapons = [], parts] = [groups.at(-1), cell.split(/[;\n]|, /)]
    const label = detail && !/^d/.test(detail) ? `, ${detail.replace('tohit', 'to hit')}` : ':'
    const written = (part: string): string => `${label} ${part}${/\d$/.test(part) ? unit : ''}`
    if (!detail) groups.push(at < cells.length - 1 ? cell.split(/[;\n]|, (?=\p{Lu})/u) : [cell])
    else if (weapons.length === 1) weapons[0] += written(cell)
    else if (weapons.length === parts.length) for (const [n, part] of parts.entries()) weapons[n] += written(part)
    else groups.push([label === ':' ? `Weapon${written(cell)}` : `${detail} ${cell}`])
  }
  return groups.flat().join('; ')
}

/** A reader of the weapons that `schema` describes. A weapon or a detail that cannot be read costs only itself. */
export function weaponsLike(schema: z.ZodType<object>): (cell: string) => { value: Values[]; unread?: Unread[] } {
  const keys = new Map(Object.keys(schema.parse({ damage: '1d6' })).map((key) => [squashed(key), key]))
  const weaponOf = ({ name, damage, ...details }: Values, unread: Unread[]): Values[] => {
    const dice = typeof damage === 'string' && damage && orRefusal(() => parseDice(damage))
    const weapon: Values = name ? { name, damage } : { damage }
    if (!dice || dice instanceof Refusal || !schema.safeParse(weapon).success) {
      const why = dice instanceof Refusal && `has dice that cannot be read (${dice.message.replace(/\.$/, '')})`
      unread.push({
        cell: [name, damage].filter(Boolean).join(' '),
        fault: why || 'gives no damage; write a weapon as “Rifle 2d6+1”',
      })
      return []
    }
    for (const [word, written] of Object.entries(details)) {
      const key = keys.get(OTHER_WORDS[squashed(word)] ?? squashed(word))
      const fits = (value: unknown): boolean => schema.safeParse({ ...weapon, [key ?? word]: value }).success
      const meanings = typeof written === 'string' ? [written, written.toLowerCase(), figureIn(written)] : [written]
      const value = meanings.find(fits)
      if (key && !(key in weapon) && value !== undefined) weapon[key] = value
      else {
        const cell =
          typeof written === 'object' || word.endsWith(`${written}`) || written === true ? word : `${word} ${written}`
        unread.push({
          cell,
          fault: `is not a detail that “${name || damage}” can have, so the weapon comes in without it`,
        })
      }
    }
    return [weapon]
  }
  return (cell) => {
    if (/^(?:none|no|unarmed)$/i.test(cell)) return { value: [] }
    const json = cell.startsWith('[') ? jsonIn(cell) : undefined
    const unread: Unread[] = []
    const value = (Array.isArray(json) ? json : cell.split(/[;\n]/))
      .flatMap((entry) => (isObject(entry) ? [entry] : weaponsIn(String(entry), keys)))
      .flatMap((weapon) => weaponOf(weapon, unread))
    return { value, unread }
  }
}

/** A bonus, a count, or a distance in feet. Of "80/320", the first is the range without a penalty. */
function figureIn(text: string): number | undefined {
  const [, number, metres, yards] = DISTANCE.exec(plain(text).replaceAll(',', '')) ?? []
  return number === undefined ? undefined : Math.round(Number(number) * (metres ? FEET_IN_A_METRE : yards ? 3 : 1))
}

/** Commas separate both weapons and their details. */
function weaponsIn(text: string, keys: Map<string, string>): Values[] {
  const weapons: Values[] = []
  let isInBrackets = false
  for (const part of text.split(BETWEEN).flatMap((one) => one.trim() || [])) {
    const words = (isInBrackets ? part.replace(/\)$/, '') : part).split(/:? /)
    const length = [2, 1].find((n) => keys.has(squashed(words.slice(0, n).join('')))) ?? (/^to hit/.test(part) ? 2 : 1)
    const isKey = keys.has(squashed(words.slice(0, length).join('')))
    const last = weapons.at(-1)
    if (last && isInBrackets && !last.damage && DIE.test(part)) last.damage = words.join(' ')
    else if (last && (isInBrackets || ((isKey || DETAIL.test(part)) && (!DIE.test(part) || /^[a-z]/.test(part))))) {
      const [word, value] = /^[+-]?\d/.test(part)
        ? [words.slice(1), words.slice(0, 1)]
        : [words.splice(0, length), words]
      // A detail that is given twice is kept apart, to be reported.
      last[word.join(' ') in last ? part : word.join(' ')] = value.join(' ') || true
    } else weapons.push(headOf(part))
    isInBrackets = part.lastIndexOf('(') > part.lastIndexOf(')') || (isInBrackets && !part.includes(')'))
  }
  return weapons
}

/** "Rifle 2d6", "Rifle: 2d6", "Dart (1)" and "Revolver +4 (1d8+1 piercing)". */
function headOf(text: string): Values {
  const at = text.includes(': ') ? text.lastIndexOf(': ') + 1 : text.search(DIE.test(text) ? DIE : /\(\d+\)$/)
  const written = at < 0 ? '' : text.slice(at, at + 300).trim()
  const [, damage = '', words] =
    /^(.*?)(?:[ (]+(?:(?:damage|dmg)|([a-z]{3}[^()]*))\)?)?$/i.exec(written.replace(/^\(([^()]*)\)?$/, '$1')) ?? []
  const head = (at < 0 ? text : text.slice(0, at)).replace(/[\s:(–-]{1,9}$/, '')
  const [, name = head, bonus] = /^(.*?) \(?([+−–-]\d+)(?: to hit)?\)?(?: ranged| melee)?$/.exec(head) ?? []
  return {
    name: name.replace(/^1 (?:[x×] )?/, ''),
    damage,
    ...(bonus && { attackBonus: bonus }),
    ...(words && { [words]: true }),
  }
}
