import { type ReactElement, useState } from 'react'
import { lookoutsFor } from '../../../app/cyber-pulp/advice'
import type { CommandTo } from '../../../app/cyber-pulp/commands'
import { isSought } from '../../../app/cyber-pulp/rules/evade'
import type { Character, Chase } from '../../../app/cyber-pulp/schema'
import { findById } from '../../../app/encounter/chase'
import { signed } from '../../../app/text/words'
import { optionsNamed } from '../../components'
import { ActionCard } from '../../table/ActionCard'
import { Chooser } from '../../table/card-fields'
import { RuledCard } from './RuledCard'

interface DetectCardProps {
  chase: Chase
  crew: readonly Character[]
  usual?: CommandTo<'detect'>
}

export function DetectCard({ chase, crew, usual }: DetectCardProps): ReactElement {
  const [chosenQuarry, setQuarry] = useState(usual?.target ?? null)
  const [chosenLookout, setLookout] = useState(usual?.person ?? null)
  const hidden = chase.vehicles.filter(({ status }) => status === 'hidden')
  const quarry = findById(hidden, chosenQuarry) ?? hidden.find((one) => isSought(chase, one)) ?? hidden[0]
  const lookouts = quarry ? [...new Set([...lookoutsFor(chase, quarry), ...crew])] : []
  const lookout = findById(lookouts, chosenLookout) ?? lookouts[0]
  if (!quarry || !lookout) {
    return <ActionCard command={null} verb="Look" note="Nothing is hidden. The pursuers look once the quarry evades." />
  }
  const options = lookouts.map(({ id, name, detection }) => ({ value: id, label: `${name}, ${signed(detection)}` }))
  const failure = chase.rulings.detection === 'one' ? 'Fail: it escapes.' : 'If every pursuer fails, it escapes.'
  return (
    <RuledCard
      chase={chase}
      command={{ do: 'detect', person: lookout.id, target: quarry.id }}
      verb="Look for it"
      shortcut="d"
      note={failure}
    >
      <Chooser label="Who" shortcut="w" value={lookout.id} options={options} onChange={setLookout} />
      <Chooser label="Target" shortcut="t" value={quarry.id} options={optionsNamed(hidden)} onChange={setQuarry} />
    </RuledCard>
  )
}
