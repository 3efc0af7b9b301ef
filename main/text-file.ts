import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import chardet from 'chardet'
import iconv from 'iconv-lite'
import { checkFileSize } from '../app/input/limits'
import { Refusal } from '../app/input/refusal'
import { errorCode, reasonFor } from './storage/faults'

/** Where the reason for a failed save would mislead. */
const READING_REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
}

/** A file that the user has named, such as a script or a table. */
export function readUserFile(path: string): Buffer {
  try {
    checkFileSize(basename(path), statSync(path).size)
    return readFileSync(path)
  } catch (error) {
    throw new Refusal(`“${path}” cannot be read: ${READING_REASONS[errorCode(error) ?? ''] ?? reasonFor(error)}.`)
  }
}

const SAMPLE_BYTES = 65_536

/** chardet takes seconds over megabytes. Encodings differ only beyond ASCII, so it is given the blocks where that starts. */
function sampleOf(bytes: Buffer): Buffer {
  const first = bytes.toString('latin1').search(/[\x80-\xff]/)
  if (first < 0) return bytes.subarray(0, 128)
  const start = first - (first % SAMPLE_BYTES)
  return bytes.subarray(start, start + 2 * SAMPLE_BYTES)
}

export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, chardet.detect(sampleOf(bytes)) ?? 'utf8')
}

export function readTextFile(path: string): string {
  return decodeText(readUserFile(path))
}
