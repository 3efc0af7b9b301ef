import type { ReactElement } from 'react'
import type { Board, SceneProps } from './board'

/** The route across the top of the table, if the system has one, and the scene under it. */
export function Pictures({ board, ...scene }: { board: Board } & SceneProps): ReactElement {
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
