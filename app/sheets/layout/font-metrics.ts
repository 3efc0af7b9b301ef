import { count, listed } from '../../text/words'

export type Weight = 'regular' | 'bold' | 'heavy'

/** Text that one font can print. */
export interface Run {
  font: string
  text: string
}

/** What a page needs to know of the fonts. Lengths are for type of 1 pt. */
export interface FontMetrics {
  /** pdfmake has no font fallback, so text is split wherever it needs another font. */
  runs(text: string, weight: Weight): Run[]
  width(run: Run): number
  ascent(font: string): number
}

const MOST_NAMED = 12

function named(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')
  return `${character} (U+${code})`
}

/** Names the characters that no font has. */
export function missingInWords(missing: readonly string[]): string {
  const names = missing.slice(0, MOST_NAMED).map(named)
  if (missing.length > MOST_NAMED) names.push(count(missing.length - MOST_NAMED, 'other'))
  return `No font has ${listed(names, 'or')}, so ${missing.length > 1 ? 'each' : 'it'} prints as “?”.`
}
