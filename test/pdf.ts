import { readFileSync } from 'node:fs'

export interface PdfText {
  text: string
  /** In points from the top left. `y` is the baseline. */
  x: number
  y: number
  width: number
  size: number
}

export interface PdfPage {
  width: number
  height: number
  items: PdfText[]
  /** In the order drawn, with single spaces. */
  text: string
}

/** Reads a PDF back with pdfjs, from its path or its bytes. */
export async function readPdf(source: string | Uint8Array) {
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs')
  const data = new Uint8Array(typeof source === 'string' ? readFileSync(source) : source)
  const document = await getDocument({ data, verbosity: 0 }).promise
  const pages: PdfPage[] = []
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number)
    const { width, height } = page.getViewport({ scale: 1 })
    const all = (await page.getTextContent()).items.flatMap((item) => ('str' in item ? [item] : []))
    const items = all
      .filter(({ str }) => str.trim())
      .map(({ str, transform, width }) => ({
        text: str,
        x: transform[4],
        y: height - transform[5],
        width,
        size: transform[0],
      }))
    const text = all.map(({ str, hasEOL }) => str + (hasEOL ? ' ' : '')).join('')
    pages.push({ width, height, items, text: text.replace(/\s+/g, ' ') })
  }
  const bookmarks = ((await document.getOutline()) ?? []).map(({ title }) => title)
  await document.destroy()
  return { pages, bookmarks, text: pages.map(({ text }) => text).join('\n') }
}

/** All of its words. An Old School record sheet gives its hit points as "22 of 48". */
export async function pdfText(source: string | Uint8Array) {
  return (await readPdf(source)).text
}

/** How wide each picture on the first page is drawn, in points. */
export async function pictureWidths(bytes: Uint8Array) {
  const { getDocument, OPS } = await import('pdfjs-dist/legacy/build/pdf.mjs')
  const document = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise
  const { fnArray, argsArray } = await (await document.getPage(1)).getOperatorList()
  await document.destroy()
  const scales = [1]
  return fnArray.flatMap((operation, at) => {
    if (operation === OPS.save) scales.unshift(scales[0])
    if (operation === OPS.restore) scales.shift()
    if (operation === OPS.transform) scales[0] *= argsArray[at][0]
    return operation === OPS.paintImageXObject ? [scales[0]] : []
  })
}
