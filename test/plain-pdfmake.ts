import { createRequire } from 'node:module'
import type { Job } from '../app/printing/job'
import { pagesOf } from '../app/printing/layouts'
import { contentOf, type Sources } from '../app/sheets/print-context'
import { dependencyFile } from '../main/files'
import { FONT_FILES } from '../main/pdf/fonts'
import { AS_PLACED, PdfWriter } from '../main/pdf/writer'

export const pdfmake = createRequire(dependencyFile('pdfmake'))('./index.js')
const fonts = Object.entries(FONT_FILES).map(([name, file]) => [name, { normal: dependencyFile(file) }] as const)

pdfmake.setFonts(Object.fromEntries(fonts))
pdfmake.setUrlAccessPolicy(() => false)
pdfmake.setLocalAccessPolicy((path: string) => fonts.some(([, { normal }]) => normal === path))

/** The same pages as one document, made the way that pdfmake's manual shows. */
export async function plainPdf(job: Job, history: Sources['history']): Promise<Buffer> {
  const sources = { ...new PdfWriter('', ''), history, progress: () => {} }
  const content = []
  for await (const page of pagesOf(job, sources))
    content.push({ section: contentOf(page, sources), pageSize: page.size })
  return pdfmake
    .createPdf({ pageSize: content[0].pageSize, pageMargins: 0, defaultStyle: AS_PLACED, content })
    .getBuffer()
}
