import { Refusal } from '../input/refusal'
import { listed } from '../text/words'
import { absent, type Chase, castOf, findById } from './chase'
import type { System } from './system'

/** Refuses a gang, a cue or an ending that names what is not there. */
export function checkScenario({ tactics }: System, chase: Chase): void {
  const { vehicles } = castOf(chase)
  const named = [chase.ending.prize, ...chase.gangs.map(({ target }) => target)]
  for (const { when, arrive } of chase.cues) named.push(...arrive, 'out' in when ? when.out : null)
  for (const id of named) if (id !== null && !findById(vehicles, id)) absent('vehicle', id)
  for (const { gang } of vehicles) if (gang !== null && !findById(chase.gangs, gang)) absent('gang', gang)
  for (const { name, order } of chase.gangs) {
    if (Object.hasOwn(tactics.choices, order)) continue
    throw new Refusal(`“${order}” is no order for ${name}. The orders are ${listed(Object.keys(tactics.choices))}.`)
  }
}
