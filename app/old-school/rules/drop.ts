import { subjectsOf, vehicleOf } from '../../encounter/chase'
import { countShot } from '../../encounter/weapons'
import type { CommandTo } from '../commands'
import type { RuleContext } from '../events'
import { type Car, type Chase, type Dropped, PLAIN_OBSTACLE } from '../schema'
import { markMet, obstacleSpotBehind, standsAt } from './position'

export const DROP_MODIFIER = -4
export const DROPPED_FEET_BEHIND = 10
/** As in “drops oil”. */
export const DROPPED_WORDS: Record<Dropped, string> = { slick: 'oil', spikes: 'spikes' }
export const DROPPED_NAMES: Record<Dropped, string> = { slick: 'Oil slick', spikes: 'Spikes' }

/** R9: nothing lies on the road until the round's moves are over. */
export function drop(context: RuleContext, { vehicle, kind, modifier = DROP_MODIFIER, from }: CommandTo<'drop'>): void {
  const car = vehicleOf(context.chase, vehicle)
  car.dropping = [...car.dropping, { kind, modifier }]
  countShot(context.chase, from)
}

export function layDrops(context: RuleContext, car: Car): void {
  const { chase } = context
  if (car.dropping.length === 0) return
  for (const { kind, modifier } of car.dropping) {
    const thing = { id: unusedId(chase, kind), name: DROPPED_NAMES[kind] }
    const spot = obstacleSpotBehind(chase, car, DROPPED_FEET_BEHIND)
    const hazard = { ...PLAIN_OBSTACLE, ...thing, ...spot, kind, modifier, secret: car.secret }
    chase.obstacles = [...chase.obstacles, hazard]
    // At the very start of a fork there is no road behind the vehicle.
    if (standsAt(chase, car, hazard)) markMet(car, hazard)
    context.tell({ type: 'dropped', vehicle: car.id, obstacle: thing })
  }
  car.dropping = []
}

/** An id that a vehicle has met must not come back, even if the game master has cleared that hazard away. */
function unusedId(chase: Chase, kind: Dropped): string {
  const used = new Set([...chase.obstacles, ...chase.forks, ...subjectsOf(chase)].map(({ id }) => id))
  let number = 1
  while (used.has(`${kind}-${chase.round}-${number}`)) number++
  return `${kind}-${chase.round}-${number}`
}
