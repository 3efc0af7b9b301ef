import { crc32 } from 'node:zlib'
import { Unzip, UnzipInflate, unzipSync } from 'fflate'
import { Refusal } from '../app/input/refusal'
import { figure } from '../app/text/words'

const PIECE = 16_384
const DIRECTORY_ENTRY = Buffer.from('PK\x01\x02', 'latin1')

interface UnzipOptions {
  wanted: (name: string) => boolean
  /** The most that the archive may hold when it is unpacked. */
  mostBytes: number
}

/**
 * The wanted files of a zip, each checked against its checksum, and the names of all its files. An archive that is too
 * large is a Refusal; a damaged one throws another error, for the caller to put into words.
 */
export function unzip(
  bytes: Buffer,
  { wanted, mostBytes }: UnzipOptions,
): { names: Set<string>; files: Record<string, Buffer> } {
  const checkSize = (size: number): void => {
    if (size > mostBytes)
      throw new Refusal(`This file is over the limit of ${figure(mostBytes / 1e6)} MB when unpacked.`)
  }
  const sizes = statedSizes(bytes)
  checkSize([...sizes.values()].reduce((total, size) => total + size, 0))
  const files = inflate(bytes, wanted, checkSize)
  const checksums = statedChecksums(bytes)
  const names = new Set(sizes.keys())
  for (const name of [...names, ...files.keys()].filter(wanted)) {
    const file = files.get(name)
    if (!file || !names.has(name) || crc32(file) !== checksums.get(name)) throw new Error(`${name} is damaged.`)
  }
  return { names, files: Object.fromEntries(files) }
}

function statedSizes(bytes: Buffer): Map<string, number> {
  const sizes = new Map<string, number>()
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      sizes.set(name, originalSize)
      return false
    },
  })
  return sizes
}

/** fflate never reads checksums. In an entry of the zip's directory, the checksum is at byte 16 and the name at 46. */
function statedChecksums(bytes: Buffer): Map<string, number> {
  const checksums = new Map<string, number>()
  const next = (from: number): number => bytes.indexOf(DIRECTORY_ENTRY, from)
  for (let at = next(0); at >= 0 && at + 46 < bytes.length; at = next(at + 4)) {
    const nameEnd = at + 46 + Math.min(bytes.readUInt16LE(at + 28), 1_000)
    checksums.set(bytes.toString('utf8', at + 46, nameEnd), bytes.readUInt32LE(at + 16))
  }
  return checksums
}

/** It goes a piece at a time, because the directory may understate the sizes. */
function inflate(
  bytes: Buffer,
  wanted: UnzipOptions['wanted'],
  checkSize: (size: number) => void,
): Map<string, Buffer> {
  const files = new Map<string, Uint8Array[]>()
  let size = 0
  const stream = new Unzip((file) => {
    if (!wanted(file.name)) return
    const pieces: Uint8Array[] = []
    files.set(file.name, pieces)
    file.ondata = (error, piece) => {
      if (error) throw error
      size += piece.length
      checkSize(size)
      pieces.push(piece)
    }
    file.start()
  })
  stream.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += PIECE)
    stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length)
  return new Map([...files].map(([name, pieces]) => [name, Buffer.concat(pieces)]))
}
