type Fields = Record<string, unknown>

/** A copy of plain JSON, made several times as fast as `structuredClone` makes one. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(copyOf) as T
  const copy = { ...value } as Fields
  for (const field in copy) if (typeof copy[field] === 'object') copy[field] = copyOf(copy[field])
  return copy as T
}

/**
 * A copy to run the rules on many times. Parsing gives its objects their most compact form, and text that has been a key is
 * interned, so that two ids are compared at a glance and not letter by letter.
 */
export function draftOf<T>(value: T): T {
  return JSON.parse(JSON.stringify(value), (_, one) => (typeof one === 'string' ? Object.keys({ [one]: 0 })[0] : one))
}

/** What some plain JSON held at one moment, at every depth. Putting that back is far cheaper than copying it anew. */
export class Snapshot {
  /** How many values it holds. */
  size = 0
  private readonly objects: { object: Fields; fields: string[]; values: unknown[] }[] = []
  private readonly lists: { list: unknown[]; items: unknown[] }[] = []

  constructor(root: object) {
    this.remember(root)
  }

  restore(): void {
    for (const { object, fields, values } of this.objects) {
      let index = 0
      for (const field in object) {
        if (field !== fields[index]) index = Number.NaN
        else if (object[field] !== values[index++]) object[field] = values[index - 1]
      }
      if (index !== fields.length) refill(object, fields, values)
    }
    for (const { list, items } of this.lists) {
      if (list.length !== items.length) list.length = items.length
      for (let index = 0; index < items.length; index++) list[index] = items[index]
    }
  }

  /** All that has changed since, as text. Two states that differ anywhere never give the same text. */
  differences(): string {
    let text = ''
    let place = 0
    for (const { object, fields, values } of this.objects) {
      let index = 0
      for (const field in object) {
        const value = object[field]
        if (field !== fields[index]) index = Number.NaN
        else if (value !== values[index++]) text += `${place + index}=${textOf(value)};`
      }
      if (index !== fields.length) text += `${place}:${textOf(object)};`
      place += fields.length + 1
    }
    for (const { list, items } of this.lists) {
      if (!isSameList(list, items)) text += `${place}:${textOf(list)};`
      place++
    }
    return text
  }

  private remember(value: object): void {
    const values = Object.values(value)
    this.size += values.length
    if (Array.isArray(value)) this.lists.push({ list: value, items: values })
    else this.objects.push({ object: value as Fields, fields: Object.keys(value), values })
    for (const inner of values) if (typeof inner === 'object' && inner !== null) this.remember(inner)
  }
}

/** For an object that has gained or lost a field. */
function refill(object: Fields, fields: readonly string[], values: readonly unknown[]): void {
  for (const field in object) delete object[field]
  for (const [index, field] of fields.entries()) object[field] = values[index]
}

function isSameList(list: readonly unknown[], items: readonly unknown[]): boolean {
  for (let index = 0; index < items.length; index++) if (list[index] !== items[index]) return false
  return list.length === items.length
}

function textOf(value: unknown): string | number {
  return typeof value === 'number' ? value : JSON.stringify(value)
}
