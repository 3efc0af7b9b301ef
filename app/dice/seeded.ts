import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { type Dice, type Offer, oneAfterAnother } from './port'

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

/** Dice that ask nobody and record nothing, for sampling and simulation. */
export function seededDice(seed: number, accepts: (offer: Offer) => boolean): Dice {
  const thrower = seededThrower(seed)
  return { roll: ({ count, sides }) => thrower(count, sides), accepts, together: oneAfterAnother }
}
