import { type ReactElement, useEffect, useState } from 'react'
import { SIDES, type Side } from '../../app/encounter/cast'
import { call, onPush } from '../bridge'
import { Checkbox, Dialog, toastProblem } from '../components'

const WHOSE: Record<Side, string> = { quarry: 'the quarry', pursuer: 'the pursuers' }

/** The game master's controls for the player window. */
export function PlayerDialog({ onClose }: { onClose(): void }): ReactElement | undefined {
  const [state, setState] = useState<{ shown: boolean; hiddenHpSides: Side[] }>()
  useEffect(() => {
    Promise.all([call('player-window:is-shown'), call('hidden-hp:read')]).then(
      ([shown, hiddenHpSides]) => setState({ shown, hiddenHpSides }),
      toastProblem,
    )
    return onPush('player-window:shown', (shown) => setState((now) => now && { ...now, shown }))
  }, [])
  if (!state) return undefined
  const { shown, hiddenHpSides } = state

  function setHiddenHpSides(next: Side[]): void {
    setState({ shown, hiddenHpSides: next })
    call('hidden-hp:set', next).catch(toastProblem)
  }
  return (
    <Dialog
      title="Player window"
      onClose={onClose}
      onSubmit={() => call('player-window:show', !shown).then(onClose, toastProblem)}
      verb={shown ? 'Close the player window' : 'Open the player window'}
      focusesVerb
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
            checked={!hiddenHpSides.includes(side)}
            onChange={(exact) =>
              setHiddenHpSides(exact ? hiddenHpSides.filter((other) => other !== side) : [...hiddenHpSides, side])
            }
          />
        ))}
      </div>
    </Dialog>
  )
}
