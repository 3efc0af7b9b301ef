import { type KeyboardEvent, type ReactElement, type ReactNode, useState } from 'react'
import { isRoll } from '../../app/dice/answers'
import { formatModifiers } from '../../app/dice/modifiers'
import { bareDice } from '../../app/dice/notation'
import type { Offer, Roll } from '../../app/dice/port'
import { Button } from '../components/Button'
import { useTable } from './context'
import { takeFocus } from './focus'
import { readTotal } from './typed-total'

type Reading = { total: number | boolean | null } | { fault: string }

function read(request: Roll | Offer, text: string): Reading {
  if (isRoll(request)) return readTotal(request, text)
  return /^\s*[yn]/i.test(text) ? { total: /^\s*y/i.test(text) } : { fault: 'Type Y for yes or N for no.' }
}

/** Rolls that the table makes together. Enter goes on to the next; in an empty field it has the rest rolled. */
export function GridPrompt({ requests, ways }: { requests: (Roll | Offer)[]; ways: ReactNode }): ReactElement {
  const { act } = useTable()
  const [texts, setTexts] = useState<Record<number, string>>({})
  const [checkedUpTo, setCheckedUpTo] = useState(-1)
  const readings = requests.map((request, row) => read(request, texts[row] ?? ''))
  const blanks = requests.filter((request, row) => isRoll(request) && !texts[row]?.trim()).length

  function submit(form: HTMLFormElement): void {
    setCheckedUpTo(requests.length)
    const faulty = readings.findIndex((reading) => 'fault' in reading)
    if (faulty >= 0) form.querySelectorAll('input')[faulty]?.select()
    else void act({ type: 'reply', reply: readings.map((reading) => ('total' in reading ? reading.total : null)) })
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>, row: number): void {
    const movesOn = event.key === 'Enter' && event.currentTarget.value.trim() !== '' && row < requests.length - 1
    const step = movesOn || event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0
    if (step === 0) return
    event.preventDefault()
    if (movesOn) setCheckedUpTo(Math.max(checkedUpTo, row))
    const to = movesOn && 'fault' in (readings[row] ?? {}) ? row : row + step
    event.currentTarget.form?.querySelectorAll('input')[to]?.select()
  }

  return (
    <form
      className="prompt-grid"
      onSubmit={(event) => {
        event.preventDefault()
        submit(event.currentTarget)
      }}
    >
      <ul>
        {requests.map((request, row) => {
          const { title, needs, stakes, modifiers = [] } = request.question()
          const reading = readings[row]
          const fault = row <= checkedUpTo && reading && 'fault' in reading ? reading.fault : null
          return (
            <li key={`${request.for} ${request.by}`}>
              <label htmlFor={`prompt-${row}`}>
                <b>{title}</b>
                <span className={fault ? 'field-problem' : 'small muted'} role={fault ? 'alert' : undefined}>
                  {fault ?? [formatModifiers(modifiers), stakes].filter(Boolean).join('. ')}
                </span>
              </label>
              <strong id={`prompt-needs-${row}`}>{needs}</strong>
              <input
                ref={row === 0 ? takeFocus : undefined}
                id={`prompt-${row}`}
                className="prompt-die"
                aria-describedby={`prompt-needs-${row}`}
                aria-invalid={fault !== null}
                placeholder={isRoll(request) ? bareDice(request) : 'Y / N'}
                value={texts[row] ?? ''}
                onChange={(event) => setTexts({ ...texts, [row]: event.target.value })}
                onKeyDown={(event) => onKeyDown(event, row)}
              />
            </li>
          )
        })}
      </ul>
      <div className="row">
        {ways}
        <Button type="submit" variant="primary" shortcut="Enter" className="push">
          {blanks === 0 ? 'Go on' : blanks === requests.length ? 'Roll them all' : 'Roll the rest'}
        </Button>
      </div>
    </form>
  )
}
