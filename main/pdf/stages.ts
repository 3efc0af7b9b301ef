import { createRequire } from 'node:module'
import type { Readable } from 'node:stream'
import type { Content, Style } from 'pdfmake/interfaces'
import type { Size } from '../../app/sheets/print-context'
import { dependencyFile } from '../files'

// pdfmake's `createPdf` lays out a whole document and then draws it, so its memory grows with the page count.
// These are the stages that it runs, unchanged, for which it publishes no types. They are no public interface,
// so package.json pins its version.

export interface PdfDocument extends Readable {
  end(): void
  /** Embeds it, once. It throws if the file is no picture. */
  provideImage(name: string): unknown
}

/** A line of text that has been measured and placed. */
export interface Line {
  x: number
  y: number
}

export interface LaidOutPage {
  items: { item: Line }[]
}

interface Files {
  existsSync(name: string): boolean
  readFileSync(name: string): unknown
}

interface Stages {
  PDFDocument: new (
    fonts: Record<string, { normal: string }>,
    images: object,
    patterns: object,
    attachments: object,
    options: object,
    files: Files,
    mayReadLocalFile: (path: string) => boolean,
  ) => PdfDocument
  SVGMeasure: new () => object
  LayoutBuilder: new (
    size: Size,
    margins: Record<'left' | 'top' | 'right' | 'bottom', number>,
    svgMeasure: object,
  ) => { layoutDocument(content: Content, document: PdfDocument, styles: object, defaultStyle?: Style): LaidOutPage[] }
  Renderer: new (
    document: PdfDocument,
  ) => { renderPages(pages: LaidOutPage[]): void; renderLine(line: Line, x: number, y: number): void }
}

const load = createRequire(dependencyFile('pdfmake'))

function stage<Name extends keyof Stages>(name: Name): Stages[Name] {
  return load(`./${name}.js`).default
}

export const PDFDocument = stage('PDFDocument')
export const SVGMeasure = stage('SVGMeasure')
export const LayoutBuilder = stage('LayoutBuilder')
export const Renderer = stage('Renderer')
