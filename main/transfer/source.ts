import { isObject, parseJson } from '../../app/input/json'
import { orRefusal } from '../../app/input/refusal'
import { readUserFile } from '../text-file'

export type Source = { path: string } | { bytes: Uint8Array } | { text: string }

export function readSource(source: Source): Buffer | string {
  if ('text' in source) return source.text
  return 'path' in source ? readUserFile(source.path) : Buffer.from(source.bytes)
}

/** The keys of a file that holds a cast and nothing more, as that of one vehicle does. */
const CAST_KEYS = new Set(['rules', 'vehicles', 'people'])

/** The source's text if it is an encounter file, and otherwise null. */
export function encounterTextOf(source: Source): string | null {
  const text = readSource(source).toString().trim()
  const json = text.startsWith('{') && text.includes('"rules"') && orRefusal(() => parseJson(text, ''))
  if (!isObject(json) || !('rules' in json && 'vehicles' in json) || 'format' in json) return null
  return Object.keys(json).every((key) => CAST_KEYS.has(key)) ? null : text
}
