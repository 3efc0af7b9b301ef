import { getDocument, type PDFDocumentProxy, type PDFPageProxy, PDFWorker } from 'pdfjs-dist'
import PdfjsWorker from 'pdfjs-dist/build/pdf.worker.min.mjs?worker'

let worker: PDFWorker | undefined

/** Opens a PDF for as long as `read` takes. */
export async function withPdf<T>(bytes: Uint8Array, read: (pdf: PDFDocumentProxy) => Promise<T>): Promise<T> {
  worker ??= PDFWorker.create({ port: new PdfjsWorker() })
  // pdfjs takes the buffer away to its worker.
  const opening = getDocument({ data: bytes.slice(), worker, useWasm: false, isEvalSupported: false })
  try {
    return await read(await opening.promise)
  } finally {
    await opening.destroy()
  }
}

/** A page of a PDF that need not be open. Its size is in points, and pages count from 1. */
export interface Leaf {
  bytes: Uint8Array
  number: number
  width: number
  height: number
}

export function leavesOf(bytes: Uint8Array): Promise<Leaf[]> {
  return withPdf(bytes, (pdf) => {
    const leaf = async (number: number): Promise<Leaf> => {
      const { width, height } = (await pdf.getPage(number)).getViewport({ scale: 1 })
      return { bytes, number, width, height }
    }
    return Promise.all(Array.from({ length: pdf.numPages }, (_, index) => leaf(index + 1)))
  })
}

/** `scale` is in pixels a point. */
export async function paint(page: PDFPageProxy, scale: number, rotation: number = 0): Promise<HTMLCanvasElement> {
  const viewport = page.getViewport({ scale, rotation })
  const canvas = document.createElement('canvas')
  canvas.width = Math.round(viewport.width)
  canvas.height = Math.round(viewport.height)
  await page.render({ canvas, viewport }).promise
  return canvas
}

export async function wordsOn(page: PDFPageProxy): Promise<string> {
  const { items } = await page.getTextContent()
  return items.map((item) => ('str' in item ? item.str + (item.hasEOL ? ' ' : '') : '')).join('')
}
