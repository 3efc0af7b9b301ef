import type { ReactElement } from 'react'
import { warningsOf } from '../../app/encounter/step'
import type { Suggestion } from '../../app/encounter/turn-order'
import type { Board } from './board'
import { useTable } from './context'
import { EnterButton, Question } from './Question'

/** What is shown when it is nobody's turn: before initiative, and once everyone has acted. */
export function Interlude({ board, usual: { command } }: { board: Board; usual: Suggestion }): ReactElement {
  const { system, chase, playOn } = useTable()
  const opens = command.do === 'rollInitiative'
  return (
    <Question title={`Round ${chase.round} ${opens ? 'begins' : 'is played out'}`}>
      <board.Standings chase={chase} />
      <div className="question-foot">
        <p className="small muted">
          {warningsOf(system, chase, command).join(' ') ||
            `To act ${opens ? 'without initiative' : 'again'}, choose someone at the left.`}
        </p>
        <EnterButton className="push" onPress={() => playOn('turn')}>
          {opens ? 'Roll initiative' : 'End the round'}
        </EnterButton>
      </div>
    </Question>
  )
}
