import './ActionCard.css'
import type { ReactElement } from 'react'
import { Button } from '../components/Button'
import { oncePerPrint, useKeys } from '../components/useKeys'
import type { Board } from './board'
import { useTable } from './context'
import { NO_REPEAT, takeFocus } from './focus'
import { Question } from './Question'

interface DecidedProps {
  board: Board
  /** "The quarry is stopped" */
  decision: string
  onEnd(): void
  onPlayOn(): void
}

/** In place of the next turn, once one side has nothing left in the chase. */
export function Decided({ board, decision, onEnd, onPlayOn }: DecidedProps): ReactElement {
  const { chase } = useTable()
  useKeys({ Enter: oncePerPrint(onEnd), n: oncePerPrint(onPlayOn) })
  return (
    <Question title="The chase is decided">
      <board.Standings chase={chase} />
      <div className="question-foot">
        <div className="fields">
          <p className="action-card-note">
            <b>{decision}.</b> Nothing is recorded until you have reviewed it.
          </p>
        </div>
        <Button shortcut="n" onClick={onPlayOn}>
          Play on
        </Button>
        <Button ref={takeFocus} variant="primary" shortcut="Enter" {...NO_REPEAT} onClick={onEnd}>
          Review and end
        </Button>
      </div>
    </Question>
  )
}
