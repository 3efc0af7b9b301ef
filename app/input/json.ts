import { Refusal } from './refusal'

/** A string, which is kept; or a comment, a code fence or a comma before a closing bracket. */
const STRING_OR_EXTRA = /("[^\n]*?(?:(?<!\\)(?:\\\\)*"|(?![^\n])))|\/\/.*|^```.*|,(?=(?:\s|\/\/[^\n]*\n){0,500}[\]}])/gm

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The value of text that holds JSON; undefined if it holds something else. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** JSON as people type it or copy it from a chat. `complaint` starts the refusal: "The script is not JSON". */
export function parseJson(text: string, complaint: string): unknown {
  const plain = jsonIn(text)
  if (plain !== undefined) return plain
  const strict = text.replace(STRING_OR_EXTRA, '$1')
  try {
    return JSON.parse(strict)
  } catch (error) {
    const cause = String(error)
      .replace(/^SyntaxError: |\s+/g, ' ')
      .replace(/ in JSON at position (\d+).*/, (_, at) => ` in line ${strict.slice(0, Number(at)).split('\n').length}`)
    throw new Refusal(`${complaint}: ${cause.trim()}.`)
  }
}
