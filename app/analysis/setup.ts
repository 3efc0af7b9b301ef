import * as z from 'zod'
import { SIDES, type Side } from '../encounter/cast'
import type { Chase } from '../encounter/chase'
import type { System } from '../encounter/system'
import { type Ending, type Orders, type Tactic, USUAL } from '../encounter/tactics'
import { oneOf, whole } from '../input/fields'
import { LIMITS } from '../input/limits'
import { parse } from '../input/parse'
import { capitalised, count, feet } from '../text/words'

export const MOST_ROUNDS = 1_000
const USUAL_ROUNDS = 20

/** How a chase is played when nobody is at the table. */
export interface Setup {
  tactics: Orders
  ending: Ending
}

export function tacticsFor({ tactics }: System, side: Side): [string, Tactic][] {
  return Object.entries(tactics.choices).filter(([, { sides }]) => sides.includes(side))
}

function parseEnding({ tactics }: System, chase: Chase, input: unknown): Ending {
  const distances = Object.entries(tactics.distances).map(
    ([key, { least, usual }]) => [key, whole(least, LIMITS.feet).nullable().default(usual(chase))] as const,
  )
  const rounds = whole(1, MOST_ROUNDS).default(USUAL_ROUNDS)
  return parse(z.strictObject({ ...Object.fromEntries(distances), rounds }), input, 'ending')
}

/** Checks what a script or a plan says, and fills in what it leaves out with what suits the chase. */
export function parseSetup(system: System, chase: Chase, given: { tactics?: unknown; ending?: unknown }): Setup {
  const choice = (side: Side): z.ZodType<string> => oneOf(tacticsFor(system, side).map(([key]) => key)).default(USUAL)
  const orders = z.strictObject({ quarry: choice('quarry'), pursuer: choice('pursuer') })
  return {
    tactics: parse(orders, given.tactics ?? {}, 'tactics'),
    ending: parseEnding(system, chase, given.ending ?? {}),
  }
}

export function describeSetup({ tactics }: System, setup: Setup): string[] {
  const distances = Object.entries(tactics.distances).flatMap(([key, { label }]) => {
    const distance = setup.ending[key]
    return typeof distance === 'number' ? `${label.toLowerCase()} ${feet(distance)}` : []
  })
  return [
    ...SIDES.map((side) => `${capitalised(side)}: ${tactics.choices[setup.tactics[side]]?.name.toLowerCase()}`),
    `Ending: ${[...distances, `at most ${count(setup.ending.rounds, 'round')}`].join(', ')}`,
  ]
}
