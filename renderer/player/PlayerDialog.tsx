import { type ReactElement, useEffect, useState } from 'react'
import { SIDES, type Side } from '../../app/encounter/cast'
import { call, onPush } from '../bridge'
import { Button } from '../components/Button'
import { Checkbox } from '../components/Checkbox'
import { Dialog } from '../components/Dialog'
import { toastProblem } from '../components/toast'

const WHOSE: Record<Side, string> = { quarry: 'the quarry', pursuer: 'the pursuers' }

/** The game master's controls for the player window. */
export function PlayerDialog({ onClose }: { onClose(): void }): ReactElement | undefined {
  const [state, setState] = useState<{ shown: boolean; veil: Side[] }>()
  useEffect(() => {
    Promise.all([call('player-window:is-shown'), call('player-veil:read')]).then(
      ([shown, veil]) => setState({ shown, veil }),
      toastProblem,
    )
    return onPush('player-window:shown', (shown) => setState((now) => now && { ...now, shown }))
  }, [])
  if (!state) return undefined
  const { shown, veil } = state

  function setVeil(next: Side[]): void {
    setState({ shown, veil: next })
    call('player-veil:set', next).catch(toastProblem)
  }
  return (
    <Dialog
      title="Player window"
      onClose={onClose}
      onSubmit={() => call('player-window:show', !shown).then(onClose, toastProblem)}
      actions={
        <Button type="submit" variant="primary" data-autofocus>
          {shown ? 'Close the player window' : 'Open the player window'}
        </Button>
      }
    >
      <p>
        A second window for a television or projector, with the chase, the turn order and the last result. It is never
        sent your notes, or anything marked secret.
      </p>
      <div className="row">
        {SIDES.map((side) => (
          <Checkbox
            key={side}
            label={`Show the exact hit points of ${WHOSE[side]}`}
            checked={!veil.includes(side)}
            onChange={(exact) => setVeil(exact ? veil.filter((other) => other !== side) : [...veil, side])}
          />
        ))}
      </div>
    </Dialog>
  )
}
