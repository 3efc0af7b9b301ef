import './PlayerWindow.css'
import { type ReactElement, useEffect, useState } from 'react'
import type { PlayerView } from '../../app/player/view'
import { call, onPush } from '../bridge'
import { Empty, Logo, useLoaded } from '../components'
import { VIEWS } from '../systems'
import { Caption } from './Caption'

export function PlayerWindow(): ReactElement {
  const [view, setView] = useState<PlayerView | null>()
  useEffect(() => {
    void call('player:read').then(setView)
    return onPush('player:changed', setView)
  }, [])
  return (
    <main className="player">
      <h1 className="visually-hidden">{view?.name ?? 'Player window'}</h1>
      {view && <Chase view={view} />}
      {view === null && (
        <Empty title="Engines off" picture={<Logo />}>
          The chase appears here when the game master brings one to the table.
        </Empty>
      )}
    </main>
  )
}

function Chase({ view }: { view: PlayerView }): ReactElement | undefined {
  const board = useLoaded(VIEWS[view.rules].loadBoard)?.board
  if (!board) return undefined
  const { chase, up, intent, waiting, hiddenHp } = view
  const scene = { chase, focus: up?.vehicle, intent, waiting: waiting !== null, hiddenHp, television: true }
  return (
    <div className="player-chase">
      {board.Route && (
        <div className="player-route">
          <board.Route {...scene} />
        </div>
      )}
      <div className="player-scene">
        <board.Scene {...scene} />
      </div>
      <Caption view={view} />
    </div>
  )
}
