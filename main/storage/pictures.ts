import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pictureName } from '../../app/encounter/cast'
import { LIMITS } from '../../app/input/limits'
import { Refusal } from '../../app/input/refusal'
import { writeInto } from './durable'
import { saving } from './faults'
import { PICTURES } from './folder'
import { hashOf } from './objects'

// The main process never decodes a picture: the sandboxed window has scaled it and encoded it afresh.

const SIGNATURES = { jpg: Buffer.from('ffd8ff', 'hex'), png: Buffer.from('89504e470d0a1a0a', 'hex') }

/** The name that these bytes are stored under, if they are a JPEG or a PNG. */
function nameOf(bytes: Uint8Array): string | undefined {
  const kind = Object.entries(SIGNATURES).find(([, start]) => start.equals(bytes.subarray(0, start.length)))
  return kind && `${hashOf(bytes)}.${kind[0]}`
}

/** Undefined if the picture is missing, or is not what its name says. */
export function readPicture(folder: string, name: string): Buffer | undefined {
  try {
    const bytes = readFileSync(join(folder, PICTURES, pictureName.parse(name)))
    return nameOf(bytes) === name ? bytes : undefined
  } catch {
    return undefined
  }
}

/** Answers with the name for a record's `picture`. The same bytes are stored once. */
export async function storePicture(folder: string, bytes: Uint8Array): Promise<string> {
  if (bytes.length > LIMITS.pictureBytes) {
    throw new Refusal(`A stored picture is limited to ${LIMITS.pictureBytes / 1_000_000} MB.`)
  }
  const name = nameOf(bytes)
  if (!name) throw new Refusal('A stored picture must be a JPEG or a PNG.')
  if (readPicture(folder, name)) return name
  await saving('The picture', () => writeInto(folder, `${PICTURES}/${name}`, bytes))
  return name
}

/** The files of the pictures that a JSON file names, wherever in it they are. */
export function picturesNamedIn(json: Buffer): string[] {
  return (json.toString('latin1').match(/[0-9a-f]{64}\.(?:jpg|png)/g) ?? []).map((name) => `${PICTURES}/${name}`)
}
