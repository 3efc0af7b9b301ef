import type { ReactElement } from 'react'
import { LIMITS } from '../../app/input/limits'
import { figure } from '../../app/text/words'
import { Field, type FieldLook } from './Field'
import { type Committing, type Reading, useDraft } from './useDraft'

interface TextFieldProps extends FieldLook, Committing<string> {
  placeholder?: string
  required?: boolean
  maxLength?: number
  /** False where a half-typed value would be valid and wrong, as with dice. */
  saveAsTyped?: boolean
}

const PAUSE_MS = 400

function useText(
  props: TextFieldProps,
  maxLength: number,
  tidy: (text: string) => string,
): ReturnType<typeof useDraft> {
  function read(text: string): Reading<string> {
    const value = tidy(text)
    if (props.required && value === '') return { problem: 'This cannot be empty.' }
    if (value.length <= maxLength) return { value }

    return { problem: `At most ${figure(maxLength)} characters; this has ${figure(value.length)}.` }
  }
  return useDraft({ ...props, read, format: String, pauseMs: props.saveAsTyped === false ? undefined : PAUSE_MS })
}

export function TextField(props: TextFieldProps): ReactElement {
  const draft = useText(props, props.maxLength ?? LIMITS.nameLength, (text) => text.trim())
  return (
    <Field {...props} problem={draft.problem}>
      {(control) => <input {...control} {...draft.control} placeholder={props.placeholder} required={props.required} />}
    </Field>
  )
}

export function NotesField(props: TextFieldProps): ReactElement {
  const draft = useText(props, props.maxLength ?? LIMITS.notesLength, String)
  return (
    <Field {...props} problem={draft.problem}>
      {(control) => <textarea {...control} {...draft.control} placeholder={props.placeholder} />}
    </Field>
  )
}
