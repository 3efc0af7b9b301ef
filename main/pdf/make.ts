import { readFileSync } from 'node:fs'
import type { Pdf } from '../../app/ipc/print'
import { type Job, titleOf } from '../../app/printing/job'
import { type Machine, pagesOf } from '../../app/printing/layouts'
import { definitionOf } from '../../app/sheets/definition'
import { resourceFile } from '../files'
import { Fonts } from './font-metrics'
import { PdfWriter } from './writer'

const silhouettes = new Map<string, string>()

export function silhouette(name: string): string {
  const drawing = silhouettes.get(name) ?? readFileSync(resourceFile('silhouettes', `${name}.svg`), 'utf8')
  silhouettes.set(name, drawing)
  return drawing
}

export interface Making extends Pick<Machine, 'history' | 'progress'> {
  /** A preview stops after so many pages. */
  mostPages?: number
}

export async function makePdf(job: Job, { history, progress, mostPages }: Making): Promise<Pdf> {
  const type = new Fonts()
  const machine = { type, silhouette, history, progress }
  const writer = new PdfWriter(titleOf(job))
  let pages = 0
  let isWhole = true
  for await (const page of pagesOf(job, machine)) {
    isWhole = pages !== mostPages
    if (!isWhole) break
    writer.add(definitionOf(page, machine))
    pages++
  }
  return { bytes: new Uint8Array(await writer.end()), pages, isWhole, missing: [...type.missing] }
}
