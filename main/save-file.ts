import { basename } from 'node:path'
import { writeDurably } from './storage/durable'
import { saving } from './storage/faults'

/** Writes a file whose place the user has chosen. Any refusal names it. */
export function saveFile(path: string, bytes: Uint8Array): Promise<void> {
  return saving(`“${basename(path)}”`, () => writeDurably(path, bytes))
}

/** The name without what any system forbids in a file's. */
export function fileNameFor(name: string): string {
  const plain = [...name.replace(/[\p{Cc}<>:"/\\|?*\s]+/gu, ' ')].slice(0, 60).join('')
  const trimmed = plain.replace(/^[. ]+|[. ]+$/g, '') || 'Campaign'
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(trimmed) ? `_${trimmed}` : trimmed
}
