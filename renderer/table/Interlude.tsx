import type { ReactElement } from 'react'
import { ActionCard } from './ActionCard'
import type { Board } from './board'
import { useTable } from './context'
import { Question } from './Question'

/** What is shown when it is nobody's turn: before initiative, and once everyone has acted. */
export function Interlude({ board }: { board: Board }): ReactElement {
  const { chase } = useTable()
  const opens = chase.order.length === 0
  return (
    <Question title={`Round ${chase.round} ${opens ? 'begins' : 'is played out'}`}>
      <board.Standings chase={chase} />
      {opens ? (
        <ActionCard
          key="open"
          command={{ do: 'rollInitiative' }}
          verb="Roll initiative"
          note="Initiative sets the order of the round. To act without it, choose someone at the left."
        />
      ) : (
        <ActionCard key="close" command={{ do: 'endRound' }} verb="End the round" note="Everyone has had their turn." />
      )}
    </Question>
  )
}
