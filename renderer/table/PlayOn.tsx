import { FastForward } from 'lucide-react'
import { type ReactElement, useEffect, useEffectEvent } from 'react'
import type { TurnOrder } from '../../app/encounter/turn-order'
import { Button } from '../components'
import { useTable } from './context'
import { SINGLE_CLICKS } from './focus'

/** Plays everyone up to the next player. `usesKey` is off where Space should press the button that has the focus. */
export function PlayOn(props: { order: TurnOrder; disabled: boolean; usesKey: boolean }): ReactElement {
  const { order, disabled, usesKey } = props
  const { playOn } = useTable()
  const { rows, up } = order
  const player =
    up && rows.slice(rows.indexOf(up) + 1).find((row) => row.player && ['next', 'later'].includes(row.state))

  // The turn's main button always has the focus, so the key is taken from it before it acts.
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const { key, target, repeat } = event
    const isFree =
      target === document.body ||
      (target instanceof Element && target.matches('.table-stage .button-primary:not(dialog *)'))
    if (key !== ' ' || disabled || !usesKey || !isFree) return
    event.preventDefault()
    if (!repeat) void playOn('player')
  })
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [])

  return (
    <Button
      className="table-play-on"
      icon={usesKey ? undefined : FastForward}
      title="Play everyone up to the next player"
      shortcut={usesKey ? 'Space' : undefined}
      disabled={disabled}
      {...SINGLE_CLICKS}
      onClick={() => playOn('player')}
    >
      <span className="clip">{player ? `To ${player.name}` : 'Play on'}</span>
    </Button>
  )
}
