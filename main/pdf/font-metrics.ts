import type { FontMetrics, Run, Weight } from '../../app/sheets/layout/font-metrics'
import { type FontName, fontNamed } from './fonts'

/** Latin, and the signs that sheets use: every weight has these. */
const PLAIN = /^[\n -~\u00a1-\u00ac\u00ae-\u017e\u00a0–−’→≤≥]*$/
const INVISIBLE = /[^\P{Cc}\n]|[\p{Cf}\p{Variation_Selector}]/gu
const LETTERS = /\P{M}\p{M}*|\p{M}+/gu
const WORDS = /[^ ]* |[^ ]+/g
const STAND_IN = '?'

const MOST_WIDTHS = 20_000
const widths = new Map<string, Map<string, number>>()

/** The fonts for one document. It remembers the characters that none of them has, and prints each as "?". */
export class Fonts implements FontMetrics {
  readonly missing = new Set<string>()

  runs(written: string, weight: Weight): Run[] {
    if (PLAIN.test(written)) return written ? [{ font: weight, text: written }] : []
    const text = written
      .normalize('NFC')
      .replace(/\r\n?|[\u2028\u2029]/g, '\n')
      .replace(/\t|[\u2000-\u200a]/g, ' ')
      .replace(INVISIBLE, '')
    const candidates = [weight, ...fallbacksFor(text)]
    const runs: Run[] = []
    for (const letter of text.match(LETTERS) ?? []) {
      const font = PLAIN.test(letter) ? weight : candidates.find((name) => has(name, letter))
      if (!font) this.missing.add(letter)
      const last = runs.at(-1)
      const run = { font: font ?? weight, text: font ? letter : STAND_IN }
      if (last?.font === run.font) last.text += run.text
      else runs.push(run)
    }
    return runs
  }

  width({ font, text }: Run): number {
    const known = widths.get(font) ?? new Map<string, number>()
    return known.get(text) ?? measure(font, text, known)
  }

  ascent(font: string): number {
    return fontNamed(font).ascent / fontNamed(font).unitsPerEm
  }
}

/** Word by word, as pdfmake will measure it. */
function measure(name: string, text: string, known: Map<string, number>): number {
  const font = fontNamed(name)
  const words = text.match(WORDS) ?? []
  const width = words.reduce((sum, word) => sum + font.layout(word).advanceWidth, 0) / font.unitsPerEm
  if (known.size >= MOST_WIDTHS) known.clear()
  widths.set(name, known.set(text, width))
  return width
}

/** The three languages draw the same ideographs differently, and kana or hangul tell which is meant. */
function fallbacksFor(text: string): FontName[] {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return ['japanese', 'chinese', 'korean']
  return /\p{sc=Hangul}/u.test(text) ? ['korean', 'chinese', 'japanese'] : ['chinese', 'japanese', 'korean']
}

function has(name: FontName, letter: string): boolean {
  return [...letter].every((character) => fontNamed(name).hasGlyphForCodePoint(character.codePointAt(0) ?? 0))
}
