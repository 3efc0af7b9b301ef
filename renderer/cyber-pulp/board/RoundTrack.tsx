import { Check, Shield, ShieldOff } from 'lucide-react'
import type { ReactElement } from 'react'
import { leaderOf } from '../../../app/cyber-pulp/advice'
import type { Chase } from '../../../app/cyber-pulp/schema'
import type { Side } from '../../../app/encounter/cast'
import { newsOf, PHASES, phaseOf } from './pursuit-words'

import './RoundTrack.css'

/** Under the picture: the pursuers' one block, the order of the round, and who has the initiative. */
export function RoundTrack({ chase }: { chase: Chase }): ReactElement {
  const now = PHASES.indexOf(phaseOf(chase))
  const leader = leaderOf(chase)
  const news = newsOf(chase)
  const lead = (side: Side): string => (leader?.side === side && !news?.over ? `${leader.name} has the initiative` : '')
  const Block = chase.blockSpent ? ShieldOff : Shield
  return (
    <div className="round-track">
      <p className="round-track-side">
        <span className="eyebrow">Pursuers</span>
        <Block size={16} /> {chase.blockSpent ? 'Block spent' : 'Block in hand'}
        <span className="clip">{lead('pursuer') && `· ${lead('pursuer')}`}</span>
      </p>
      {news?.over ? (
        <p className="name clip">{news.text}</p>
      ) : (
        <ol aria-label="Order of the round">
          {PHASES.map((phase, place) => (
            <li key={phase} aria-current={place === now ? 'step' : undefined}>
              <span className="round-track-stop" aria-hidden="true">
                {place < now ? <Check size={13} /> : place + 1}
              </span>
              {phase}
            </li>
          ))}
        </ol>
      )}
      <p className="round-track-side round-track-quarry">
        <span className="clip">{news && !news.over ? news.text : lead('quarry')}</span>
        <span className="eyebrow tone-route">Quarry</span>
      </p>
    </div>
  )
}
