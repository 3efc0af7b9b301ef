import './Prompt.css'
import type { KeyboardEvent, ReactElement } from 'react'
import { isRoll } from '../../app/dice/answers'
import type { Offer, Roll } from '../../app/dice/port'
import type { Pause } from '../../app/encounter/pause'
import { isPressed, Key, useKeys } from '../components'
import { useTable } from './context'
import { GridPrompt } from './GridPrompt'
import { Question } from './Question'
import { OfferPrompt, RollPrompt } from './SinglePrompt'

interface PromptProps {
  requests: (Roll | Offer)[]
  pause: Pause
}

/** Asks the table for real dice, or for a yes or no. */
export function Prompt({ requests, pause }: PromptProps): ReactElement {
  const canTakeBack = pause.replies.length > 0
  const { act, showRule } = useTable()
  const abandon = (): unknown => act({ type: 'abandon' })
  const takeBack = (): unknown => act({ type: canTakeBack ? 'takeBack' : 'abandon' })
  useKeys({ Escape: abandon, Backspace: canTakeBack && takeBack })

  // The focus is in a field here, and with nothing typed the field has no use for these keys.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') event.preventDefault()
    if (event.repeat || !(event.target instanceof HTMLInputElement) || event.target.value !== '') return
    if (!(event.key === 'Backspace' && canTakeBack) && !isPressed('Mod+Z', event.nativeEvent)) return
    event.preventDefault()
    takeBack()
  }

  const waysBack = (
    <>
      {canTakeBack && <WayBack shortcut="Backspace" onClick={takeBack} label="Retype the last" />}
      <WayBack shortcut="Escape" onClick={abandon} label="Abandon" />
    </>
  )
  const [first] = requests
  const question = first?.question()
  const verb = requests.some(isRoll) ? 'roll' : 'answer'
  const topics = [...new Set(requests.map((request) => request.question().topic))].join(', ')
  return (
    <Question
      title={!question ? 'Ready to go on' : requests.length === 1 ? question.title : `${topics}: ${verb} together`}
      aside={
        question && (
          <button type="button" onClick={() => showRule(question.rule)}>
            {question.topic} · {question.rule}
          </button>
        )
      }
      className="prompt"
      onKeyDown={onKeyDown}
    >
      {!first || requests.length > 1 ? (
        <GridPrompt pause={pause} requests={requests} waysBack={waysBack} />
      ) : isRoll(first) ? (
        <RollPrompt pause={pause} roll={first} waysBack={waysBack} />
      ) : (
        <OfferPrompt offer={first} waysBack={waysBack} />
      )}
    </Question>
  )
}

function WayBack({ shortcut, label, onClick }: { shortcut: string; label: string; onClick: () => void }): ReactElement {
  return (
    <button type="button" className="prompt-way muted" aria-keyshortcuts={shortcut} onClick={onClick}>
      <Key shortcut={shortcut} decorative /> {label}
    </button>
  )
}
