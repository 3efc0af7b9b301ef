import './spool.css'
import type { Pdf } from '../../app/ipc/print'
import type { Paper } from '../../app/sheets/choices'
import { call } from '../bridge'
import { paint, withPdf } from './pdfjs'

const DOTS_PER_POINT = 300 / 72

/**
 * Electron prints web pages and not PDFs, so each page of the PDF goes into this one as a picture that only a
 * printer sees. Says whether they were printed.
 */
export async function spool(
  { bytes, keepingSize }: Pdf,
  paper: Paper,
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<boolean> {
  const tray = document.body.appendChild(document.createElement('div'))
  tray.className = `spool spool-${paper}`
  try {
    await withPdf(bytes, async (pdf) => {
      for (let number = 1; number <= pdf.numPages && !signal.aborted; number++) {
        const page = await pdf.getPage(number)
        const { width, height } = page.getViewport({ scale: 1 })
        const sheet = tray.appendChild(document.createElement('div'))
        sheet.classList.toggle('spool-shrinks', !keepingSize.includes(number))
        sheet.append(await pictureOf(await paint(page, DOTS_PER_POINT, width > height ? 270 : 0)))
        page.cleanup()
        progress(number / pdf.numPages)
      }
    })
    return !signal.aborted && (await call('print:send', paper))
  } finally {
    for (const { src } of tray.querySelectorAll('img')) URL.revokeObjectURL(src)
    tray.remove()
  }
}

function pictureOf(canvas: HTMLCanvasElement): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const picture = new Image()
    const fail = (): void => reject(new Error('A page was too large to print. Save the PDF and print that.'))
    picture.onload = () => resolve(picture)
    picture.onerror = fail
    canvas.toBlob((blob) => {
      // Gives its 35 MB back at once.
      canvas.width = 0
      if (blob) picture.src = URL.createObjectURL(blob)
      else fail()
    })
  })
}
