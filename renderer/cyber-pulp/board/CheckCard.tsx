import { type ReactElement, useState } from 'react'
import { CHECKS, type CommandTo } from '../../../app/cyber-pulp/commands'
import { checkQuestion, PURPOSES } from '../../../app/cyber-pulp/rules/check'
import { HIT_DC } from '../../../app/cyber-pulp/rules/hit'
import { plainCheck } from '../../../app/cyber-pulp/rules/plain-check'
import type { Character, Chase } from '../../../app/cyber-pulp/schema'
import { ActionCard } from '../../table/ActionCard'
import { Chooser, ModifierField } from '../../table/Chooser'
import { byName } from './moves'

const OPTIONS = CHECKS.map((check) => ({ value: check, label: PURPOSES[check].topic }))

export function CheckCard({ chase, crew }: { chase: Chase; crew: readonly Character[] }): ReactElement {
  const [command, setCommand] = useState<CommandTo<'check'>>({
    do: 'check',
    person: crew[0]?.id ?? '',
    check: 'driver',
    dc: HIT_DC,
  })
  const change = (values: Partial<typeof command>): void => setCommand({ ...command, ...values })
  return (
    <ActionCard
      command={command}
      verb="Make the check"
      shortcut="c"
      note={
        <>
          Needs <b>{checkQuestion(plainCheck(chase, command)).needs}</b>. What comes of it is your call.
        </>
      }
    >
      <Chooser
        label="Who"
        shortcut="w"
        value={command.person}
        options={byName(crew)}
        onChange={(person) => change({ person })}
      />
      <Chooser
        label="Roll"
        shortcut="t"
        value={command.check}
        options={OPTIONS}
        onChange={(check) => change({ check })}
      />
      <ModifierField name="DC" value={command.dc} onChange={(dc) => change({ dc })} />
    </ActionCard>
  )
}
