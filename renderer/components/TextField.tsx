import type { ReactElement } from 'react'
import { LIMITS } from '../../app/input/limits'
import { figure } from '../../app/text/words'
import { Field, type FieldLook } from './Field'
import { type Committing, type Draft, type Reading, useDraft } from './useDraft'

interface TextFieldProps extends FieldLook, Committing<string> {
  placeholder?: string
  required?: boolean
  maxLength?: number
}

/** Text is saved as it is typed, unless `saveAsTyped` is false because half of it would be valid and wrong, like dice. */
function useText(props: TextFieldProps, maxLength: number, tidy: (text: string) => string): Draft<string> {
  function read(text: string): Reading<string> {
    const value = tidy(text)
    if (props.required && value === '') return { problem: 'This cannot be empty.' }
    if (value.length <= maxLength) return { value }

    return { problem: `At most ${figure(maxLength)} characters; this has ${figure(value.length)}.` }
  }
  return useDraft({ saveAsTyped: true, ...props, read, format: String })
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
