import { type ChangeEvent, type KeyboardEvent, useEffect, useEffectEvent, useRef, useState } from 'react'
import { holdDraft } from './drafts'

export type Reading<T> = { value: T } | { problem: string }

export interface Committing<T> {
  value: T
  /**
   * Gets valid values only: on Enter, on leaving the field, and before quitting. It may return a promise. `typing` is
   * the same for each pause in one spell of typing.
   */
  onCommit: (value: T, typing?: string) => unknown
  /** Gets each valid value as it is typed, and the stored value again when the typing is taken back. */
  onDraft?: (value: T) => void
  /** Returns a sentence if the value must not be stored. */
  validate?: (value: T) => string | undefined
}

/** The props of a field whose value is wanted at every key, as when Enter acts on it at once. */
export function asTyped<T>(value: T, onChange: (value: T) => void): Committing<T> {
  return { value, onDraft: onChange, onCommit: onChange }
}

interface DraftOptions<T> extends Committing<T> {
  format: (value: T) => string
  read: (text: string) => Reading<T>
  /** Also commit this long after the last key. */
  pauseMs?: number
}

type Control = HTMLInputElement | HTMLTextAreaElement

interface Draft {
  problem: string | undefined
  /** Replaces the text as if it had been typed. */
  type: (text: string) => void
  control: {
    value: string
    ref: (control: Control | null) => void
    onChange: (event: ChangeEvent<Control>) => void
    onBlur: () => void
    onKeyDown: (event: KeyboardEvent<Control>) => void
  }
}

/**
 * The text of a field while it is being typed, kept apart from the stored value until it is valid. A form that can be
 * given another record needs that record's id as its key.
 */
export function useDraft<T>(options: DraftOptions<T>): Draft {
  const [text, setText] = useState<string>()
  const unsent = useRef<{ value: T }>(undefined)
  const typing = useRef<string>(undefined)
  const stored = options.format(options.value)

  function read(typed: string): Reading<T> {
    const reading = options.read(typed)
    const problem = 'value' in reading ? options.validate?.(reading.value) : undefined
    return problem ? { problem } : reading
  }
  const reading = text === undefined ? undefined : read(text)
  const problem = reading && 'problem' in reading ? reading.problem : undefined

  function type(typed: string): void {
    const next = read(typed)
    typing.current ??= crypto.randomUUID()
    setText(typed)
    unsent.current = 'value' in next ? next : undefined
    options.onDraft?.('value' in next ? next.value : options.value)
  }

  function send(): unknown {
    const reading = unsent.current
    unsent.current = undefined
    return reading && options.onCommit(reading.value, typing.current)
  }

  async function finish(): Promise<void> {
    if (problem) return
    const sent = send()
    typing.current = undefined
    await sent
    setText((now) => (now === text ? undefined : now))
  }

  function onKeyDown(event: KeyboardEvent<Control>): void {
    if (event.key === 'Enter' && event.currentTarget instanceof HTMLInputElement) void finish()
    if (event.key !== 'Escape' || text === undefined || event.currentTarget.closest('dialog')) return
    event.preventDefault()
    unsent.current = undefined
    setText(undefined)
    options.onDraft?.(options.value)
  }

  const sendLater = useEffectEvent(send)
  const finishLater = useEffectEvent(finish)
  useEffect(() => {
    const release = holdDraft(() => finishLater())
    return () => {
      release()
      sendLater()
    }
  }, [])
  useEffect(() => {
    if (text === undefined || options.pauseMs === undefined) return
    const timer = setTimeout(() => sendLater(), options.pauseMs)
    return () => clearTimeout(timer)
  }, [text, options.pauseMs])

  return {
    problem,
    type,
    control: {
      value: text ?? stored,
      ref: (control) => control?.setCustomValidity(problem ?? ''),
      onChange: (event) => type(event.target.value),
      onBlur: finish,
      onKeyDown,
    },
  }
}
