import type { Content } from '../../app/campaign/import/importer'
import { Refusal } from '../../app/refusal'
import { decodeText } from '../text-file'

export const SUPPORTED = 'Motorpool imports CSV, TSV, XLSX and JSON.'

/** By how the file starts. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/^%PDF/, 'This is a PDF. Copy its table into a spreadsheet first.'],
  [/^\xd0\xcf.\xe0/, 'This is an old Office file, or one with a password. Save it as XLSX or CSV, without one.'],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8|RIFF)/, 'This is a picture.'],
  [/^\{\\rtf/, 'This is a text document.'],
  [/^SQLite format/, 'This is a database.'],
]

/** A file's text or cells, whatever its name ends in. */
export async function contentOf(bytes: Buffer): Promise<Content> {
  const start = bytes.toString('latin1', 0, 16)
  if (start.startsWith('PK\x03\x04')) return (await import('./zipped')).readZipped(bytes)
  const [, what] = OTHER_FORMATS.find(([pattern]) => pattern.test(start)) ?? []
  if (what) throw new Refusal(`${what} ${SUPPORTED}`)
  const text = decodeText(bytes)
  if (text.includes('\0'))
    throw new Refusal(`This file has zero bytes in it, so it is damaged or not text. ${SUPPORTED}`)
  return { text }
}
