import { readFileSync } from 'node:fs'
import { create, type Font, type GlyphRun } from 'fontkit'
import { dependencyFile } from '../files'

const FIRA = '@expo-google-fonts/fira-sans-condensed'

export const FONT_FILES = {
  regular: `${FIRA}/400Regular/FiraSansCondensed_400Regular.ttf`,
  bold: `${FIRA}/700Bold/FiraSansCondensed_700Bold.ttf`,
  heavy: `${FIRA}/800ExtraBold/FiraSansCondensed_800ExtraBold.ttf`,
  chinese: '@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf',
  japanese: '@expo-google-fonts/noto-sans-jp/400Regular/NotoSansJP_400Regular.ttf',
  korean: '@expo-google-fonts/noto-sans-kr/400Regular/NotoSansKR_400Regular.ttf',
}
export type FontName = keyof typeof FONT_FILES

export function isFontName(name: string): name is FontName {
  return Object.hasOwn(FONT_FILES, name)
}

const opened = new Map<string, Font>()

/** Read when first wanted, and kept: parsing a font costs more than setting a page in it. */
export function fontNamed(name: string): Font {
  if (!isFontName(name)) throw new Error(`There is no font called ${name}.`)
  const font = opened.get(name) ?? withMemory(create(readFileSync(dependencyFile(FONT_FILES[name]))) as Font)
  opened.set(name, font)
  return font
}

/** What pdfmake reads of a run of glyphs. It scales the positions in place, so each asker gets a copy. */
class ShapedWord {
  readonly glyphs: GlyphRun['glyphs']
  readonly positions: GlyphRun['positions']

  constructor({ glyphs, positions }: GlyphRun) {
    this.glyphs = glyphs
    this.positions = positions.map(({ xAdvance, yAdvance, xOffset, yOffset }) => ({
      xAdvance,
      yAdvance,
      xOffset,
      yOffset,
    }))
  }

  get advanceWidth(): number {
    return this.positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0)
  }
}

const MOST_WORDS = 20_000

/** A font that shapes each word once, for the measuring here and for every document that pdfmake sets in it. */
function withMemory(font: Font): Font {
  const shaped = new Map<string, GlyphRun>()
  const layout = (word: string): ShapedWord => {
    if (shaped.size >= MOST_WORDS) shaped.clear()
    const run = shaped.get(word) ?? font.layout(word)
    shaped.set(word, run)
    return new ShapedWord(run)
  }
  return Object.create(font, { layout: { value: layout } })
}
