import './History.css'
import { type ReactElement, useEffect, useState } from 'react'
import type { Chase } from '../../app/encounter/chase'
import { resultOf } from '../../app/encounter/goal'
import { resumeGame } from '../../app/encounter/play'
import { call } from '../bridge'
import { useSystem } from '../campaign/store'

/** An encounter's chase after its last step, once its file has been read. */
export function useLastState(id: string): { chase?: Chase; problem?: string } {
  const [state, setState] = useState({})
  useEffect(() => {
    call('encounter:read', id).then(
      ({ play }) => setState({ chase: play && resumeGame(play).chase }),
      (error: Error) => setState({ problem: error.message }),
    )
  }, [id])
  return state
}

/** The outcome in a sentence, and the placings of a race. */
export function HowItEnded({ encounterId }: { encounterId: string }): ReactElement {
  const system = useSystem()
  const { chase } = useLastState(encounterId)
  const result = chase && resultOf(system, chase)
  return (
    <div className="how-it-ended">
      {chase && (
        <p className={result ? `tone-${result.tone}` : 'muted'}>{result?.sentence ?? 'Broken off with no winner'}</p>
      )}
      {result && result.placings.length > 0 && (
        <ol aria-label="Placings">
          {result.placings.map(({ id, name, label }) => (
            <li key={id}>
              <span className="muted">{label}</span> <b>{name}</b>
            </li>
          ))}
        </ol>
      )}
    </div>
  )
}
