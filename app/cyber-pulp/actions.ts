import { type OpenAction, openAction } from '../encounter/actions'
import { isAble } from '../encounter/cast'
import { isVehicle, occupantsOf, subjectOf } from '../encounter/chase'
import { armamentsOf } from '../encounter/weapons'
import { blockable, foesOf } from './advice'
import type { Command } from './commands'
import { refusal } from './refusals'
import { isMoving } from './rules/vehicle'
import type { Character, Chase, Ride, Weapon } from './schema'
import { warnings } from './warnings'

/** In the order of a round: get under way, look for a hidden quarry, evade or block, and only then gunfire. */
export function actions(chase: Chase, actorId: string): OpenAction<Command>[] {
  const actor = subjectOf(chase, actorId)
  const open = (label: string, commands: Command[]): OpenAction<Command>[] =>
    openAction({ refusal, warnings }, chase, label, commands)
  if (!isVehicle(actor)) return open('Attack', attacks(chase, [actor], undefined))
  const vehicle = actor.id
  const crew = occupantsOf(chase, actor).filter(isAble)
  const pursues = actor.side === 'pursuer' && isMoving(actor)
  const hidden = actor.side === 'pursuer' ? chase.vehicles.filter(({ status }) => status === 'hidden') : []
  const blocks = (pursues ? blockable(chase) : []).map(({ id }): Command => ({ do: 'block', vehicle, target: id }))
  return [
    ...open('Start', actor.status === 'stopped' ? [{ do: 'start', vehicle }] : []),
    ...open('Look', searches(crew, hidden)),
    ...open('Evade', actor.side === 'quarry' && actor.status === 'moving' ? [{ do: 'evade', vehicle }] : []),
    ...open('Block', blocks),
    ...open('Attack', attacks(chase, crew, actor)),
    ...open('Stop', isMoving(actor) ? [{ do: 'stop', vehicle }] : []),
  ]
}

/** The sharpest eyes first. */
export function searches(crew: readonly Character[], sought: readonly Ride[]): Command[] {
  const lookouts = sought.length > 0 ? crew.toSorted((one, other) => other.detection - one.detection) : []
  return sought.flatMap(({ id: target }) => lookouts.map(({ id }): Command => ({ do: 'detect', person: id, target })))
}

function attacks(chase: Chase, crew: readonly Character[], ride: Ride | undefined): Command[] {
  const foes = foesOf(chase, ride)
  return crew.flatMap((person) =>
    armamentsOf<Weapon>(chase, person).flatMap((armament) =>
      foes.map(({ id }): Command => ({ do: 'attack', attacker: person.id, ...armament, target: id })),
    ),
  )
}
