import './ActionCard.css'
import type { ReactElement } from 'react'
import type { Actor } from '../../app/encounter/system'
import { passOf } from '../../app/encounter/turns'
import { Button, oncePerPress, useKeys } from '../components'
import { useTable } from './context'

export interface BarAction {
  label: string
  shortcut: string
  /** Whether its card is the one shown. The card then has the key, so that a second press takes the action. */
  chosen?: boolean
  onSelect: () => void
}

interface ActionBarProps {
  actor: Actor
  actions: readonly (BarAction | false)[]
  disabled: boolean
}

/** What the actor can do, each with its key, and passing the turn. */
export function ActionBar({ actor, actions, disabled }: ActionBarProps): ReactElement {
  const { chase, attempt } = useTable()
  const mayPass = chase.order.some(({ id, done }) => id === actor.id && !done)
  const pass: BarAction = {
    label: 'Next turn',
    shortcut: 'n',
    onSelect: () => attempt(passOf(chase, actor)),
  }
  const all = [...actions, mayPass && pass].filter((action) => action !== false)
  useKeys(
    Object.fromEntries(
      all.map(({ shortcut, chosen, onSelect }) => [shortcut, !disabled && !chosen && oncePerPress(onSelect)]),
    ),
  )
  return (
    <div className="action-bar" role="toolbar" aria-label="Actions">
      {all.map(({ label, shortcut, chosen, onSelect }) => (
        <Button key={label} shortcut={shortcut} aria-pressed={chosen} disabled={disabled} onClick={onSelect}>
          {label}
        </Button>
      ))}
    </div>
  )
}
