import { type ReactElement, useState } from 'react'
import { CHECKS, type CommandTo } from '../../../app/cyber-pulp/commands'
import { PURPOSES } from '../../../app/cyber-pulp/rules/check'
import { HIT_DC } from '../../../app/cyber-pulp/rules/hit'
import type { Character } from '../../../app/cyber-pulp/schema'
import { Chooser } from '../../table/Chooser'
import { ModifierField } from '../../table/ModifierField'
import { RiskCard } from '../../table/RiskCard'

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
