import type { OpenFailure, Trouble } from '../../app/campaign/view'
import { Refusal } from '../../app/input/refusal'

/** A file or a campaign that cannot be opened. */
export class Unopenable extends Refusal {
  constructor(
    readonly kind: OpenFailure['kind'],
    message: string,
  ) {
    super(message)
  }
}

/** A change that did not reach the disk, and may be tried again. */
export class Unsaved extends Refusal {
  constructor(
    readonly kind: Trouble['kind'],
    message: string,
  ) {
    super(message)
  }
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Object && 'code' in error && typeof error.code === 'string' ? error.code : undefined
}

const REASONS: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'permission was refused',
  EPERM: 'permission was refused',
  EBUSY: 'another program is using it',
  ENOENT: 'its folder is no longer there',
  ENOTDIR: 'a file is in the way of its folder',
  EEXIST: 'a file is in the way of its folder',
  EISDIR: 'a folder is in its way',
  READ_ONLY: 'the file is marked read-only',
  OPEN_ELSEWHERE: 'it is open in a viewer or another program. Close it there, and try again',
  EIO: 'the disk reported a fault',
}

/** Why the system refused. Any other error is a bug, and is thrown on. */
export function reasonFor(error: unknown): string {
  const code = errorCode(error)
  if (!code) throw error
  return REASONS[code] ?? `the system says ${code}`
}

/** `what` begins the sentence for a refusal by the system: "The backup". */
export async function saving<T>(what: string, write: () => Promise<T>): Promise<T> {
  try {
    return await write()
  } catch (error) {
    throw new Unsaved('failed', `${what} could not be saved: ${reasonFor(error)}.`)
  }
}

/** A file that the system will not hand over may well be sound, so it is `busy` and never `damaged`. */
export function unreadable(name: string, error: unknown): Unopenable {
  if (isAbsence(error)) return new Unopenable('missing', `${name} is missing.`)
  const kind = errorCode(error) === 'EISDIR' ? 'damaged' : 'busy'
  return new Unopenable(kind, `${name} cannot be read: ${reasonFor(error)}.`)
}

export function isAbsence(error: unknown): boolean {
  return errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR'
}
