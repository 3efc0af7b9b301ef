import { parseDice } from '../dice/notation'
import { isObject, jsonIn } from '../input/json'
import { orRefusal, Refusal } from '../input/refusal'
import { spelledOut } from '../text/words'
import { squashed } from './headings'
import { plain } from './numbers'
import type { Reading, Values } from './reading'

// A cell of weapons reads "Machine gun: 2d6+1, rating light, range 300, armor piercing; Pistol: 1d8".

const FIRST_DIE = /(?<![\p{L}\d])\(*\d* ?d(?:\d|%)/iu
/** A comma, unless it separates thousands. */
const COMMA = /,(?!\d{3}(?!\d))/

/** `usual` is a weapon with the defaults, which the text leaves out. */
export function weaponsText(weapons: readonly Values[], usual: Values): string {
  return weapons
    .map(({ name, damage, ...rest }) => {
      const details = Object.entries(rest)
        .filter(([key, value]) => value !== usual[key])
        .map(([key, value]) => (value === true ? spelledOut(key) : `${spelledOut(key)} ${value}`))
      return [`${name}: ${damage}`, ...details].join(', ')
    })
    .join('; ')
}

/** Columns such as Weapon, Damage, Weapon 2, Damage 2 as one cell. */
export function joinedWeapons(cells: string[]): string {
  return cells.reduce((text, cell) => `${text}${cell.search(FIRST_DIE) === 0 ? ':' : ';'} ${cell}`)
}

/** A reader of weapons that have the fields of `usual`. It takes "Pistol (1d8), Rifle 2d6" too, and JSON. */
export function weaponsLike(usual: Values): (cell: string) => Reading {
  return (cell) => {
    const json = cell.startsWith('[') ? jsonIn(cell) : undefined
    if (Array.isArray(json)) return withKnownFields(json, usual)
    if (/^(?:none|no|unarmed)$/i.test(cell)) return { value: [] }
    const weapons: unknown[] = []
    for (const text of cell.split(/[;\n]/).flatMap(splitAtDice)) {
      const reading = readWeapon(text, usual)
      if ('fault' in reading) return reading
      weapons.push(reading.value)
    }
    return { value: weapons }
  }
}

function withKnownFields(weapons: unknown[], usual: Values): Reading {
  const entries = weapons.filter(isObject).map(Object.entries)
  if (entries.length < weapons.length) return { fault: 'is not a list of weapons with damage dice' }
  const value = entries.map((weapon) => Object.fromEntries(weapon.filter(([key]) => key in usual)))
  const isWhole = entries.every((weapon) => weapon.every(([key]) => key in usual))
  return { value, how: isWhole ? undefined : 'details that these rules do not have are left out' }
}

/** Commas separate both weapons and their details; a part with dice in it starts a weapon. */
function splitAtDice(text: string): string[][] {
  const weapons: string[][] = []
  for (const part of text.split(COMMA).flatMap((part) => part.trim() || [])) {
    const last = weapons.at(-1)
    if (last && !FIRST_DIE.test(part)) last.push(part)
    else weapons.push([part])
  }
  return weapons
}

function readWeapon([head = '', ...details]: string[], usual: Values): Reading {
  const at = head.includes(': ') ? head.lastIndexOf(': ') + 1 : head.search(FIRST_DIE)
  if (at < 0) return { fault: 'gives no damage dice; write a weapon as “Rifle 2d6+1”' }
  const written = head.slice(at).trim()
  const bracketed = /^\([^()]*\)?$/.test(written)
  const damage = bracketed ? written.replace(/[()]/g, '') : written
  const dice = orRefusal(() => parseDice(damage))
  if (dice instanceof Refusal) return { fault: `has dice that cannot be read (${dice.message.replace(/\.$/, '')})` }
  const weapon: Values = { name: head.slice(0, at).replace(/[\s:–-]{1,9}$/, '') || usual.name, damage }
  for (const detail of details) {
    const entry = readDetail(bracketed ? detail.replace(/\)$/, '') : detail, usual)
    if (!entry) return { fault: `has a part that is neither a weapon with dice nor a known detail of one` }
    weapon[entry.key] = entry.value
  }
  return { value: weapon }
}

function readDetail(text: string, usual: Values): { key: string; value: unknown } | undefined {
  for (const [key, standard] of Object.entries(usual)) {
    const label = spelledOut(key)
    if (typeof standard === 'boolean' && squashed(text) === squashed(key)) return { key, value: true }
    if (!text.toLowerCase().startsWith(`${label} `)) continue
    const value = text.slice(label.length).trim()
    const number = /^([+-]?\d+)(?: ?ft\.?)?$/.exec(plain(value).replaceAll(',', ''))?.[1]
    return { key, value: number === undefined || key === 'gunner' ? value : Number(number) }
  }
  return undefined
}
