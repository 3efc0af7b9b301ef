import type { Modifier } from '../../dice/modifiers'
import type { RuleContext } from '../events'
import { named } from '../events'
import type { Car, Obstacle } from '../schema'
import { reveal } from './collision'
import { loseControl } from './control'
import { driveCheck } from './drive-check'
import { mishapOf } from './mishap'
import { blowTire, soundTires } from './tires'
import { crash } from './wreck'

/** A corner is at −1 for each so many mph over its safe speed. */
export const MPH_PER_CORNER_PENALTY = 10

export function isHazard({ kind }: Pick<Obstacle, 'kind'>): boolean {
  return kind !== 'solid'
}

/** What an obstacle asks of a vehicle: nothing, a crash with no check, or a check with these modifiers. */
export type Demand = 'nothing' | 'crash' | Modifier[]

/** O10, R2 */
export function demandOf(obstacle: Obstacle, car: Car, speed: number): Demand {
  const { kind, name: label, modifier, safeSpeed, minSpeed } = obstacle
  if (kind === 'jump' && speed < minSpeed) return 'crash'
  if (kind === 'spikes' && soundTires(car) === 0) return 'nothing'
  const own = { label, value: modifier }
  if (kind !== 'corner') return [own]
  const over = speed - safeSpeed
  return over > 0
    ? [own, { label: `${over} mph over safe`, value: -Math.floor(over / MPH_PER_CORNER_PENALTY) }]
    : 'nothing'
}

function hazardStakes(car: Car, { kind }: Obstacle): string {
  return `Miss: ${car.name} ${kind === 'spikes' ? 'blows a tire' : 'loses control'}.`
}

/** R2: nothing collides with a hazard. */
export function meetHazard(context: RuleContext, car: Car, hazard: Obstacle): void {
  const { name, kind } = hazard
  const demand = demandOf(hazard, car, car.speed)
  if (demand === 'nothing' || kind === 'solid') return
  if (demand === 'crash') {
    reveal(context, car, hazard)
    context.tell({ type: 'fellShort', vehicle: car.id, obstacle: named(hazard), minSpeed: hazard.minSpeed })
    crash(context, car, hazard.minSpeed)
    return
  }
  const check = driveCheck(context, car, {
    purpose: kind,
    object: name,
    modifiers: demand,
    reading: (margin) => (kind === 'spikes' ? margin >= 0 : mishapOf(margin, car.speed)),
    stakes: () => hazardStakes(car, hazard),
  })
  if (!check || check.margin >= 0) return
  reveal(context, car, hazard)
  context.nest(() => {
    if (kind === 'spikes') blowTire(context, car, { kind: 'obstacle', obstacle: named(hazard), speed: car.speed })
    else loseControl(context, car, check.margin, 'free')
  })
}
