import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import chardet from 'chardet'
import iconv from 'iconv-lite'
import { checkFileSize } from '../app/limits'
import { Refusal } from '../app/refusal'

/** A file that the user has named, such as a script or a table. */
export function readUserFile(path: string): Buffer {
  try {
    checkFileSize(basename(path), statSync(path).size)
    return readFileSync(path)
  } catch (error) {
    if (error instanceof Refusal) throw error
    const { code } = error as NodeJS.ErrnoException
    const why =
      code === 'ENOENT' ? 'there is no such file' : code === 'EISDIR' ? 'it is a folder' : `the system says ${code}`
    throw new Refusal(`“${path}” cannot be read: ${why}.`)
  }
}

export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, chardet.detect(bytes) ?? 'utf8')
}

export function readTextFile(path: string): string {
  return decodeText(readUserFile(path))
}
