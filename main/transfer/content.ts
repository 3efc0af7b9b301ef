import { checkSize, type Grid, SUPPORTED } from '../../app/import/grid'
import { type Content, gridsOf, toolsFor } from '../../app/import/importer'
import { recall } from '../../app/import/memory'
import type { Roster, Tools } from '../../app/import/plan'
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
function isBinary(bytes: Buffer, encoding?: string): boolean {
  const start = decodeText(bytes.subarray(0, 4_096), encoding)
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
async function contentOf(bytes: Buffer, encoding?: string): Promise<Content> {
  const start = bytes.toString('latin1', 0, 16)
  if (start.startsWith('PK\x03\x04')) return (await import('./zipped')).readZipped(bytes)
  const [, what] = OTHER_FORMATS.find(([pattern]) => pattern.test(start)) ?? []
  if (what) throw new Refusal(`${what} ${SUPPORTED}`)
  if (isBinary(bytes, encoding)) throw new Refusal(`This file is damaged or not text. ${SUPPORTED}`)
  // Lines are not rows in JSON, and bytes are not characters in UTF-16.
  if (!/^[^\w"]*[[{]|^[\xfe\xff]|\0/.test(start)) checkLines(bytes)
  const text = decodeText(bytes, encoding)
  if (text.includes('\0'))
    throw new Refusal(`This file has zero bytes in it, so it is damaged or not text. ${SUPPORTED}`)
  return { text }
}

/** A file that has been read. Its `encoding` is "" where that was detected, and null if it is not a text file. */
export interface OpenedFile {
  grids: Grid[]
  tools: Tools
  encoding: string | null
}

/** Reads a file or a paste, in the encoding chosen now, or else in the one chosen when it was last imported. */
export async function openFile(source: Buffer | string, roster: Roster, chosen?: string): Promise<OpenedFile> {
  const tools = await toolsFor(roster.rules)
  const readAs = async (encoding: string): Promise<OpenedFile> => {
    const content = typeof source === 'string' ? { text: source } : await contentOf(source, encoding || undefined)
    const isText = 'text' in content && typeof source !== 'string'
    return { grids: gridsOf(content, roster.rules, tools), tools, encoding: isText ? encoding : null }
  }
  for (const past of chosen === undefined ? roster.imports : []) {
    const file = past.choices.encoding ? await readAs(String(past.choices.encoding)).catch(() => null) : null
    if (file?.grids.some((grid) => recall(grid, [past]))) return file
  }
  return readAs(chosen ?? '')
}
