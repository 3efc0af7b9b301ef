import type { Chase } from '../encounter/chase'

type Fields = Record<string, unknown>

/** Undoes whatever has been done to an object's own fields since `values` were taken from it. */
export function putBack(object: object, values: readonly unknown[]): void {
  const fields = object as Fields
  let index = 0
  for (const field in fields) {
    if (fields[field] !== values[index]) fields[field] = values[index]
    index++
  }
}

/** How an object's own fields differ from `values`, as text that is equal for equal states. */
export function differences(object: object, values: readonly unknown[]): string {
  const fields = object as Fields
  let text = ''
  let index = 0
  for (const field in fields) {
    if (fields[field] !== values[index]) text += `${index}=${fields[field]};`
    index++
  }
  return text
}

/** One copy of a chase to play on again and again. Putting back what changed is far cheaper than copying it anew. */
export class Draft {
  readonly chase: Chase
  private readonly objects: { object: object; values: unknown[] }[] = []
  private readonly lists: { list: unknown[]; items: unknown[] }[] = []

  constructor(opening: Chase) {
    this.chase = JSON.parse(JSON.stringify(opening))
    this.remember(this.chase)
  }

  reset(): void {
    for (const { object, values } of this.objects) putBack(object, values)
    for (const { list, items } of this.lists) {
      if (list.length !== items.length) list.length = items.length
      for (let index = 0; index < items.length; index++) list[index] = items[index]
    }
  }

  private remember(value: unknown): void {
    if (typeof value !== 'object' || value === null) return
    const values = Object.values(value)
    if (Array.isArray(value)) this.lists.push({ list: value, items: values })
    else this.objects.push({ object: value, values })
    for (const inner of values) this.remember(inner)
  }
}
