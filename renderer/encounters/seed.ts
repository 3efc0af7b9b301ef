import type { CastContext } from '../../app/campaign/planning/arrivals'
import { seededThrower } from '../../app/dice/seeded'
import type { Chase } from '../../app/encounter/chase'

export const MOST_SEED = 999_999

/** Short enough to write down. */
export function freshSeed(): number {
  return (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % (MOST_SEED + 1)
}

export function castingFor(chase: Chase, seed: number = freshSeed()): CastContext {
  return { chase, thrower: seededThrower(seed), newId: () => crypto.randomUUID() }
}
