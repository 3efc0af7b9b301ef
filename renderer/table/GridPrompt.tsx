import { type KeyboardEvent, type ReactElement, type ReactNode, useRef, useState } from 'react'
import { isRoll } from '../../app/dice/answers'
import { formatModifiers } from '../../app/dice/modifiers'
import { bareDice } from '../../app/dice/notation'
import type { Offer, Question, Roll } from '../../app/dice/port'
import { readTyped } from '../../app/dice/typed'
import type { Pause } from '../../app/encounter/pause'
import { LIMITS } from '../../app/input/limits'
import { Button, isPressed } from '../components'
import { useTable } from './context'
import { takeFocus } from './focus'
import { useTypedDice } from './typed-dice'
import { useNames } from './useNames'

/** With more, each gets only a name, and the words are shown for the one in hand. */
const MOST_IN_FULL = 6

function reasonsOf({ modifiers = [], stakes }: Question): string {
  return [formatModifiers(modifiers), stakes].filter(Boolean).join('. ')
}

/** What Enter does with the fields that are left empty. */
function submission(blanks: (Roll | Offer)[], all: number): string {
  const whom = blanks.length === all ? 'them all' : 'the rest'
  if (blanks.length === 0) return 'Go on'
  if (blanks.every(isRoll)) return `Roll ${whom}`
  return blanks.some(isRoll) ? `Roll, or say yes, for ${whom}` : `Yes for ${whom}`
}

interface GridPromptProps {
  pause: Pause
  requests: (Roll | Offer)[]
  /** The buttons that retype the last die and abandon the action. */
  waysBack: ReactNode
}

/** Rolls that the table makes together. Enter, Y or N goes on to the next; Enter in an empty field has the rest rolled. */
export function GridPrompt({ pause, requests, waysBack }: GridPromptProps): ReactElement {
  const { act, chase } = useTable()
  const names = useNames(chase)
  const isDense = requests.length > MOST_IN_FULL
  const [inHand, setInHand] = useState(0)
  const current = requests[inHand]?.question()
  const [texts, type] = useTypedDice(pause)
  const movedOnByLetter = useRef(false)
  const [checkedUpTo, setCheckedUpTo] = useState(-1)
  const readings = requests.map((request, row) => readTyped(request, texts[row] ?? ''))
  const blanks = requests.filter((_, row) => !texts[row]?.trim())

  function faultAt(row: number): string | null {
    const reading = readings[row]
    return row <= checkedUpTo && reading && 'fault' in reading ? reading.fault : null
  }

  function reasons(row: number, question: Question): ReactElement {
    const fault = faultAt(row)
    return (
      <span className={fault ? 'field-problem' : 'small muted'} role={fault ? 'alert' : undefined}>
        {fault ?? reasonsOf(question)}
      </span>
    )
  }

  function submit(form: HTMLFormElement): void {
    setCheckedUpTo(requests.length)
    const faulty = readings.findIndex((reading) => 'fault' in reading)
    if (faulty >= 0) form.querySelectorAll('input')[faulty]?.select()
    else void act({ type: 'reply', reply: readings.map((reading) => ('answer' in reading ? reading.answer : null)) })
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>, row: number): void {
    const inputs = event.currentTarget.form?.querySelectorAll('input')
    const request = requests[row]
    const isTyped = (one: string): boolean => [one, `Shift+${one}`].some((keys) => isPressed(keys, event.nativeEvent))
    const letter = request && !isRoll(request) && ['Y', 'N'].find(isTyped)
    // The Enter of "N, Enter" belongs to the field that N has just left. Here it would say yes for the rest.
    const isSpare = event.key === 'Enter' && movedOnByLetter.current
    movedOnByLetter.current = Boolean(letter) && row < requests.length - 1
    if (letter) {
      type(row, letter)
      inputs?.[row + 1]?.select()
    }
    if (letter || isSpare) {
      event.preventDefault()
      return
    }
    const movesOn = event.key === 'Enter' && event.currentTarget.value.trim() !== '' && row < requests.length - 1
    const step = movesOn || event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0
    if (step === 0) return
    event.preventDefault()
    if (movesOn) setCheckedUpTo(Math.max(checkedUpTo, row))
    const to = movesOn && 'fault' in (readings[row] ?? {}) ? row : row + step
    inputs?.[to]?.select()
  }

  return (
    <form
      className={isDense ? 'prompt-grid prompt-dense' : 'prompt-grid'}
      onSubmit={(event) => {
        event.preventDefault()
        submit(event.currentTarget)
      }}
    >
      {isDense && current && (
        <p className="prompt-in-hand clip">
          <b>{current.title.replace(/[^?]$/, '$&.')}</b> {reasons(inHand, current)}
        </p>
      )}
      <ul>
        {requests.map((request, row) => {
          const question = request.question()
          const { title, needs } = question
          const fault = faultAt(row)
          return (
            <li key={`${request.for} ${request.by}`}>
              <label htmlFor={`prompt-${row}`}>
                <b className={isDense ? 'clip' : undefined}>{isDense ? names(request.by) : title}</b>
                {!isDense && reasons(row, question)}
              </label>
              <strong id={`prompt-needs-${row}`}>{needs}</strong>
              <input
                ref={row === 0 ? takeFocus : undefined}
                id={`prompt-${row}`}
                className="prompt-die"
                aria-label={isDense ? title : undefined}
                onFocus={() => setInHand(row)}
                aria-describedby={`prompt-needs-${row}`}
                aria-invalid={fault !== null}
                placeholder={isRoll(request) ? bareDice(request) : 'Y / N'}
                maxLength={LIMITS.diceLength}
                value={texts[row] ?? ''}
                onChange={(event) => type(row, event.target.value)}
                onKeyDown={(event) => onKeyDown(event, row)}
              />
            </li>
          )
        })}
      </ul>
      <div className="question-foot">
        {waysBack}
        <Button type="submit" variant="primary" shortcut="Enter" className="push">
          {submission(blanks, requests.length)}
        </Button>
      </div>
    </form>
  )
}
