import type { ReactElement, ReactNode } from 'react'
import type { CommandTo } from '../../../app/cyber-pulp/commands'
import { refusal } from '../../../app/cyber-pulp/refusals'
import type { Character, Chase } from '../../../app/cyber-pulp/schema'
import type { Question } from '../../../app/dice/port'
import { Button } from '../../components/Button'
import { oncePerPrint, useKeys } from '../../components/useKeys'
import { ActionCard } from '../../table/ActionCard'
import { useTable } from '../../table/context'

interface RuledCardProps {
  chase: Chase
  command: CommandTo<'evade' | 'block' | 'detect' | 'attack'>
  verb: string
  shortcut: string
  /** The roll that it leads to, and who makes it. */
  roller: Character | undefined
  question: Question | undefined
  children: ReactNode
}

/** An action that the rules may refuse, and that the game master may then allow all the same. */
export function RuledCard({ chase, roller, question, ...card }: RuledCardProps): ReactElement {
  const { attempt } = useTable()
  const overruled = { ...card.command, overrule: true }
  const mayOverrule = refusal(chase, card.command) !== null && refusal(chase, overruled) === null
  useKeys({ x: mayOverrule && oncePerPrint(() => attempt(overruled)) })
  return (
    <ActionCard
      {...card}
      note={
        question && (
          <>
            {roller?.name} needs <b>{question.needs}</b>. {question.stakes}
          </>
        )
      }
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
