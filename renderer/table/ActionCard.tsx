import './ActionCard.css'
import { Ban, TriangleAlert } from 'lucide-react'
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useMemo } from 'react'
import { changesBetween } from '../../app/encounter/changes'
import type { Command } from '../../app/encounter/context'
import { parseCommand, refusalOf, warningsOf } from '../../app/encounter/step'
import type { System } from '../../app/encounter/system'
import { orRefusal } from '../../app/input/refusal'
import { Odds } from '../analysis/Odds'
import { announce, Button, useKeys } from '../components'
import { useTable } from './context'
import { takeFocus } from './focus'

/** A field outside the card that names this as its `form` takes the action on Enter. */
export const ACTION_FORM = 'action-card'

interface ActionCardProps<K extends Command> {
  /** Null while there is nothing to do it to; `note` then says so. */
  command: K | null
  /** On the button: "Drive at 85 mph". */
  verb: string
  /** A key that does it, besides Enter. */
  shortcut?: string
  /** What it needs or risks, in a line. */
  note?: ReactNode

  /** Whether the turn shows the odds in a form of its own. */
  showsOwnOdds?: boolean
  /** Offered beside a refusal. */
  remedy?: ReactNode
  /** The fields that shape the command. They report each keystroke (`asTyped`), since Enter acts at once. */
  children?: ReactNode
}

/** Inside a `Question`, the action about to be taken: its odds, why it is refused or unwise, its choices and its button. */
export function ActionCard<K extends Command>(props: ActionCardProps<K>): ReactElement {
  const { system, chase, usual, attempt, showIntent } = useTable()
  const command = useStable(props.command)
  const refusal = command && refusalOf(system, chase, command)
  const allowed = refusal ? null : command
  const reason = allowed && usual && isSame(system, allowed, usual.command) && usual.reason
  const warnings = allowed ? warningsOf(system, chase, allowed) : []
  const note = (reason || props.note) && (
    <>
      {reason && <em>{reason}. </em>}
      {props.note}
    </>
  )

  useEffect(() => {
    showIntent(command)
    return () => showIntent(null)
  }, [command, showIntent])

  function go(event?: { repeat?: boolean }): void {
    if (event?.repeat) return
    if (refusal) announce(refusal)
    if (allowed) void attempt(allowed)
  }
  useKeys({ Enter: go, ...(props.shortcut && { [props.shortcut]: go }) })

  // A browser submits a form from neither a select nor a check box, and a held Enter must not play turn after turn.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || (event.target instanceof HTMLButtonElement && !event.repeat)) return
    event.preventDefault()
    if (!(event.target instanceof HTMLInputElement) || event.target.checkValidity()) go(event)
  }

  return (
    <form
      id={ACTION_FORM}
      className="action-card"
      aria-label={props.verb}
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault()
        go()
      }}
    >
      {allowed && !props.showsOwnOdds && <Odds chase={chase} command={allowed} />}
      {props.children && note && !refusal && <p className="action-card-note">{note}</p>}
      {refusal && (
        <p className="action-card-caution tone-harm">
          <Ban size={16} aria-label="Not allowed" /> {refusal} {props.remedy}
        </p>
      )}
      {warnings.map((warning) => (
        <p key={warning} className="action-card-caution tone-spin">
          <TriangleAlert size={16} aria-label="Warning" /> {warning}
        </p>
      ))}
      <div className="question-foot">
        <div className="fields">{props.children ?? <p className="action-card-note">{note}</p>}</div>
        <Button ref={takeFocus} type="submit" variant="primary" shortcut="Enter" aria-disabled={!allowed}>
          <span className="clip">{props.verb}</span>
        </Button>
      </div>
    </form>
  )
}

/** Boards make a command afresh at each render; only a different one is news. */
export function useStable<K extends Command>(command: K | null): K | null {
  const json = JSON.stringify(command)
  return useMemo(() => JSON.parse(json), [json])
}

/** Two commands may differ only in which defaults they spell out. */
function isSame(system: System, one: Command, other: Command): boolean {
  const read = (command: Command): unknown => orRefusal(() => parseCommand(system, command))
  return one.do === other.do && changesBetween(read(one), read(other)).length === 0
}
