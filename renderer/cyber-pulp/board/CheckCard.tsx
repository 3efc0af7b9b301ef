import { type ReactElement, useState } from 'react'
import { CHECKS, type CommandTo } from '../../../app/cyber-pulp/commands'
import { checkQuestion, PURPOSES, withEffects } from '../../../app/cyber-pulp/rules/check'
import { HIT_DC } from '../../../app/cyber-pulp/rules/hit'
import { plainCheck } from '../../../app/cyber-pulp/rules/plain-check'
import type { Character, Chase } from '../../../app/cyber-pulp/schema'
import { ActionCard } from '../../table/ActionCard'
import { Chooser } from '../../table/Chooser'
import { ModifierField } from '../../table/ModifierField'

const OPTIONS = CHECKS.map((check) => ({ value: check, label: PURPOSES[check].topic }))

export function CheckCard({ chase, person }: { chase: Chase; person: Character }): ReactElement {
  const [check, setCheck] = useState<(typeof CHECKS)[number]>('driver')
  const [dc, setDc] = useState(HIT_DC)
  const command: CommandTo<'check'> = { do: 'check', person: person.id, check, dc }
  return (
    <ActionCard
      command={command}
      verb="Make the check"
      shortcut="c"
      note={
        <>
          {person.name} needs <b>{checkQuestion(withEffects(chase, plainCheck(chase, command))).needs}</b>. What comes
          of it is your call.
        </>
      }
    >
      <Chooser label="Roll" shortcut="t" value={check} options={OPTIONS} onChange={setCheck} />
      <ModifierField name="DC" value={dc} onChange={setDc} />
    </ActionCard>
  )
}
