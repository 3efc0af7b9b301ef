import { type ReactElement, useState } from 'react'
import { foesOf } from '../../../app/cyber-pulp/advice'
import { CHECKS, type Command, type CommandTo } from '../../../app/cyber-pulp/commands'
import { PURPOSES } from '../../../app/cyber-pulp/rules/check'
import { HIT_DC } from '../../../app/cyber-pulp/rules/hit'
import { BASE_AC } from '../../../app/cyber-pulp/rules/skill'
import { isMoving } from '../../../app/cyber-pulp/rules/vehicle'
import type { Character, Chase, Ride } from '../../../app/cyber-pulp/schema'
import type { Actor } from '../../../app/encounter/system'
import { ActionCard } from '../../table/ActionCard'
import { Chooser, ModifierField } from '../../table/card-fields'
import { RiskCard } from '../../table/RiskCard'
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

const STOPPING = `Standing, it has AC ${BASE_AC} and rolls no initiative, but gunfire cannot make it crash.`
const STARTING = 'Moving, it has its driver’s skill as AC again. It comes last in this round’s order.'

export function MoveCard({ ride }: { ride: Ride }): ReactElement {
  const stops = isMoving(ride)
  return (
    <ActionCard<Command>
      command={{ do: stops ? 'stop' : 'start', vehicle: ride.id }}
      verb={stops ? 'Stop' : 'Start'}
      shortcut="m"
      note={stops ? STOPPING : STARTING}
    />
  )
}

const OPTIONS = CHECKS.map((check) => ({ value: check, label: PURPOSES[check].topic }))

export function CheckCard({ person }: { person: Character }): ReactElement {
  const [check, setCheck] = useState<(typeof CHECKS)[number]>('driver')
  const [dc, setDc] = useState(HIT_DC)
  const command: CommandTo<'check'> = { do: 'check', person: person.id, check, dc }
  return (
    <RiskCard command={command} verb="Make the check" shortcut="c" note="What comes of it is your call.">
      <Chooser label="Roll" shortcut="t" value={check} options={OPTIONS} onChange={setCheck} />
      <ModifierField name="DC" value={dc} onChange={setDc} />
    </RiskCard>
  )
}
