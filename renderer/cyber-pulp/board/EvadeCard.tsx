import { type ReactElement, useState } from 'react'
import { EVADE_DCS, paceOfQuarry } from '../../../app/cyber-pulp/rules/evade'
import type { Pace } from '../../../app/cyber-pulp/rules/pace'
import type { Chase, Ride } from '../../../app/cyber-pulp/schema'
import { PaceChooser } from './PaceChooser'
import { RuledCard } from './RuledCard'

interface EvadeCardProps {
  chase: Chase
  quarry: Ride
  /** During another's turn, before that one shoots. */
  isEarly: boolean
}

export function EvadeCard({ chase, quarry, isEarly }: EvadeCardProps): ReactElement {
  const [pace, setPace] = useState<Pace>()
  return (
    <RuledCard
      chase={chase}
      command={{ do: 'evade', vehicle: quarry.id, ...(pace && { pace }) }}
      verb={isEarly ? `${quarry.name} evades first` : 'Evade'}
      shortcut="v"
    >
      <PaceChooser actual={paceOfQuarry(chase, quarry)} called={pace} dcs={EVADE_DCS} onChange={setPace} />
    </RuledCard>
  )
}
