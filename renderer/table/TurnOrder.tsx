import './TurnOrder.css'
import { Check } from 'lucide-react'
import type { ReactElement } from 'react'
import type { Actor } from '../../app/encounter/system'
import { figure } from '../../app/text/words'
import { reveal } from './focus'

interface TurnOrderProps {
  actors: readonly Actor[]
  /** Whose turn it is. */
  active: string | undefined
  /** Who is shown, which differs when the game master acts out of turn. */
  chosen?: string
  onChoose?: (actorId: string) => void
}

export function TurnOrder({ actors, active, chosen = active, onChoose }: TurnOrderProps): ReactElement {
  return (
    <ol className="turn-order" aria-label="Turn order" tabIndex={onChoose ? undefined : 0}>
      {actors.map((actor) => (
        <li
          key={actor.id}
          ref={actor.id === chosen ? reveal : undefined}
          aria-current={actor.id === active ? 'step' : undefined}
        >
          <button
            type="button"
            className={`turn ${actor.id === chosen ? 'turn-chosen' : ''} ${actor.done || actor.out ? 'turn-past' : ''}`}
            disabled={!onChoose}
            tabIndex={actor.id === (chosen ?? actors[0]?.id) ? 0 : -1}
            onClick={() => onChoose?.(actor.id)}
          >
            <span className="turn-initiative">{actor.initiative === null ? '–' : figure(actor.initiative)}</span>
            <span className="turn-who">
              <Numbered className={actor.out ? 'name turn-out' : 'name'} text={actor.name} />
              <Numbered className={`small ${actor.out ? 'tone-harm' : 'muted'}`} text={actor.out ?? actor.role} />
            </span>
            {actor.done && !actor.out && <Check size={16} aria-label="has acted" />}
          </button>
        </li>
      ))}
    </ol>
  )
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
