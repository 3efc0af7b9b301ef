import type { ReactElement, ReactNode } from 'react'
import type { CommandTo } from '../../../app/cyber-pulp/commands'
import { refusal } from '../../../app/cyber-pulp/refusals'
import type { Chase } from '../../../app/cyber-pulp/schema'
import { Button, oncePerPress, useKeys } from '../../components'
import { useTable } from '../../table/context'
import { RiskCard } from '../../table/RiskCard'

interface RuledCardProps {
  chase: Chase
  command: CommandTo<'evade' | 'block' | 'detect' | 'attack'>
  verb: string
  shortcut: string
  note?: string
  children: ReactNode
}

/** An action that the rules may refuse, and that the game master may then allow all the same. */
export function RuledCard({ chase, ...card }: RuledCardProps): ReactElement {
  const { attempt } = useTable()
  const overruled = { ...card.command, overrule: true }
  const mayOverrule = refusal(chase, card.command) !== null && refusal(chase, overruled) === null
  useKeys({ x: mayOverrule && oncePerPress(() => attempt(overruled)) })
  return (
    <RiskCard
      {...card}
      remedy={
        mayOverrule && (
          <Button className="push nowrap" shortcut="x" onClick={() => attempt(overruled)}>
            Overrule
          </Button>
        )
      }
    />
  )
}
