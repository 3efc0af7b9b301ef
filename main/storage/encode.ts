import { isObject } from '../../app/input/json'

/** Records and steps never change once made, so each is turned into bytes once, however often its file is saved. */
const lines = new WeakMap<object, Buffer>()

/** JSON with one record or step a line, which people can read and git can compare. */
export function encode(document: object): Buffer {
  const parts: Buffer[] = []
  write(document, '\n', parts)
  parts.push(Buffer.from('\n'))
  return Buffer.concat(parts)
}

function write(value: unknown, newline: string, parts: Buffer[]): void {
  const inner = `${newline}  `
  if (Array.isArray(value) && value.length > 0 && value.every(isObject)) {
    const separator = Buffer.from(`,${inner}`)
    for (const [index, item] of value.entries()) parts.push(index ? separator : Buffer.from(`[${inner}`), lineOf(item))
    parts.push(Buffer.from(`${newline}]`))
    return
  }
  const fields = isObject(value) ? Object.entries(value).filter(([, field]) => field !== undefined) : []
  for (const [index, [key, field]] of fields.entries()) {
    parts.push(Buffer.from(`${index ? ',' : '{'}${inner}${JSON.stringify(key)}: `))
    write(field, inner, parts)
  }
  parts.push(Buffer.from(fields.length > 0 ? `${newline}}` : JSON.stringify(value)))
}

function lineOf(item: object): Buffer {
  const known = lines.get(item)
  if (known) return known
  const line = Buffer.from(JSON.stringify(item))
  lines.set(item, line)
  return line
}
