import { type ReactElement, useCallback, useMemo, useRef, useState } from 'react'
import { knownOrders } from '../../app/analysis/setup'
import type { PlayView } from '../../app/campaign/view'
import { accountOf } from '../../app/encounter/accounts'
import { findById } from '../../app/encounter/chase'
import type { Command } from '../../app/encounter/context'
import { dueCue } from '../../app/encounter/cues'
import { goalOf, resultOf } from '../../app/encounter/goal'
import { promptOf } from '../../app/encounter/pause'
import type { Action } from '../../app/encounter/play'
import { type Orders, USUAL_ORDERS } from '../../app/encounter/tactics'
import type { RuleSet } from '../../app/rule-set/rule-set'
import { dotted } from '../../app/text/words'
import { useView } from '../campaign/store'
import { useKeys } from '../components'
import { go } from '../frame/route'
import { AccountView } from './AccountView'
import type { Board } from './board'
import { CueQuestion } from './CueQuestion'
import { TableContext, type TableControls } from './context'
import { Ended } from './Ended'
import { LogPane } from './LogPane'
import { Pictures } from './Pictures'
import { PlayOn } from './PlayOn'
import { Stage } from './Stage'
import { TableHeader } from './TableHeader'
import { TableTools, type Tool } from './TableTools'
import { OrderPane } from './TurnOrder'
import { useAnnouncement } from './useAnnouncement'
import { useNames } from './useNames'
import { isGang, keyOf, useTurn } from './useTurn'

interface LiveTableProps {
  system: RuleSet
  board: Board
  playView: PlayView
  act(action: Action): Promise<boolean>
}

export function LiveTable({ system, board, playView, act }: LiveTableProps): ReactElement {
  const { game } = playView
  const { chase, play } = game
  const { pause, cursor } = play
  const names = useNames(chase)
  const orders = useOrders(system, playView.id)
  const waiting = useMemo(() => pause && promptOf(system, chase, pause), [system, chase, pause])
  const turn = useTurn(system, chase, orders, cursor, waiting)
  const { order, stops, usual, pick } = turn
  const [intent, showIntent] = useState<Command | null>(null)
  const [rule, showRule] = useState<string | null>(null)
  const [tool, setTool] = useState<Tool | null>(null)

  // The end is announced once. Undoing it and reaching it again announces it again.
  const [isPlayedPast, setPlayedPast] = useState(false)
  if (isPlayedPast && chase.outcome === null) setPlayedPast(false)
  const cue = turn.isPicked ? undefined : dueCue(system, chase)
  const result = isPlayedPast || turn.isPicked || cue || chase.outcome === null ? null : resultOf(system, chase)
  const actor = (cue || result) && !pause ? undefined : turn.actor

  // A click on a vehicle aims at it. With nobody to aim, it shows the turn of whoever drives it.
  const [aim, setAim] = useState<{ id: string; actor: string; cursor: number } | null>(null)
  const aimed = actor && aim?.cursor === cursor && aim.actor === keyOf(actor) ? aim : null
  function pickVehicle(id: string): void {
    const driver = findById(chase.vehicles, id)?.driver
    const actors = order.rows.flatMap((row) => (row.gang ? row.members : row))
    if (actor && (isGang(actor) || actor.vehicle !== id)) setAim({ id, actor: keyOf(actor), cursor })
    else pick(actors.find((one) => one.id === driver) ?? actors.find(({ vehicle }) => vehicle === id))
  }
  const pickNext = (by: number) => (): void =>
    pick(stops.at((actor ? stops.indexOf(actor) + by : Math.min(0, by)) % stops.length))
  useKeys(pause ? {} : { ArrowDown: pickNext(1), ArrowUp: pickNext(-1), Escape: () => pick(undefined) })
  useAnnouncement(
    system,
    game,
    names,
    result?.sentence ?? (cue ? 'A cue comes up' : order.up && `${order.up.name}’s turn`),
  )

  const latest = useRef(play)
  latest.current = play
  const history = useCallback(() => latest.current.steps.slice(0, latest.current.cursor), [])
  const controls = useMemo(
    (): TableControls => ({
      system,
      chase,
      orders,
      usual,
      aimed,
      history,
      act,
      attempt: (command) => act({ type: 'attempt', command }),
      playOn: (until) => act({ type: 'playOn', until, orders }),
      showIntent,
      showRule,
    }),
    [system, chase, orders, usual, aimed, history, act],
  )
  const pending = useMemo(
    () =>
      pause &&
      waiting && (
        <AccountView
          account={accountOf(system, { command: pause.command, events: waiting.events }, names)}
          onRule={showRule}
        >
          <p className="log-waiting">Waiting for the table.</p>
        </AccountView>
      ),
    [system, pause, waiting, names],
  )

  return (
    <TableContext value={controls}>
      <div className="table-screen">
        <TableHeader
          back={{ label: 'Encounters', go: () => go('encounters', { id: playView.id }) }}
          name={playView.name}
          subtitle={dotted(goalOf(system, chase).aim, board.conditions(chase))}
        >
          <TableTools
            board={board}
            playView={playView}
            names={names}
            actor={actor}
            rule={rule}
            tool={tool}
            onTool={setTool}
            onCloseRule={() => showRule(null)}
          />
        </TableHeader>
        <Pictures
          board={board}
          chase={waiting?.draft ?? chase}
          focus={isGang(actor) ? null : actor?.vehicle}
          intent={pause?.command ?? intent}
          waiting={pause !== null}
          onPick={pause ? undefined : pickVehicle}
          onCommand={pause ? undefined : controls.attempt}
        />
        <OrderPane chase={chase} stops={stops} chosen={actor} onChoose={pause ? undefined : pick}>
          <PlayOn
            order={order}
            disabled={Boolean(pause || cue || result)}
            usesKey={!turn.isPicked && !order.up?.player}
          />
        </OrderPane>
        <Stage board={board} turn={turn} pause={pause} waiting={waiting} cursor={cursor}>
          {cue ? (
            <CueQuestion key={cue.id} cue={cue} />
          ) : (
            result && (
              <Ended board={board} result={result} onReview={() => setTool('end')} onGoOn={() => setPlayedPast(true)} />
            )
          )}
        </Stage>
        <LogPane system={system} game={game} names={names} onRule={showRule}>
          {pending}
        </LogPane>
      </div>
    </TableContext>
  )
}

/** Each side's tactic, as the encounter keeps it. A script may have brought in nonsense, and then they are the usual. */
function useOrders(system: RuleSet, encounterId: string): Orders {
  const stored = useView(({ encounters }) => JSON.stringify(findById(encounters, encounterId)?.plan.tactics ?? {}))
  return useMemo(() => knownOrders(system).catch(USUAL_ORDERS).parse(JSON.parse(stored)), [system, stored])
}
