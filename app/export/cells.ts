import { weaponsLike } from '../cells/weapons'
import { weaponListOf } from '../encounter/cast'
import type { Values } from '../input/fields'
import type { RuleSet } from '../rule-set/rule-set'
import { spelledOut } from '../text/words'

/** A field's value as the text of a cell, which an import reads back as the same value. People go by `nameOf`. */
export function cellWriter(system: RuleSet, nameOf: (id: string) => string): (key: string, value: unknown) => string {
  const usual: Values = { ...system.schemas.weapon.parse({ damage: '1d6' }) }
  const read = weaponsLike(system.schemas.weapon)
  const schema = weaponListOf(system.schemas.weapon)
  const weaponText = ({ name, damage, ...rest }: Values): string => {
    const details = Object.entries(rest)
      .filter(([key, value]) => value !== usual[key])
      .map(([key, value]) => (value === true ? spelledOut(key) : `${spelledOut(key)} ${value}`))
    return [`${name}: ${damage}`, ...details].join(', ')
  }
  // The plainest text that gives the same weapons back. Most weapons' ids follow from their names.
  const weaponsCell = (weapons: Values[]): string => {
    const texts = [weapons.map(({ id: _, ...weapon }) => weapon), weapons].map((some) =>
      some.map(weaponText).join('; '),
    )
    const json = JSON.stringify(weapons)
    return texts.find((text) => JSON.stringify(schema.safeParse(read(text).value).data) === json) ?? json
  }
  return (key, value) => {
    if (!Array.isArray(value)) return key === 'driver' && value ? nameOf(String(value)) : String(value ?? '')
    if (key === 'weapons')
      return weaponsCell(value.map((one) => ({ ...one, gunner: one.gunner && nameOf(one.gunner) })))
    const items = key === 'passengers' ? value.map(nameOf) : value
    return items.some((item) => /[;,\n]|^[\s[]|\s$/.test(item)) ? JSON.stringify(items) : items.join('; ')
  }
}
