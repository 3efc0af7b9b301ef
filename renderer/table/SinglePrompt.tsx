import { type ReactElement, type ReactNode, useState } from 'react'
import { bareDice } from '../../app/dice/notation'
import type { Offer, Roll } from '../../app/dice/port'
import { readTyped } from '../../app/dice/typed'
import type { Pause } from '../../app/encounter/pause'
import { LIMITS } from '../../app/input/limits'
import { Button, Key, oncePerPress, useKeys } from '../components'
import { useTable } from './context'
import { takeFocus } from './focus'
import { Needs } from './RiskCard'
import { useTypedDice } from './typed-dice'

export function RollPrompt({ pause, roll, waysBack }: { pause: Pause; roll: Roll; waysBack: ReactNode }): ReactElement {
  const { act } = useTable()
  const [[text = ''], type] = useTypedDice(pause)
  const [fault, setFault] = useState<string | null>(null)
  const question = roll.question()

  function submit(): void {
    const reading = readTyped(roll, text)
    if ('fault' in reading) setFault(reading.fault)
    else void act({ type: 'reply', reply: [reading.answer] })
  }

  return (
    <div className="prompt-body">
      <Needs {...question} title={question.needs ? 'Needs' : 'Roll'} needs={question.needs ?? bareDice(roll)} />
      <p className="prompt-stakes" id="prompt-needs">
        {question.stakes}
      </p>
      <form
        className="prompt-answer"
        onSubmit={(event) => {
          event.preventDefault()
          submit()
        }}
      >
        <input
          ref={takeFocus}
          className="prompt-die"
          inputMode="numeric"
          aria-label={question.title}
          aria-describedby="prompt-needs"
          aria-invalid={fault !== null}
          placeholder={roll.count === 1 ? 'Type the die' : 'Type the sum'}
          maxLength={LIMITS.diceLength}
          value={text}
          onChange={(event) => {
            type(0, event.target.value)
            setFault(null)
          }}
        />
        {fault && (
          <p className="field-problem" role="alert">
            {fault}
          </p>
        )}
        <button type="submit" className="prompt-way">
          <Key shortcut="Enter" decorative /> {text.trim() ? 'Use this roll' : 'Roll it for me'}
        </button>
        {waysBack}
      </form>
    </div>
  )
}

export function OfferPrompt({ offer, waysBack }: { offer: Offer; waysBack: ReactNode }): ReactElement {
  const { act } = useTable()
  const answer = (yes: boolean) => (): unknown => act({ type: 'reply', reply: [yes] })
  useKeys({ y: oncePerPress(answer(true)), n: oncePerPress(answer(false)) })
  const usual = { ref: takeFocus, variant: 'primary', 'aria-describedby': 'prompt-stakes' } as const
  return (
    <div className="prompt-body">
      <p className="prompt-stakes" id="prompt-stakes">
        {offer.question().stakes}
      </p>
      <div className="prompt-answer">
        <div className="row">
          <Button {...(!offer.isCall && usual)} shortcut="y" onClick={answer(true)}>
            Yes
          </Button>
          <Button {...(offer.isCall && usual)} shortcut="n" onClick={answer(false)}>
            No
          </Button>
        </div>
        {waysBack}
      </div>
    </div>
  )
}
