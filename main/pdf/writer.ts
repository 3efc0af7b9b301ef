import { readFileSync } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import type { Content, ContentText } from 'pdfmake/interfaces'
import type { Supplies } from '../../app/sheets/layout/ink'
import { contentOf, type Page } from '../../app/sheets/print-context'
import { resourceFile } from '../files'
import { readPicture } from '../storage/pictures'
import { Fonts } from './font-metrics'
import { FONT_FILES, fontNamed, isFontName } from './fonts'
import {
  type LaidOutPage,
  LayoutBuilder,
  type Line,
  PDFDocument,
  type PdfDocument,
  Renderer,
  SVGMeasure,
} from './stages'

const FONTS = Object.fromEntries(Object.keys(FONT_FILES).map((name) => [name, { normal: name }]))
const NO_MARGINS = { left: 0, top: 0, right: 0, bottom: 0 }
/** Each text has been broken into lines already. */
export const AS_PLACED = { noWrap: true, preserveLeadingSpaces: true }
const MOST_LINES = 5_000

const silhouettes = new Map<string, string>()

/** Gives pdfmake one page at a time, to draw into one PDF. It can read only our fonts and the campaign's pictures. */
export class PdfWriter implements Supplies {
  readonly type = new Fonts()
  readonly #document: PdfDocument
  readonly #lines = new Map<string, Line[]>()

  constructor(title: string, folder: string) {
    const options = {
      autoFirstPage: false,
      font: null,
      lang: 'en',
      pdfVersion: '1.4',
      displayTitle: true,
      info: { Title: title, Creator: 'Motorpool', Producer: 'pdfmake' },
    }
    const files = {
      existsSync: () => true,
      readFileSync: (name: string) => (isFontName(name) ? fontNamed(name) : readPicture(folder, name)),
    }
    this.#document = new PDFDocument(FONTS, {}, {}, {}, options, files, () => false)
  }

  readonly silhouette = (name: string): string => {
    const drawing = silhouettes.get(name) ?? readFileSync(resourceFile('silhouettes', `${name}.svg`), 'utf8')
    silhouettes.set(name, drawing)
    return drawing
  }

  readonly hasPicture = (name: string): boolean => {
    try {
      return Boolean(this.#document.provideImage(name))
    } catch {
      return false
    }
  }

  add(page: Page): void {
    const content = contentOf(page, this)
    const renderer = new Renderer(this.#document)
    renderer.renderPages(
      this.#layOut(
        page,
        content.filter((node) => !isPlainText(node)),
      ),
    )
    for (const text of content.filter(isPlainText)) {
      const { x = 0, y = 0 } = text.absolutePosition ?? {}
      for (const line of this.#linesOf(page, text)) renderer.renderLine(line, x + line.x, y + line.y)
    }
  }

  end(): Promise<Buffer> {
    this.#document.end()
    return buffer(this.#document)
  }

  #layOut({ size }: Page, content: Content): LaidOutPage[] {
    const builder = new LayoutBuilder({ ...size }, NO_MARGINS, new SVGMeasure())
    return builder.layoutDocument(content, this.#document, {}, AS_PLACED)
  }

  /** Most words on a sheet were on the one before, so each text is laid out once, at the origin. */
  #linesOf(page: Page, text: ContentText): Line[] {
    const key = `${text.font} ${text.fontSize} ${text.color} ${text.characterSpacing} ${text.text}`
    const known = this.#lines.get(key)
    if (known) return known
    const pages = this.#layOut(page, { ...text, absolutePosition: { x: 0, y: 0 } })
    const lines = pages.flatMap(({ items }) => items.map(({ item }) => item))
    if (this.#lines.size >= MOST_LINES) this.#lines.clear()
    this.#lines.set(key, lines)
    return lines
  }
}

/** A text that carries a bookmark is laid out with its page. */
function isPlainText(node: Content): node is ContentText {
  return typeof node === 'object' && 'text' in node && !('outline' in node)
}
