import { type ReactElement, useCallback, useMemo, useRef, useState } from 'react'
import type { PlayView } from '../../app/campaign/view'
import { accountOf } from '../../app/encounter/accounts'
import { type Chase, findById, rideOf } from '../../app/encounter/chase'
import type { Command } from '../../app/encounter/context'
import { OUTCOME_WORDS } from '../../app/encounter/ending'
import { type Prompt, promptOf } from '../../app/encounter/pause'
import type { Action } from '../../app/encounter/play'
import type { Actor } from '../../app/encounter/system'
import { activeActor } from '../../app/encounter/turns'
import type { RuleSet } from '../../app/rule-set/rule-set'
import { useKeys } from '../components/useKeys'
import { go } from '../frame/route'
import { AccountView } from './AccountView'
import type { Board } from './board'
import { TableContext, type TableControls } from './context'
import { Decided } from './Decided'
import { LogPane } from './LogPane'
import { OrderPane } from './OrderPane'
import { Pictures } from './Pictures'
import { Stage } from './Stage'
import { TableHeader } from './TableHeader'
import { TableTools, type Tool } from './TableTools'
import { useAnnouncement } from './useAnnouncement'
import { useNames } from './useNames'

interface LiveTableProps {
  system: RuleSet
  board: Board
  playView: PlayView
  act(action: Action): Promise<boolean>
}

/** Whose roll it is. A roll that several make together is nobody's. */
function askedActor(
  actors: readonly Actor[],
  { requests, draft }: Prompt,
  otherwise: Actor | undefined,
): Actor | undefined {
  const [request] = requests
  if (!request || requests.length > 1) return undefined
  const driver = findById(draft.vehicles, request.by)?.driver
  const crowd = actors.find((actor) => actor.crowd?.includes(request.by))
  return (
    crowd ??
    findById(actors, request.by) ??
    findById(actors, driver ?? rideOf(draft, request.by)?.id ?? null) ??
    otherwise
  )
}

/** Its driver, or else the first aboard in the order. */
function actorFor(actors: readonly Actor[], chase: Chase, vehicleId: string): Actor | undefined {
  const driver = findById(chase.vehicles, vehicleId)?.driver ?? null
  return findById(actors, driver) ?? actors.find(({ vehicle }) => vehicle === vehicleId)
}

export function LiveTable({ system, board, playView, act }: LiveTableProps): ReactElement {
  const { game } = playView
  const { chase, play } = game
  const { pause, cursor } = play
  const names = useNames(chase)
  const waiting = useMemo(() => pause && promptOf(system, chase, pause), [system, chase, pause])
  const actors = useMemo(() => system.actors(chase), [system, chase])
  const active = useMemo(() => activeActor(system, chase), [system, chase])
  const [intent, showIntent] = useState<Command | null>(null)
  const [rule, showRule] = useState<string | null>(null)
  const [tool, setTool] = useState<Tool | null>(null)

  // The end is offered once for each way in which the chase comes to be decided.
  const decision = chase.outcome && OUTCOME_WORDS[chase.outcome].label
  const [playedPast, playPast] = useState<string | null>(null)
  if (playedPast !== null && playedPast !== decision) playPast(null)

  // A choice lasts for one step; then the turn goes back to whoever has it.
  const [choice, setChoice] = useState({ id: '', cursor })
  const picked = choice.cursor === cursor ? findById(actors, choice.id) : undefined
  const offered = pause || picked || playedPast === decision ? null : decision
  const chosen = picked ?? (offered ? undefined : active)
  const actor = waiting ? askedActor(actors, waiting, chosen) : chosen
  const choose = (id: string | undefined): void => setChoice({ id: id ?? '', cursor })
  // A click on a vehicle aims at it. Where there is nobody to aim, or it is the actor's own, it shows its driver's turn.
  const [aim, setAim] = useState<{ id: string; actor: string; cursor: number } | null>(null)
  const aimed = aim?.cursor === cursor && aim.actor === actor?.id ? aim : null
  function pick(id: string): void {
    if (actor && actor.vehicle !== id) setAim({ id, actor: actor.id, cursor })
    else choose(actorFor(actors, chase, id)?.id)
  }
  const chooseNext = (by: number) => (): void => {
    const at = chosen ? actors.indexOf(chosen) + by : Math.min(0, by)
    choose(actors.at(at % actors.length)?.id)
  }
  useKeys(pause ? {} : { ArrowDown: chooseNext(1), ArrowUp: chooseNext(-1), Escape: () => choose(undefined) })
  useAnnouncement(system, play, names, offered ?? (active && `${active.name}’s turn`))

  const latest = useRef(play)
  latest.current = play
  const history = useCallback(() => latest.current.steps.slice(0, latest.current.cursor), [])
  const controls = useMemo(
    (): TableControls => ({
      system,
      chase,
      aimed,
      history,
      act,
      attempt: (command) => act({ type: 'attempt', command }),
      showIntent,
      showRule,
    }),
    [system, chase, aimed, history, act],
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
          subtitle={`${system.name} · ${board.conditions(chase)}`}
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
          focus={actor?.vehicle}
          intent={pause?.command ?? intent}
          waiting={pause !== null}
          onPick={pause ? undefined : pick}
          onCommand={pause ? undefined : controls.attempt}
        />
        <OrderPane
          round={chase.round}
          actors={actors}
          active={active?.id}
          chosen={actor?.id}
          onChoose={pause ? undefined : choose}
        />
        <Stage board={board} actor={actor} pause={pause} waiting={waiting} cursor={cursor}>
          {offered && (
            <Decided board={board} decision={offered} onEnd={() => setTool('end')} onPlayOn={() => playPast(offered)} />
          )}
        </Stage>
        <LogPane system={system} game={game} names={names} onRule={showRule}>
          {pending}
        </LogPane>
      </div>
    </TableContext>
  )
}
