import { type ReactElement, useEffect } from 'react'
import { call } from '../bridge'
import type { Board, SceneProps } from './board'

/** The route across the top of the table, if the system has one, and the scene under it. */
export function Pictures({ board, ...scene }: { board: Board } & SceneProps): ReactElement {
  const intent = JSON.stringify(scene.intent ?? null)
  useEffect(() => void call('player:intent', JSON.parse(intent)), [intent])
  return (
    <>
      {board.Route && (
        <div className="table-route">
          <board.Route {...scene} />
        </div>
      )}
      <div className="table-scene">
        <board.Scene {...scene} />
      </div>
    </>
  )
}
