import { withoutMarkup } from '../../cells/text'
import type { Values } from '../../input/fields'
import { LIMITS } from '../../input/limits'
import type { Kind } from '../grid'

// Other programs' JSON changes from version to version, so it is read a path at a time and never as a whole.

export const DEEPEST = 8

/** An actor as a row, under headers that are recognised like any others. `unread` names what the row leaves out. */
export interface ActorRow {
  kind: Kind
  row: Values
  unread: string[]
}

/** A Foundry actor, or one of its items. */
export interface FoundryDocument {
  name: string
  type: string
  figures: unknown
  items: FoundryDocument[]
}

/** What lies at "attributes.hp.max", if anything does. */
export function at(value: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((inner, key) => (typeof inner === 'object' && inner ? Reflect.get(inner, key) : undefined), value)
}

export function numberAt(value: unknown, path: string): number | undefined {
  const found = at(value, path)
  const number = typeof found === 'string' && found.trim() ? Number(found) : found
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined
}

export function textAt(value: unknown, path: string): string {
  const found = at(value, path)
  return typeof found === 'string' || typeof found === 'number' ? String(found).trim() : ''
}

export function listAt(value: unknown, path: string): unknown[] {
  const found = at(value, path)
  return Array.isArray(found) ? found : []
}

/** The keys of an object that hold something and are not among those `used`. */
export function keysBesides(value: unknown, used: string): string[] {
  const isFilled = (one: unknown): boolean =>
    typeof one === 'object' && one ? Object.values(one).some(Boolean) : !!one
  return Object.entries(value ?? {}).flatMap(([key, one]) =>
    isFilled(one) && !used.split(' ').includes(key) ? key : [],
  )
}

/** A biography's words, without its markup. */
export function proseOf(html: string): string | undefined {
  return (
    withoutMarkup(html)
      .replace(/<[^<>]*>/g, '')
      .replace(/\n\s+/g, '\n')
      .slice(0, LIMITS.notesLength) || undefined
  )
}

/** 0 of 0 is a sheet that has not been filled in, and not a wreck. */
export function hitPointCells(hp: unknown): Values {
  const [left, most] = [numberAt(hp, 'value'), numberAt(hp, 'max') || undefined]
  return { 'Max HP': most, 'Current HP': most ? left : left || undefined }
}
