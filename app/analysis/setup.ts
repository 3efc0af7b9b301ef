import * as z from 'zod'
import { SIDES, type Side } from '../encounter/cast'
import type { Chase } from '../encounter/chase'
import type { Ending } from '../encounter/ending'
import type { System } from '../encounter/system'
import { type Orders, type Tactic, USUAL } from '../encounter/tactics'
import { oneOf } from '../input/fields'
import { parse } from '../input/parse'
import { capitalised, feet } from '../text/words'

const USUAL_ROUNDS = 20

/** How a chase is played when nobody is at the table. */
export interface Setup {
  tactics: Orders
  /** The chase's own, with the limits that make sure that every run ends. */
  ending: Ending & { rounds: number }
}

export function tacticsFor({ tactics }: System, side: Side): [string, Tactic][] {
  return Object.entries(tactics.choices).filter(([, { sides }]) => sides.includes(side))
}

export function knownOrders(system: System): z.ZodType<Orders> {
  const choice = (side: Side): z.ZodType<string> => oneOf(tacticsFor(system, side).map(([key]) => key)).default(USUAL)
  return z.strictObject({ quarry: choice('quarry'), pursuer: choice('pursuer') })
}

/**
 * Checks the tactics that a script or a plan names. `given.ending` is a script's, as it was written: one that leaves out
 * the gap has the usual one (R7), and so has any chase that nothing else would end.
 */
export function parseSetup(system: System, chase: Chase, given: { tactics?: unknown; ending?: unknown }): Setup {
  const { finish, gap, rounds, race } = chase.ending
  const lacksGap = given.ending ? !Object.hasOwn(given.ending, 'gap') : (finish ?? gap ?? rounds) === null
  return {
    tactics: parse(knownOrders(system), given.tactics ?? {}, 'tactics'),
    ending: {
      ...chase.ending,
      gap: gap ?? (lacksGap && !race ? system.tactics.usualGap(chase) : null),
      rounds: rounds ?? chase.round - 1 + USUAL_ROUNDS,
    },
  }
}

export function describeSetup({ tactics }: System, setup: Setup): string[] {
  const { gap, finish, rounds } = setup.ending
  const limits = [gap !== null && `gap ${feet(gap)}`, finish !== null && `finish line ${feet(finish)}`]
  return [
    ...SIDES.map((side) => `${capitalised(side)}: ${tactics.choices[setup.tactics[side]]?.name.toLowerCase()}`),
    `Ending: ${[...limits.filter(Boolean), `round ${rounds} at the latest`].join(', ')}`,
  ]
}
