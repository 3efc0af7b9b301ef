import type { ReactElement } from 'react'
import { findById } from '../../app/encounter/chase'
import type { Gang } from '../../app/encounter/scenario'
import type { Actor } from '../../app/encounter/system'
import { suggestionFor, type TurnRow } from '../../app/encounter/turn-order'
import { ActionBar } from './ActionBar'
import { useAim, useTable } from './context'
import { GangOrders } from './GangOrders'
import { EnterButton, Question } from './Question'
import { useNames } from './useNames'

interface GangTurnProps {
  row: TurnRow
  gang: Gang
  /** Plays one member by hand. */
  onPick(member: Actor): void
}

/** A gang's one turn: its order, what each member means to do about it, and one key for them all. */
export function GangTurn({ row, gang, onPick }: GangTurnProps): ReactElement {
  const { system, chase, orders, attempt, playOn } = useTable()
  const names = useNames(chase)
  const vehicles = chase.vehicles.filter((vehicle) => vehicle.gang === gang.id)
  const side = vehicles[0]?.side ?? 'pursuer'
  const order = (values: Partial<Gang>): unknown => attempt({ do: 'order', gang: gang.id, ...values })
  const plans = row.members.flatMap((member) => {
    const usual = member.done ? null : suggestionFor(system, chase, member.id, orders)
    return usual ? { member, ...usual } : []
  })
  const isUp = row.state === 'up'
  const play = (): unknown => isUp && playOn('turn')
  const first = plans[0]?.member ?? row.members[0]
  useAim((id) => {
    const own = row.members.find(({ vehicle }) => vehicle === id)
    if (own) onPick(own)
    else if (findById(chase.vehicles, id)?.side !== side) order({ target: id })
  })
  return (
    <>
      <Question
        title={gang.brokenOff ? `${gang.name} have broken off` : `${gang.name}, what are their orders?`}
        aside={row.role}
      >
        <ul className="gang-plans" aria-label="What each will do first">
          {plans.map(({ member, command, reason }) => (
            <li key={member.id}>
              <button type="button" className="clip" title="Play by hand" onClick={() => onPick(member)}>
                {system.describe(command, [], names).title} <span className="muted">{reason && `· ${reason}`}</span>
              </button>
            </li>
          ))}
        </ul>
        <div className="question-foot">
          <GangOrders chase={chase} side={side} gang={gang} size={vehicles.length} withKeys onChange={order} />
          <EnterButton aria-disabled={!isUp} onPress={play}>
            Play them
          </EnterButton>
        </div>
      </Question>
      <ActionBar
        actor={row}
        disabled={false}
        actions={[
          first !== undefined && { label: 'One by hand', shortcut: 'u', onSelect: () => onPick(first) },
          {
            label: gang.brokenOff ? 'Rally' : 'Break off',
            shortcut: 'm',
            onSelect: () => order({ brokenOff: !gang.brokenOff }),
          },
        ]}
      />
    </>
  )
}
