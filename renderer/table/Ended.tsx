import type { ReactElement } from 'react'
import type { ChaseResult } from '../../app/encounter/goal'
import { Button, oncePerPress, useKeys } from '../components'
import type { Board } from './board'
import { useTable } from './context'
import { EnterButton, Question } from './Question'

interface EndedProps {
  board: Board
  result: ChaseResult
  onReview(): void
  onGoOn(): void
}

/** In place of the next turn, once the chase has reached its ending. */
export function Ended({ board, result, onReview, onGoOn }: EndedProps): ReactElement {
  const { chase } = useTable()
  const { sentence, tone, placings } = result
  useKeys({ n: oncePerPress(onGoOn) })
  return (
    <Question title="The chase is decided">
      <p className={`ended-sentence tone-${tone}`}>{sentence}</p>
      {placings.length > 0 ? (
        <ol className="ended-placings" aria-label="Placings">
          {placings.map(({ id, name, label, place }) => (
            <li key={id} className="clip">
              <b className={place === null ? 'muted' : undefined}>{label}</b> {name}
            </li>
          ))}
        </ol>
      ) : (
        <board.Standings chase={chase} />
      )}
      <div className="question-foot">
        <p className="small muted">Nothing is recorded until you have reviewed it.</p>
        <Button className="push" shortcut="n" onClick={onGoOn}>
          Keep playing
        </Button>
        <EnterButton onPress={onReview}>Review and end</EnterButton>
      </div>
    </Question>
  )
}
