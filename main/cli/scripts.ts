import { seededThrower, type Thrower } from '../../app/dice/seeded'
import { readScript, type Script } from '../../app/scripts/script'
import { readTextFile } from '../text-file'

// What play, odds and simulate share.

export interface ScriptOptions {
  seed?: number
  json?: boolean
}

export function readScriptFile(file: string): Script {
  return readScript(readTextFile(file))
}

/** Without a seed, every roll must be listed in the script. */
export function throwerFor(seed: number | undefined): Thrower | null {
  return seed === undefined ? null : seededThrower(seed)
}

export function printJson(value: object): void {
  console.log(JSON.stringify(value, null, 2))
}
