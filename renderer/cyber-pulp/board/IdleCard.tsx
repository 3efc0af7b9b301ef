import type { ReactElement } from 'react'
import { foesOf } from '../../../app/cyber-pulp/advice'
import type { Chase, Ride } from '../../../app/cyber-pulp/schema'
import type { Actor } from '../../../app/encounter/system'
import { ActionCard } from '../../table/ActionCard'
import { newsOf } from './pursuit-words'

interface IdleCardProps {
  chase: Chase
  actor: Actor
  ride: Ride | undefined
}

/** What to do next, for a turn with nothing obvious in it. */
export function IdleCard({ chase, actor, ride }: IdleCardProps): ReactElement {
  const news = newsOf(chase)
  if (chase.order.length === 0) {
    const note = 'Evading and blocking need initiative. To act without it, choose an action below.'
    return <ActionCard command={{ do: 'rollInitiative' }} verb="Roll initiative" note={note} />
  }
  if (news && (news.over || (ride?.side === 'pursuer' && foesOf(chase, ride).length === 0))) {
    const note = news.over ? `${news.text} End chase records it.` : news.text
    return <ActionCard command={{ do: 'endRound' }} verb="End the round" note={note} />
  }
  const unarmed = ride
    ? 'Nobody aboard has a shot that could do harm.'
    : `${actor.name} has no shot that could do harm.`
  const note = actor.out ? `${actor.name} cannot act: ${actor.out.toLowerCase()}.` : unarmed
  return <ActionCard command={actor.done ? null : { do: 'endTurn', actor: actor.id }} verb="Pass" note={note} />
}
