import type { KeyboardEvent, ReactElement } from 'react'
import { LIMITS } from '../../app/input/limits'
import { figure } from '../../app/text/words'
import { Field, type FieldLook } from './Field'
import { type Committing, type Reading, useDraft } from './useDraft'

interface NumberLook extends FieldLook {
  min?: number
  max?: number
  /** A number typed with + or - is a change to the value, and one after = is the value itself. */
  takesChanges?: boolean
  unit?: string
  placeholder?: string
  /** Takes the focus when its dialog opens. */
  autoFocus?: boolean
}

/** The unit and the range of a place on the road. */
export const FEET = { unit: 'ft', min: -LIMITS.feet, max: LIMITS.feet }
/** The range of what is added to a die. */
export const MODIFIER = { min: -100, max: 100 }

function format(value: number | undefined): string {
  return value === undefined ? '' : String(value).replace('-', '−')
}

/** The minus that a field shows is not the keyboard's, so editing a negative value does not make a change of it. */
function isChange(text: string, { takesChanges }: NumberLook): boolean {
  return takesChanges === true && /^\s*[+-]/.test(text)
}

function readNumber(text: string, look: NumberLook, before: number | undefined): Reading<number> {
  const { min = -Infinity, max = Infinity } = look
  const plain = text
    .trim()
    .replace(/^=\s*/, '')
    .replace(/^[−–]/, '-')
    .replace(/,(?=\d{3}\b)/g, '')
  if (!/^[+-]?\d{1,15}$/.test(plain)) return { problem: 'Type a whole number.' }
  const value = (Number(plain) || 0) + (isChange(text, look) ? (before ?? 0) : 0)
  if (value < min) return { problem: `At least ${format(min)}.` }
  if (value > max) return { problem: `At most ${figure(max)}.` }
  return { value }
}

function NumberInput<T extends number | undefined>(
  props: NumberLook & Committing<T> & { read: (text: string, before: T) => Reading<T> },
): ReactElement {
  const draft = useDraft({ ...props, format, waits: (text) => isChange(text, props) })
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    draft.control.onKeyDown(event)
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key]
    const now = props.read(draft.control.value, draft.before)
    if (!step || !('value' in now)) return
    event.preventDefault()
    const next = (now.value ?? 0) + step * (event.shiftKey ? 10 : 1)
    draft.type(format(Math.min(props.max ?? next, Math.max(props.min ?? next, next))))
  }
  const result = isChange(draft.control.value, props) && props.read(draft.control.value, draft.before)
  const hint =
    result && 'value' in result ? (
      <b className="nowrap">{`${format(draft.before)} → ${format(result.value)}`}</b>
    ) : (
      props.hint
    )
  return (
    <Field width={props.unit ? 104 : 76} {...props} hint={hint} problem={draft.problem}>
      {(control) => (
        <>
          <input
            {...control}
            {...draft.control}
            inputMode="numeric"
            data-autofocus={props.autoFocus}
            placeholder={props.placeholder}
            onKeyDown={onKeyDown}
            onFocus={(event) => event.target.select()}
          />
          {props.unit && <span className="field-unit">{props.unit}</span>}
        </>
      )}
    </Field>
  )
}

/**
 * Commits on Enter or on leaving, since "4" on the way to "48" is valid and wrong. `saveAsTyped` is for where the later
 * value takes the place of the earlier without a trace. Arrow keys step it.
 */
export function NumberField(props: NumberLook & Committing<number>): ReactElement {
  return <NumberInput {...props} read={(text, before) => readNumber(text, props, before)} />
}

/** A number that may be left empty. */
export function OptionalNumberField(props: NumberLook & Committing<number | undefined>): ReactElement {
  return (
    <NumberInput<number | undefined>
      {...props}
      read={(text, before) => (text.trim() === '' ? { value: undefined } : readNumber(text, props, before))}
    />
  )
}
