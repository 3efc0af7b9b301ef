import { closeSync, openSync, readSync } from 'node:fs'
import { basename } from 'node:path'
import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import { checkFileSize, LIMITS } from '../app/input/limits'
import { Refusal } from '../app/input/refusal'
import { errorCode, reasonFor } from './storage/faults'

/** Where the reason for a failed save would mislead. */
const READING_REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
}

/** A pipe has no size to ask for, so the bytes are counted as they come. */
function readWithinLimit(path: string): Buffer {
  const file = openSync(path, 'r')
  try {
    const bytes = Buffer.allocUnsafe(LIMITS.fileBytes + 1)
    let [size, read] = [0, 0]
    do {
      read = readSync(file, bytes, size, bytes.length - size, null)
      size += read
      checkFileSize(basename(path), size)
    } while (read > 0)
    return Buffer.from(bytes.subarray(0, size))
  } finally {
    closeSync(file)
  }
}

/** A file that the user has named, such as a script or a table. */
export function readUserFile(path: string): Buffer {
  try {
    return readWithinLimit(path)
  } catch (error) {
    throw new Refusal(`“${path}” cannot be read: ${READING_REASONS[errorCode(error) ?? ''] ?? reasonFor(error)}.`)
  }
}

export function decodeText(bytes: Buffer, encoding?: string): string {
  if (encoding && !iconv.encodingExists(encoding)) {
    throw new Refusal(`“${encoding}” is not a known encoding. Try utf-8 or windows-1252.`)
  }
  const name =
    encoding ?? chardet.detect(bytes, { maxBytes: bytes.length + 1, preferSuperset: true }).encoding ?? 'utf8'
  // The two libraries name a byte-order mark differently: to iconv-lite, plain UTF-16 is little-endian.
  return iconv.decode(bytes, name === 'UTF-16' && bytes[0] === 0xfe ? 'UTF-16BE' : name.replace(/-sig$/i, ''))
}

export function readTextFile(path: string): string {
  return decodeText(readUserFile(path))
}
