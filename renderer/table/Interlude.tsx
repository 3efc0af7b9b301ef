import type { ReactElement } from 'react'
import type { Suggestion } from '../../app/encounter/turn-order'
import { ActionCard } from './ActionCard'
import type { Board } from './board'
import { useTable } from './context'
import { Question } from './Question'

/** What is shown when it is nobody's turn: before initiative, and once everyone has acted. */
export function Interlude({ board, usual: { command } }: { board: Board; usual: Suggestion }): ReactElement {
  const { chase } = useTable()
  const opens = command.do === 'rollInitiative'
  return (
    <Question title={`Round ${chase.round} ${opens ? 'begins' : 'is played out'}`}>
      <board.Standings chase={chase} />
      <ActionCard
        command={command}
        verb={opens ? 'Roll initiative' : 'End the round'}
        note={
          opens ? 'To act without initiative, choose someone at the left.' : 'To act again, choose someone at the left.'
        }
      />
    </Question>
  )
}
