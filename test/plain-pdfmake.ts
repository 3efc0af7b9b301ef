import { createRequire } from 'node:module'
import type { Definition } from '../app/sheets/definition'
import { dependencyFile } from '../main/files'
import { FONT_FILES } from '../main/pdf/fonts'

const pdfmake = createRequire(dependencyFile('pdfmake'))('./index.js')
const fonts = Object.entries(FONT_FILES).map(([name, file]) => [name, { normal: dependencyFile(file) }] as const)

pdfmake.setFonts(Object.fromEntries(fonts))
pdfmake.setUrlAccessPolicy(() => false)
pdfmake.setLocalAccessPolicy((path: string) => fonts.some(([, { normal }]) => normal === path))

/** The same pages as one document, made the way that pdfmake's manual shows. */
export function plainPdf(pages: Definition[]): Promise<Buffer> {
  const content = pages.map(({ content, pageSize }) => ({ section: content, pageSize }))
  return pdfmake.createPdf({ ...pages[0], content }).getBuffer()
}
