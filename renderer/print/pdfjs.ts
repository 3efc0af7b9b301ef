import { GlobalWorkerOptions, getDocument, type PDFDocumentProxy, type PDFPageProxy, PDFWorker } from 'pdfjs-dist'
import PdfjsWorker from 'pdfjs-dist/build/pdf.worker.min.mjs?worker'

GlobalWorkerOptions.workerPort = new PdfjsWorker()

// Named, so that closing one document does not stop it for the next.
const worker = PDFWorker.create({ port: GlobalWorkerOptions.workerPort })

export function openPdf(bytes: Uint8Array): Promise<PDFDocumentProxy> {
  // pdfjs takes the buffer away to its worker.
  return getDocument({ data: bytes.slice(), worker, useWasm: false, isEvalSupported: false }).promise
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
