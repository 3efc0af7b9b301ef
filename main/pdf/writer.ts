import { buffer } from 'node:stream/consumers'
import type { Definition } from '../../app/sheets/definition'
import { FONT_FILES, fontNamed, isFontName } from './fonts'
import { LayoutBuilder, PDFDocument, type PdfDocument, Renderer, SVGMeasure } from './stages'

const FONTS = Object.fromEntries(Object.keys(FONT_FILES).map((name) => [name, { normal: name }]))
const NO_MARGINS = { left: 0, top: 0, right: 0, bottom: 0 }

/** Gives pdfmake one page at a time, to draw into one PDF. It can read no file and no URL, only our fonts. */
export class PdfWriter {
  readonly #document: PdfDocument

  constructor(title: string) {
    const options = {
      autoFirstPage: false,
      font: null,
      lang: 'en',
      pdfVersion: '1.4',
      displayTitle: true,
      info: { Title: title, Creator: 'Motorpool', Producer: 'pdfmake' },
    }
    const files = { existsSync: isFontName, readFileSync: fontNamed }
    this.#document = new PDFDocument(FONTS, {}, {}, {}, options, files, () => false)
  }

  add({ pageSize, content, defaultStyle }: Definition): void {
    const builder = new LayoutBuilder({ ...pageSize }, NO_MARGINS, new SVGMeasure())
    new Renderer(this.#document).renderPages(builder.layoutDocument(content, this.#document, {}, defaultStyle))
  }

  end(): Promise<Buffer> {
    this.#document.end()
    return buffer(this.#document)
  }
}
