import type { Pdf } from '../../app/ipc/print'
import { type Job, titleOf } from '../../app/printing/job'
import { pagesOf } from '../../app/printing/layouts'
import type { Sources } from '../../app/sheets/print-context'
import { readHistory } from '../storage/read'
import { PdfWriter } from './writer'

export async function makePdf(
  job: Job,
  progress: Sources['progress'],
  history: Sources['history'] = (subject, limit) => readHistory(job.folder, job.campaign, { subject, limit }),
): Promise<Pdf> {
  const writer = new PdfWriter(titleOf(job), job.folder)
  const keepingSize: number[] = []
  let pages = 0
  let isWhole = true
  for await (const page of pagesOf(job, { ...writer, history, progress })) {
    isWhole = pages !== job.mostPages
    if (!isWhole) break
    writer.add(page)
    pages++
    if (page.keepsSize) keepingSize.push(pages)
  }
  return { bytes: new Uint8Array(await writer.end()), pages, keepingSize, isWhole, missing: [...writer.type.missing] }
}
