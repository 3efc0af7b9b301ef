import type { ReactElement } from 'react'
import type { Actor } from '../../../app/encounter/system'
import { passOf } from '../../../app/encounter/turns'
import type { Command } from '../../../app/old-school/commands'
import type { Chase, Person } from '../../../app/old-school/schema'
import { ActionCard } from '../../table/ActionCard'

export function PassCard({ chase, actor }: { chase: Chase; actor: Actor }): ReactElement {
  const note = actor.crowd
    ? 'They are unarmed, and pass together. To have one of them act, choose who and an action.'
    : `${actor.name} has nothing pressing to do. Attack also offers a weapon made up on the spot.`
  const mayPass = chase.order.length > 0 && !actor.done
  return <ActionCard command={mayPass ? passOf(chase, actor) : null} verb="Pass" note={note} />
}

export function CareCard({ person }: { person: Person }): ReactElement {
  const isCritical = person.condition === 'critical'
  return (
    <ActionCard<Command>
      command={isCritical ? { do: 'treat', person: person.id } : null}
      verb="Treat"
      note={`${person.name} is ${person.condition}, and cannot act.${isCritical ? ' Until treated they save each hour or die.' : ''}`}
    />
  )
}
