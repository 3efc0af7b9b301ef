import type { Call } from './calls'
import { type Chase, findById } from './chase'
import type { Actor, System } from './system'

/** Whose turn it is. Nobody's before initiative, or once everyone has had theirs. */
export function activeActor(system: System, chase: Chase): Actor | undefined {
  return chase.order.length === 0 ? undefined : system.actors(chase).find(({ done, out }) => !done && !out)
}

/** The call that passes an actor's turn, and with it the turns of those in their crowd who have yet to act. */
export function passOf(chase: Chase, { id: actor, crowd = [] }: Actor): Call {
  const others = crowd.filter((id) => id !== actor && findById(chase.order, id)?.done === false)
  return { do: 'endTurn', actor, ...(others.length > 0 && { others }) }
}

export function finishTurn(chase: Chase, actorId: string): void {
  const turn = findById(chase.order, actorId)
  if (turn) turn.done = true
}

/** Once initiative is rolled, drops those who have left and puts newcomers last. */
export function seatLatecomers(
  chase: Chase,
  present: readonly { id: string }[],
  joining: readonly { id: string }[],
): void {
  if (chase.order.length === 0) return
  chase.order = chase.order.filter((turn) => findById(present, turn.id))
  for (const { id } of joining) if (!findById(chase.order, id)) chase.order.push({ id, initiative: null, done: false })
}

/** `members` with their turns, in the order of the round; those who have none come last. */
export function inTurnOrder<T extends { id: string }>(
  chase: Chase,
  members: readonly T[],
): { member: T; initiative: number | null; done: boolean }[] {
  const places = new Map(chase.order.map((turn, place) => [turn.id, { ...turn, place }]))
  const last = { initiative: null, done: false, place: places.size }
  return members
    .map((member) => ({ member, ...(places.get(member.id) ?? last) }))
    .sort((one, other) => one.place - other.place)
}
