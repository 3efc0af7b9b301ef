import { type ReactElement, useState } from 'react'
import { blockable, isAllowed } from '../../../app/cyber-pulp/advice'
import type { CommandTo } from '../../../app/cyber-pulp/commands'
import { BLOCK_DCS, paceOfBlocker } from '../../../app/cyber-pulp/rules/block'
import { EVADE_DCS, paceOfQuarry } from '../../../app/cyber-pulp/rules/evade'
import { PACES, type Pace } from '../../../app/cyber-pulp/rules/pace'
import { movingPursuers } from '../../../app/cyber-pulp/rules/vehicle'
import type { Chase, Ride } from '../../../app/cyber-pulp/schema'
import { findById } from '../../../app/encounter/chase'
import { capitalised } from '../../../app/text/words'
import { optionsNamed } from '../../components'
import { ActionCard } from '../../table/ActionCard'
import { Chooser } from '../../table/card-fields'
import { useAim } from '../../table/context'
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

/** Any pursuer's block can be made from any pursuer's turn, since it must come before the first of them shoots. */
export function BlockCard(props: { chase: Chase; ride: Ride; usual?: CommandTo<'block'> }): ReactElement {
  const { chase, ride, usual } = props
  const [chosenBlocker, setBlocker] = useState(usual?.vehicle ?? null)
  const [chosenQuarry, setQuarry] = useState(usual?.target ?? null)
  useAim(setQuarry)
  const [pace, setPace] = useState<Pace>()
  const blockers = [ride, ...movingPursuers(chase).filter((other) => other !== ride)]
  const quarries = blockable(chase)
  const may = (one: Ride, other: Ride): boolean => isAllowed(chase, { do: 'block', vehicle: one.id, target: other.id })
  const blocker =
    findById(blockers, chosenBlocker) ?? blockers.find((one) => quarries.some((other) => may(one, other))) ?? ride
  const quarry = findById(quarries, chosenQuarry) ?? quarries.find((other) => may(blocker, other)) ?? quarries[0]
  if (!quarry)
    return <ActionCard command={null} verb="Block" note="No quarry is moving, so there is nothing to block." />

  const actual = paceOfBlocker(chase, blocker, quarry)
  return (
    <RuledCard
      chase={chase}
      command={{ do: 'block', vehicle: blocker.id, target: quarry.id, ...(pace && { pace }) }}
      verb="Block"
      shortcut="l"
    >
      <Chooser label="Who" shortcut="w" value={blocker.id} options={optionsNamed(blockers)} onChange={setBlocker} />
      <Chooser label="Target" shortcut="t" value={quarry.id} options={optionsNamed(quarries)} onChange={setQuarry} />
      <PaceChooser actual={actual} called={pace} dcs={{ ...BLOCK_DCS, slower: 'may not' }} onChange={setPace} />
    </RuledCard>
  )
}

interface PaceChooserProps {
  /** What the top speeds say. */
  actual: Pace
  /** The game master's word, where it differs. */
  called: Pace | undefined
  dcs: Record<Pace, number | string>
  onChange: (called: Pace | undefined) => void
}

function PaceChooser({ actual, called, dcs, onChange }: PaceChooserProps): ReactElement {
  const options = PACES.map((pace) => ({
    value: pace,
    label: `${capitalised(pace)}: ${typeof dcs[pace] === 'number' ? 'DC ' : ''}${dcs[pace]}${pace === actual ? '' : ' (your call)'}`,
  }))
  return (
    <Chooser
      label="Speed counts as"
      shortcut="p"
      value={called ?? actual}
      options={options}
      onChange={(pace) => onChange(pace === actual ? undefined : pace)}
    />
  )
}
