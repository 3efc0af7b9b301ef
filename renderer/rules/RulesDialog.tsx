import { type ReactElement, useState } from 'react'
import type { RuleSet } from '../../app/rule-set/rule-set'
import type { Rulings } from '../../app/rulebook/rulebook'
import { Dialog, useLoaded } from '../components'
import { RulebookView } from './RulebookView'

interface RulesDialogProps {
  system: RuleSet
  rulings: Rulings
  /** The rule to open at, or "" for the switches. */
  rule: string
  scope: string
  onChange?(rulings: Rulings): unknown
  onClose(): void
}

/** The rulebook over another screen, with the switches of one encounter. */
export function RulesDialog({ rule: first, onClose, ...view }: RulesDialogProps): ReactElement | undefined {
  const rulebook = useLoaded(view.system.rulebook)
  const [rule, setRule] = useState(first)
  return (
    rulebook && (
      <Dialog title="Rules and house rules" size="full" onClose={onClose}>
        <RulebookView {...view} rulebook={rulebook} rule={rule} onRule={setRule} />
      </Dialog>
    )
  )
}
