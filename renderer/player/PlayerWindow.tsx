import { ScrollRegion } from '../components/ScrollRegion'
import './PlayerWindow.css'
import { type ReactElement, useEffect, useState } from 'react'
import { findById } from '../../app/encounter/chase'
import { highlights } from '../../app/player/account'
import type { PlayerView } from '../../app/player/view'
import { call, onPush } from '../bridge'
import { Empty } from '../components/Empty'
import { Logo } from '../components/Logo'
import { useLoaded } from '../components/useLoaded'
import { VIEWS } from '../systems'
import { AccountView } from '../table/AccountView'
import { TurnOrder } from '../table/TurnOrder'
import { tallied } from '../table/tallied'

export function PlayerWindow(): ReactElement {
  const [view, setView] = useState<PlayerView | null>()
  useEffect(() => {
    void call('player:read').then(setView)
    return onPush('player:changed', setView)
  }, [])
  return (
    <main className="player">
      {view && <Chase view={view} />}
      {view === null && (
        <>
          <h1 className="visually-hidden">Player window</h1>
          <Empty title="Engines off" picture={<Logo />}>
            The chase appears here when the game master brings one to the table.
          </Empty>
        </>
      )}
    </main>
  )
}

/** As many as fit a television. */
const MOST_LINES = 9
const ALWAYS_FIT = 6

function Chase({ view }: { view: PlayerView }): ReactElement | undefined {
  const board = useLoaded(VIEWS[view.rules].loadBoard)?.board
  const { chase, actors, last, waiting } = view
  const active = findById(actors, view.active)
  if (!board) return undefined
  // Those who have acted go to the back of a long order, since only the rows that fit are seen.
  const from = active && actors.length > ALWAYS_FIT ? actors.indexOf(active) : 0
  const more = (last?.lines.length ?? 0) - MOST_LINES
  const toll = tallied(last?.lines.flatMap(({ tally }) => tally ?? []) ?? [])
  return (
    <div className="player-chase">
      <div className="player-head">
        <h1 className="clip">{view.name}</h1>
        <p className="nowrap">Round {chase.round}</p>
      </div>
      <div className="player-scene">
        <board.Scene chase={chase} focus={active?.vehicle} hiddenHp={view.hiddenHp} />
      </div>
      <div className="player-order">
        <TurnOrder stops={[...actors.slice(from), ...actors.slice(0, from)]} chosen={active} />
      </div>
      <ScrollRegion className="player-result" label="Last result" aria-live="polite">
        {waiting && (
          <p className="player-waiting">
            {waiting.title} {waiting.needs && <b className="push nowrap">{waiting.needs}</b>}
          </p>
        )}
        <h2 className="visually-hidden">Last result</h2>
        {last ? (
          <AccountView account={{ ...last, lines: highlights(last.lines, MOST_LINES) }}>
            {more > 0 && (
              <p className="muted">
                And {more} more in the log.{toll && <b className="tone-harm"> In all: {toll}.</b>}
              </p>
            )}
          </AccountView>
        ) : (
          <p className="muted">Each result is shown here.</p>
        )}
      </ScrollRegion>
    </div>
  )
}
