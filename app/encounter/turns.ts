import type { Call } from './calls'
import { type Chase, findById } from './chase'
import type { Actor } from './system'

/** A vehicle or a person who takes turns. */
interface TurnTaker {
  id: string
  gang: string | null
  acted?: boolean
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

/** Once initiative is rolled, puts newcomers last, or with their gang. Those who leave keep their place, in case they return. */
export function addLatecomers(chase: Chase, joining: readonly TurnTaker[]): void {
  if (chase.order.length === 0) return
  for (const { id, gang, acted = false } of joining) {
    if (findById(chase.order, id)) continue
    const mate = gang === null ? -1 : chase.order.findLastIndex((turn) => findById(joining, turn.id)?.gang === gang)
    const turn = { id, initiative: chase.order[mate]?.initiative ?? null, done: acted }
    chase.order.splice(mate < 0 ? chase.order.length : mate + 1, 0, turn)
  }
}

/** A gang has one initiative, which the first of its members rolls. Anyone else is a group of one. */
export function inInitiativeGroups<T extends TurnTaker>(members: readonly T[]): [T, ...T[]][] {
  const groups: [T, ...T[]][] = []
  for (const member of members) {
    const gang = member.gang === null ? undefined : groups.find(([first]) => first.gang === member.gang)
    if (gang) gang.push(member)
    else groups.push([member])
  }
  return groups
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
