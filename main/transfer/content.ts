import { checkSize, SUPPORTED } from '../../app/import/grid'
import type { Content } from '../../app/import/importer'
import { LIMITS } from '../../app/input/limits'
import { Refusal } from '../../app/input/refusal'
import { decodeText } from '../text-file'

/** By how the file starts. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/^%PDF/, 'This is a PDF. Copy its rows or stat blocks and paste them.'],
  [/^\xd0\xcf.\xe0/, 'This is an old Office file, or one with a password. Save it as XLSX or CSV, without one.'],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8|RIFF)/, 'This is a picture.'],
  [/^\{\\rtf/, 'This is a text document.'],
  [/^SQLite format/, 'This is a database.'],
]

/** One in ten of a program's or an archive's bytes is a control character, and hardly any of a text's. */
function isBinary(bytes: Buffer): boolean {
  const start = decodeText(bytes.subarray(0, 4_096))
  return start.replace(/[\P{Cc}\s]/gu, '').length * 20 > start.length
}

/** Decoding many megabytes takes seconds, so a grid with twice the rows allowed is refused before it. */
function checkLines(bytes: Buffer): void {
  let rows = 0
  // A filled line, with any quoted cells that run on past its end.
  for (const _ of bytes.toString('latin1').matchAll(/(?:\w|"[^"]*")[^"\r\n]*(?:"[^"]*"[^"\r\n]*){0,1000}/g)) {
    checkSize(++rows - LIMITS.rows, 0)
  }
}

/** A file's text or cells, whatever its name ends in. */
export async function contentOf(bytes: Buffer): Promise<Content> {
  const start = bytes.toString('latin1', 0, 16)
  if (start.startsWith('PK\x03\x04')) return (await import('./zipped')).readZipped(bytes)
  const [, what] = OTHER_FORMATS.find(([pattern]) => pattern.test(start)) ?? []
  if (what) throw new Refusal(`${what} ${SUPPORTED}`)
  if (isBinary(bytes)) throw new Refusal(`This file is damaged or not text. ${SUPPORTED}`)
  // Lines are not rows in JSON, and bytes are not characters in UTF-16.
  if (!/^[^\w"]*[[{]|^[\xfe\xff]|\0/.test(start)) checkLines(bytes)
  const text = decodeText(bytes)
  if (text.includes('\0'))
    throw new Refusal(`This file has zero bytes in it, so it is damaged or not text. ${SUPPORTED}`)
  return { text }
}
