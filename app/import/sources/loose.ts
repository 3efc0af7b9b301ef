import { LIMITS } from '../../input/limits'
import { checkSize, type Grid, type Kind } from '../grid'

// Other programs' JSON changes from version to version, so it is read a path at a time and never as a whole.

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

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ', rsquo: '’', '#39': "'" }

/** A biography's words, without its markup. */
export function proseOf(html: string): string {
  return html
    .replace(/<\/(?:p|div|li|h\d|tr)>|<br\s*\/?>/gi, '\n')
    .replace(/<[^<>]*>/g, '')
    .replace(/@\w+\[[^[\]]*\]\{([^{}]*)\}/g, '$1')
    .replace(/&(#?\w+);/g, (entity, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || entity)
    .replace(/\n\s+/g, '\n')
    .trim()
    .slice(0, LIMITS.notesLength)
}

function cellOf(value: unknown, isExact: boolean): string {
  if (value === undefined || value === null) return ''
  if (!isExact && Array.isArray(value) && value.every((item) => typeof item === 'string')) return value.join('; ')
  return typeof value === 'object' ? JSON.stringify(value) : String(value)
}

/** A row for each object and a column for each key that has a value somewhere. No objects make no grid. */
export function gridsOfObjects(
  objects: Record<string, unknown>[],
  look: { kind?: Kind; cells: Grid['cells']; remarks?: Iterable<string> },
): Grid[] {
  const keys = new Set<string>()
  for (const object of objects) for (const key in object) if (object[key] !== undefined) keys.add(key)
  checkSize(objects.length, keys.size)
  const headers = [...keys]
  const rows = objects.map((object, index) => ({
    number: index + 1,
    cells: headers.map((key) => cellOf(object[key], look.cells === 'exact')),
  }))
  return rows.length === 0
    ? []
    : [{ title: '', headers, rows, caption: '', ...look, remarks: [...(look.remarks ?? [])] }]
}

/** A weapon as a cell of weapons holds it. */
export function weaponOf(name: string, damage: string, attackBonus: number = 0, rangeFeet: number = 0): string {
  const details = [attackBonus && `attack bonus ${attackBonus}`, rangeFeet > 0 && `range ${Math.round(rangeFeet)}`]
  return [`${name.replace(/[,;:\s]+/g, ' ').trim()}: ${damage}`, ...details.filter(Boolean)].join(', ')
}
