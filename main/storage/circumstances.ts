import { randomBytes, randomInt } from 'node:crypto'
import type { Circumstances } from '../../app/campaign/apply'
import { seededThrower } from '../../app/dice/seeded'

/** The clock and the dice, which the game's own code may not reach for. */
export function circumstances(): Circumstances {
  return { now: new Date().toISOString(), thrower: seededThrower(randomInt(2 ** 32)) }
}

/** It starts with the day, so that a folder of them lists in order. */
export function newEncounterId(): string {
  return `${new Date().toISOString().slice(0, 10)}-${randomBytes(4).toString('hex')}`
}
