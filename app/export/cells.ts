import { weaponsLike, weaponsText } from '../cells/weapons'
import { usualWeapon } from '../import/fields'
import { isObject } from '../input/json'
import type { RuleSet } from '../rule-set/rule-set'

/** A field's value as the text of a cell, which an import reads back as the same value. */
export function cellWriter(system: RuleSet): (key: string, value: unknown) => string {
  const usual = usualWeapon(system)
  const read = weaponsLike(usual)
  const weaponsCell = (weapons: Record<string, unknown>[]): string => {
    const text = weaponsText(weapons, usual)
    const reading = read(text)
    const again = 'value' in reading && system.schemas.weapon.array().safeParse(reading.value).data
    return JSON.stringify(again) === JSON.stringify(weapons) ? text : JSON.stringify(weapons)
  }
  return (key, value) => {
    if (value === null || value === undefined) return ''
    if (!Array.isArray(value)) return isObject(value) ? JSON.stringify(value) : String(value)
    if (value.length === 0) return ''
    if (key === 'weapons') return weaponsCell(value.map((weapon) => ({ ...weapon, id: usual.id })))
    const isPlain = value.every((item) => typeof item === 'string' && !/[;,\n]|^[\s[]|\s$/.test(item))
    return isPlain ? value.join('; ') : JSON.stringify(value)
  }
}
