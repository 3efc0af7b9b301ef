import { useMemo, useState } from 'react'
import { type Chase, findById, rideOf } from '../../app/encounter/chase'
import type { Prompt } from '../../app/encounter/pause'
import type { Actor, System } from '../../app/encounter/system'
import type { Orders } from '../../app/encounter/tactics'
import { type Suggestion, suggestionFor, type TurnOrder, type TurnRow, turnOrder } from '../../app/encounter/turn-order'

/** Whose turn the middle of the table shows. */
export interface ShownTurn {
  order: TurnOrder
  /** A row of the order, or one member of a gang who is played by hand. */
  actor: Actor | TurnRow | undefined
  /** Whether the game master has chosen the actor. */
  isPicked: boolean
  /** What Enter offers this actor. */
  usual: Suggestion | null
  /** Everyone who can be picked, in order. A gang's members are among them while one is played by hand. */
  stops: (Actor | TurnRow)[]
  /** With nobody, the turn goes back to whoever has it. */
  pick(actor: Actor | undefined): void
}

export function isGang(actor: Actor | TurnRow | undefined): actor is TurnRow & { gang: NonNullable<TurnRow['gang']> } {
  return actor !== undefined && 'gang' in actor && actor.gang !== null
}

/** A gang's row and the member who would act first have one id, so rows go by their key. */
export function keyOf(actor: Actor | TurnRow): string {
  return 'key' in actor ? actor.key : actor.id
}

/** Whose roll it is. A roll that several make together is nobody's. */
function askedActor(rows: readonly TurnRow[], { requests, draft }: Prompt): TurnRow | undefined {
  const by = requests.length === 1 ? (requests[0]?.by ?? '') : ''
  const ids = [by, findById(draft.vehicles, by)?.driver ?? rideOf(draft, by)?.id]
  return ids.map((id) => rows.find((row) => id && (row.id === id || row.crowd?.includes(id)))).find(Boolean)
}

export function useTurn(
  system: System,
  chase: Chase,
  orders: Orders,
  cursor: number,
  waiting: Prompt | null,
): ShownTurn {
  const order = useMemo(() => turnOrder(system, chase, orders), [system, chase, orders])
  const { rows, up } = order
  const [choice, setChoice] = useState({ key: '', cursor, round: chase.round })
  const member = rows.flatMap((row) => (row.gang ? row.members : [])).find(({ id }) => id === choice.key)
  const chosen = rows.find(({ key }) => key === choice.key) ?? member
  // A choice lasts for one step, but a member of the gang that is up is played to the end of their turn.
  const goesOn = member && !member.done && !member.out && up?.members.includes(member) && choice.round === chase.round
  const picked = choice.cursor === cursor || goesOn ? chosen : undefined
  const shown = picked ?? up
  const actor = (waiting && askedActor(rows, waiting)) ?? shown
  const usual = useMemo(
    () => (picked ? suggestionFor(system, chase, picked.id, orders) : order.usual),
    [system, chase, orders, order, picked],
  )
  return {
    order,
    actor,
    isPicked: picked !== undefined,
    usual,
    stops: rows.flatMap((row) => (row.gang && picked && row.members.includes(picked) ? [row, ...row.members] : row)),
    pick: (wanted) => setChoice({ key: wanted ? keyOf(wanted) : '', cursor, round: chase.round }),
  }
}
