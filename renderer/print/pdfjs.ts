import { getDocument, type PDFDocumentProxy, type PDFPageProxy, PDFWorker } from 'pdfjs-dist'
import PdfjsWorker from 'pdfjs-dist/build/pdf.worker.min.mjs?worker'

/** The worker stays a minute for someone who is at work, and hardly at all in a window that nobody has touched. */
const IDLE_MS = { touched: 60_000, untouched: 1_000 }

let running: { port: Worker; worker: PDFWorker } | undefined
let readers = 0
let idle: number | undefined

function start(): PDFWorker {
  const port = new PdfjsWorker()
  running = { port, worker: PDFWorker.create({ port }) }
  return running.worker
}

function stop(): void {
  running?.worker.destroy()
  running?.port.terminate()
  running = undefined
}

/** Opens a PDF for as long as `read` takes. No document outlives that, so the worker can stop whenever it is idle. */
export async function withPdf<T>(bytes: Uint8Array, read: (pdf: PDFDocumentProxy) => Promise<T>): Promise<T> {
  clearTimeout(idle)
  readers++
  const worker = running?.worker ?? start()
  // pdfjs takes the buffer away to its worker.
  const opening = getDocument({ data: bytes.slice(), worker, useWasm: false, isEvalSupported: false })
  try {
    return await read(await opening.promise)
  } finally {
    await opening.destroy()
    const delay = navigator.userActivation.hasBeenActive ? IDLE_MS.touched : IDLE_MS.untouched
    if (--readers === 0) idle = window.setTimeout(stop, delay)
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
