import { Check, Shield, ShieldOff } from 'lucide-react'
import type { ReactElement } from 'react'
import type { Chase } from '../../../app/cyber-pulp/schema'
import { leaderOf, newsOf, PHASES, phaseOf } from './pursuit-words'

/** Under the picture: the pursuers' one block, the order of the round, and who has the initiative. */
export function RoundTrack({ chase }: { chase: Chase }): ReactElement {
  const now = PHASES.indexOf(phaseOf(chase))
  const leader = leaderOf(chase)
  const news = newsOf(chase)
  const Block = chase.blockSpent ? ShieldOff : Shield
  return (
    <div className="round-track">
      <p className="round-track-side">
        <span className="eyebrow">Pursuers</span>
        <Block size={16} /> {chase.blockSpent ? 'Block spent' : 'One block in hand'}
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
        <span className="clip">{news ? !news.over && news.text : leader && `${leader.name} has the initiative`}</span>
        <span className="eyebrow tone-route">Quarry</span>
      </p>
    </div>
  )
}
