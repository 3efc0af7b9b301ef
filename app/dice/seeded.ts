import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Throws `count` dice and gives their sum. */
export type Thrower = (count: number, sides: number) => number

export function seededThrower(seed: number): Thrower {
  const generator = xoroshiro128plus(seed)
  // Without the jump, neighbouring seeds open with neighbouring rolls.
  generator.jump()
  return (count, sides) => {
    let total = 0
    for (let die = 0; die < count; die++) total += uniformInt(generator, 1, sides)
    return total
  }
}
