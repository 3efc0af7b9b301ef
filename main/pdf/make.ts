import { readFileSync } from 'node:fs'
import type { Pdf } from '../../app/ipc/print'
import { type Job, titleOf } from '../../app/printing/job'
import { pagesOf } from '../../app/printing/layouts'
import type { Sources } from '../../app/sheets/print-context'
import { resourceFile } from '../files'
import { readHistory } from '../storage/read'
import { Fonts } from './font-metrics'
import { PdfWriter } from './writer'

const silhouettes = new Map<string, string>()

export function silhouette(name: string): string {
  const drawing = silhouettes.get(name) ?? readFileSync(resourceFile('silhouettes', `${name}.svg`), 'utf8')
  silhouettes.set(name, drawing)
  return drawing
}

export async function makePdf(
  job: Job,
  progress: Sources['progress'],
  history: Sources['history'] = (subject, limit) => readHistory(job.folder, job.campaign, { subject, limit }),
): Promise<Pdf> {
  const sources = { type: new Fonts(), silhouette, history, progress }
  const writer = new PdfWriter(titleOf(job), sources)
  let pages = 0
  let isWhole = true
  for await (const page of pagesOf(job, sources)) {
    isWhole = pages !== job.mostPages
    if (!isWhole) break
    writer.add(page)
    pages++
  }
  return { bytes: new Uint8Array(await writer.end()), pages, isWhole, missing: [...sources.type.missing] }
}
