import './RiskCard.css'
import { type ComponentProps, type ReactElement, type ReactNode, useMemo } from 'react'
import type { Question } from '../../app/dice/port'
import type { Command } from '../../app/encounter/context'
import { firstQuestion } from '../../app/encounter/pause'
import { parseCommand, refusalOf } from '../../app/encounter/step'
import { capitalised, signed } from '../../app/text/words'
import { Odds } from '../analysis/Odds'
import { ActionCard, useStable } from './ActionCard'
import { useTable } from './context'

interface NeedsProps extends Pick<Question, 'needs' | 'modifiers' | 'working'> {
  /** "Chapel bend needs" */
  title: string
  /** In place of the arithmetic. */
  children?: ReactNode
}

/** The die that a check or an attack needs, and under it why. */
export function Needs({ title, needs, modifiers = [], working, children }: NeedsProps): ReactElement {
  const isNumber = /\d/.test(needs ?? '')
  return (
    <div className="needs">
      <p className="clip muted" title={title}>
        {title}
      </p>
      <strong className={isNumber ? undefined : 'needs-word'}>{needs}</strong>
      <dl>
        {children ??
          modifiers.map(({ label, value }) => (
            <Figure key={label} label={capitalised(label)}>
              {signed(value)}
            </Figure>
          ))}
        {working && isNumber && modifiers.length > 0 && /[−+]/.test(working[1]) && (
          <Figure label={working[0]}>{working[1]}</Figure>
        )}
      </dl>
    </div>
  )
}

export function Figure({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt className="clip" title={label}>
        {label}
      </dt>
      <dd>{children}</dd>
    </div>
  )
}

interface RiskCardProps<K extends Command> extends ComponentProps<typeof ActionCard<K>> {
  command: K
  /** What the action does, in a sentence. */
  result?: string
}

/** An action that may roll: what its first die needs and what is at stake, in the rule's own words, beside its odds. */
export function RiskCard<K extends Command>({ result, note, ...card }: RiskCardProps<K>): ReactElement {
  const { system, chase } = useTable()
  const command = useStable(card.command)
  const allowed = command && refusalOf(system, chase, command) === null ? command : null
  const question = useMemo(
    () => allowed && firstQuestion(system, chase, parseCommand(system, allowed)),
    [system, chase, allowed],
  )
  return (
    <>
      <div className="situation">
        {question ? <Needs {...question} title={`${question.topic} needs`} /> : <p className="no-roll">{result}</p>}
        {allowed && question && <Odds chase={chase} command={allowed} />}
      </div>
      <ActionCard
        {...card}
        showsOwnOdds
        note={
          <>
            {question ? `${result ?? ''} ${question.stakes ?? ''}` : allowed && 'No roll is needed.'} {note}
          </>
        }
      />
    </>
  )
}
