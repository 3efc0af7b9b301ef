import { ChevronLeft, ChevronRight } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import type { PlayView } from '../../app/campaign/view'
import { seek } from '../../app/encounter/play'
import { turnOrder } from '../../app/encounter/turn-order'
import type { RuleSet } from '../../app/rule-set/rule-set'
import { Button, useKeys } from '../components'
import { goBack, useRoute } from '../frame/route'
import { RulesDialog } from '../rules/RulesDialog'
import type { Board } from './board'
import { LogPane } from './LogPane'
import { Pictures } from './Pictures'
import { TableHeader } from './TableHeader'
import { OrderPane } from './TurnOrder'
import { useAnnouncement } from './useAnnouncement'
import { useNames } from './useNames'

/** A past chase, a step at a time. Nothing here changes it. */
export function Replay(props: { system: RuleSet; board: Board; playView: PlayView }): ReactElement {
  const { system, board, playView } = props
  const last = playView.game.play.cursor
  const { step } = useRoute('table')
  const [game, setGame] = useState(() => seek(playView.game, Math.min(last, step ?? last)))
  const { chase, play } = game
  const names = useNames(playView.game.chase)
  const goTo = (cursor: number): void => setGame(seek(game, Math.max(0, Math.min(last, cursor))))
  const [rule, showRule] = useState<string | null>(null)
  useAnnouncement(system, game, names)
  useKeys({
    ArrowLeft: () => goTo(play.cursor - 1),
    ArrowRight: () => goTo(play.cursor + 1),
    Home: () => goTo(0),
    End: () => goTo(last),
    Escape: goBack,
  })
  return (
    <div className="table-screen">
      <TableHeader
        back={{ label: 'Back', go: goBack }}
        name={playView.name}
        subtitle={`${system.name} · ${board.conditions(chase)}`}
      >
        <p className="muted">A past chase: nothing here changes it.</p>
      </TableHeader>
      <Pictures board={board} chase={chase} />
      <OrderPane chase={chase} stops={turnOrder(system, chase).rows} />
      <section className="table-stage" aria-label="The chase at this step">
        <h2>
          {play.cursor === 0 ? 'The start' : `Step ${play.cursor}`} <span className="muted">of {last} steps</span>
        </h2>
        <div className="row">
          <Button
            icon={ChevronLeft}
            shortcut="ArrowLeft"
            aria-disabled={play.cursor === 0}
            onClick={() => goTo(play.cursor - 1)}
          >
            Earlier
          </Button>
          <input
            className="table-scrubber"
            type="range"
            aria-label="Step"
            min={0}
            max={last}
            value={play.cursor}
            onChange={(event) => goTo(event.target.valueAsNumber)}
          />
          <Button
            icon={ChevronRight}
            shortcut="ArrowRight"
            aria-disabled={play.cursor === last}
            onClick={() => goTo(play.cursor + 1)}
          >
            Later
          </Button>
        </div>
        <board.Standings chase={chase} />
      </section>
      <LogPane system={system} game={game} names={names} onRule={showRule} />
      {rule !== null && (
        <RulesDialog
          system={system}
          rulings={chase.rulings}
          rule={rule}
          scope="As they stood at this step."
          onClose={() => showRule(null)}
        />
      )}
    </div>
  )
}
