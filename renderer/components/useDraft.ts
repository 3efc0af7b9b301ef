import { type ChangeEvent, type KeyboardEvent, useEffect, useEffectEvent, useRef, useState } from 'react'

/** Fields that hold typing which has not been committed yet. */
const drafts = new Set<() => unknown>()

export function holdDraft(commit: () => unknown): () => void {
  drafts.add(commit)
  return () => drafts.delete(commit)
}

/** Commits every field's typing, before quitting, undoing or leaving a campaign. */
export async function commitDrafts(): Promise<void> {
  await Promise.allSettled([...drafts].map((commit) => commit()))
}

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
  /** Also commits at each pause in the typing, so that a crash loses none of it. */
  saveAsTyped?: boolean
}

/** The props of a field whose value is wanted at every key, as when Enter acts on it at once. */
export function asTyped<T>(value: T, onChange: (value: T) => void): Committing<T> {
  return { value, onDraft: onChange, onCommit: onChange }
}

interface DraftOptions<T> extends Committing<T> {
  format: (value: T) => string
  /** `before` is the value from before the typing began. */
  read: (text: string, before: T) => Reading<T>
  /** Whether this text waits for Enter even where others are saved as they are typed. */
  waits?: (text: string) => boolean
}

const PAUSE_MS = 400

type Control = HTMLInputElement | HTMLTextAreaElement

export interface Draft<T> {
  /** The value from before the typing began. */
  before: T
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
export function useDraft<T>(options: DraftOptions<T>): Draft<T> {
  const [text, setText] = useState<string>()
  const unsent = useRef<{ value: T }>(undefined)
  const spell = useRef<{ id: string; before: T; isSent: boolean }>(undefined)
  const stored = options.format(options.value)
  const before = spell.current ? spell.current.before : options.value

  function read(typed: string): Reading<T> {
    const reading = options.read(typed, before)
    const problem = 'value' in reading ? options.validate?.(reading.value) : undefined
    return problem ? { problem } : reading
  }
  const reading = text === undefined ? undefined : read(text)
  const problem = reading && 'problem' in reading ? reading.problem : undefined

  /** What was saved at a pause was only on the way to something else, so it goes if the typing comes to nothing. */
  function takeBack(): void {
    unsent.current = spell.current?.isSent ? { value: before } : undefined
    options.onDraft?.(before)
  }

  function type(typed: string): void {
    const next = read(typed)
    spell.current ??= { id: crypto.randomUUID(), before, isSent: false }
    setText(typed)
    if ('problem' in next) takeBack()
    else {
      unsent.current = next
      options.onDraft?.(next.value)
    }
  }

  function send(): unknown {
    const reading = unsent.current
    unsent.current = undefined
    if (reading && spell.current) spell.current.isSent = true
    return reading && options.onCommit(reading.value, spell.current?.id)
  }

  async function finish(): Promise<void> {
    const sent = send()
    if (problem) return
    spell.current = undefined
    await sent
    setText((now) => (now === text ? undefined : now))
  }

  function onKeyDown(event: KeyboardEvent<Control>): void {
    if (event.key === 'Enter' && event.currentTarget instanceof HTMLInputElement) void finish()
    if (event.key !== 'Escape' || text === undefined || event.currentTarget.closest('dialog')) return
    event.preventDefault()
    takeBack()
    send()
    spell.current = undefined
    setText(undefined)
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
  const isSavedAtPause = text !== undefined && options.saveAsTyped && !options.waits?.(text)
  useEffect(() => {
    if (text === undefined || !isSavedAtPause) return
    const timer = setTimeout(() => sendLater(), PAUSE_MS)
    return () => clearTimeout(timer)
  }, [text, isSavedAtPause])

  return {
    before,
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
