import { type ReactElement, useState } from 'react'
import { checkQuestion, withEffects } from '../../../app/cyber-pulp/rules/check'
import { EVADE_DCS, evadeCheck, paceOfQuarry } from '../../../app/cyber-pulp/rules/evade'
import type { Pace } from '../../../app/cyber-pulp/rules/pace'
import { ableDriver } from '../../../app/cyber-pulp/rules/vehicle'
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
  const driver = ableDriver(chase, quarry)
  return (
    <RuledCard
      chase={chase}
      command={{ do: 'evade', vehicle: quarry.id, ...(pace && { pace }) }}
      verb={isEarly ? `${quarry.name} evades first` : 'Evade'}
      shortcut="v"
      roller={driver}
      question={driver && checkQuestion(withEffects(chase, evadeCheck(chase, quarry, driver, pace)))}
    >
      <PaceChooser actual={paceOfQuarry(chase, quarry)} called={pace} dcs={EVADE_DCS} onChange={setPace} />
    </RuledCard>
  )
}
