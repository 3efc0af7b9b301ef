import type { ReactElement, ReactNode } from 'react'
import type { Pause, Prompt as Waiting } from '../../app/encounter/pause'
import type { Actor } from '../../app/encounter/system'
import type { Board } from './board'
import { useTable } from './context'
import { SINGLE_CLICKS } from './focus'
import { Interlude } from './Interlude'
import { Prompt } from './Prompt'

interface StageProps {
  board: Board
  actor: Actor | undefined
  pause: Pause | null
  waiting: Waiting | null
  /** The step that is being made; each starts from fresh choices. */
  cursor: number
  /** Shown in place of the gap between rounds. */
  children?: ReactNode
}

/** The middle of the table: one actor's turn, a question for the table, or the gap between rounds. */
export function Stage({ board, actor, pause, waiting, cursor, children }: StageProps): ReactElement {
  const { chase } = useTable()
  const prompt = pause && waiting && <Prompt key={pause.answers.length} requests={waiting.requests} pause={pause} />
  return (
    <section className="table-stage" aria-label="The turn" {...SINGLE_CLICKS}>
      {actor ? (
        <board.Turn
          key={`${cursor} ${actor.id}`}
          chase={waiting?.draft ?? chase}
          actor={actor}
          waiting={pause && waiting && { command: pause.command, requests: waiting.requests, prompt }}
        />
      ) : (
        (prompt ?? children ?? <Interlude key={cursor} board={board} />)
      )}
    </section>
  )
}
