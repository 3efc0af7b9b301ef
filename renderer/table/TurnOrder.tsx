import { Check, Minus } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import type { Chase } from '../../app/encounter/chase'
import { formatEffect } from '../../app/encounter/effects'
import type { Actor } from '../../app/encounter/system'
import type { TurnRow } from '../../app/encounter/turn-order'
import { groupedBy } from '../../app/text/groups'
import { count, figure } from '../../app/text/words'
import { reveal } from './focus'
import { keyOf } from './useTurn'
import './TurnOrder.css'

interface TurnOrderProps {
  /** Rows, and under a gang's row perhaps its members. */
  stops: readonly (Actor | TurnRow)[]
  /** Who is shown, which is not who is up when the game master acts out of turn. */
  chosen?: Actor
  onChoose?: (actor: Actor) => void
}

function TurnOrder({ stops, chosen, onChoose }: TurnOrderProps): ReactElement {
  return (
    <ol className="turn-order" aria-label="Turn order" tabIndex={onChoose ? undefined : 0}>
      {stops.map((actor) => {
        const row = 'key' in actor ? actor : undefined
        const state = row?.state ?? (actor.out ? 'out' : actor.done ? 'done' : 'later')
        const kind = !row ? 'member' : row.gang ? 'gang' : row.player ? 'player' : 'other'
        return (
          <li
            key={keyOf(actor)}
            ref={actor === chosen ? reveal : undefined}
            aria-current={state === 'up' ? 'step' : undefined}
          >
            <button
              type="button"
              className={`turn turn-${kind} turn-${state} ${actor === chosen ? 'turn-chosen' : ''}`}
              disabled={!onChoose}
              tabIndex={actor === (chosen ?? stops[0]) ? 0 : -1}
              onClick={() => onChoose?.(actor)}
            >
              {row && <span className="turn-initiative">{row.initiative === null ? '–' : figure(row.initiative)}</span>}
              <span className="turn-who">
                <Numbered className="name" text={actor.name} />
                <Numbered className={`small ${actor.out ? 'tone-harm' : 'muted'}`} text={actor.out ?? actor.role} />
                {row && <Effects row={row} />}
              </span>
              {state === 'done' && <Check size={16} aria-label="has acted" />}
              {state === 'next' && <span className="small muted">next</span>}
              {state === 'passed' && <Minus size={16} aria-label="has nothing to do" />}
            </button>
          </li>
        )
      })}
    </ol>
  )
}

/** Each effect once, with the most rounds that any bearer has left. */
function Effects({ row }: { row: TurnRow }): ReactElement[] {
  return [...groupedBy(row.effects, ({ name }) => name)].map(([name, effects]) => {
    const rounds = Math.max(...effects.map((effect) => effect.rounds))
    return (
      <span key={name} className="turn-line small tone-spin" title={effects.map(formatEffect).join('\n')}>
        <span className="clip">{effects.length > 1 ? `${name} ×${effects.length}` : name}</span>, {rounds} left
      </span>
    )
  })
}

/** Clips before a number at the end, which is what tells three cruisers apart. */
function Numbered({ text, className }: { text: string; className: string }): ReactElement {
  const stem = text.replace(/ \d+$/, '')
  return (
    <span className={`turn-line ${className}`}>
      <span className="clip">{stem}</span>
      {text.slice(stem.length)}
    </span>
  )
}

interface OrderPaneProps extends TurnOrderProps {
  chase: Chase
  /** Under the order. */
  children?: ReactNode
}

export function OrderPane({ chase, children, ...order }: OrderPaneProps): ReactElement {
  const { round, ending, outcome } = chase
  const isOver = outcome !== null && chase.order.length === 0
  return (
    <div className="table-order">
      <h2>
        {isOver ? count(round - 1, 'round') : `Round ${round}`}{' '}
        {!isOver && ending.rounds !== null && round <= ending.rounds && <span>of {ending.rounds}</span>}
      </h2>
      <TurnOrder {...order} />
      {children}
    </div>
  )
}
