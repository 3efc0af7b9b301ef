import type { ReactElement, ReactNode } from 'react'
import type { Pause, Prompt as Waiting } from '../../app/encounter/pause'
import { warningsOf } from '../../app/encounter/step'
import type { Suggestion } from '../../app/encounter/turn-order'
import type { Board } from './board'
import { useTable } from './context'
import { SINGLE_CLICKS } from './focus'
import { GangTurn } from './GangTurn'
import { Prompt } from './Prompt'
import { EnterButton, Question } from './Question'
import { isGang, keyOf, type ShownTurn } from './useTurn'

interface StageProps {
  board: Board
  turn: ShownTurn
  pause: Pause | null
  waiting: Waiting | null
  /** The step that is being made; each starts from fresh choices. */
  cursor: number
  /** A question that comes before any turn: a cue, or the end of the chase. */
  children?: ReactNode
}

/** The middle of the table, which holds its one question. */
export function Stage({ board, turn, pause, waiting, cursor, children }: StageProps): ReactElement {
  const { chase } = useTable()
  const { actor, usual } = turn
  const prompt = pause && waiting && <Prompt key={pause.answers.length} requests={waiting.requests} pause={pause} />

  function question(): ReactNode {
    if (children || !actor)
      return prompt ?? (children || <Interlude key={cursor} board={board} usual={turn.order.usual} />)
    const key = `${cursor} ${keyOf(actor)}`
    if (isGang(actor)) return prompt ?? <GangTurn key={key} row={actor} gang={actor.gang} onPick={turn.pick} />
    return (
      <board.Turn
        key={key}
        chase={waiting?.draft ?? chase}
        actor={actor}
        usual={usual}
        waiting={pause && waiting && { command: pause.command, requests: waiting.requests, prompt }}
      />
    )
  }
  return (
    <section className="table-stage" aria-label="The turn" {...SINGLE_CLICKS}>
      {question()}
    </section>
  )
}

/** What is shown when it is nobody's turn: before initiative, and once everyone has acted. */
function Interlude({ board, usual: { command } }: { board: Board; usual: Suggestion }): ReactElement {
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
