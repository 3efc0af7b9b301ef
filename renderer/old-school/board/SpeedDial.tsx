import './Speed.css'
import { ArrowLeft, ArrowRight } from 'lucide-react'
import { type ReactElement, useRef, useState } from 'react'
import { PUSHED_MOVES_PER_ROLL } from '../../../app/old-school/rules/motor'
import {
  feetPerRound,
  legalSpeeds,
  PUSHING_MODIFIER,
  speedBands,
  speedLimit,
  topSpeed,
} from '../../../app/old-school/rules/speed'
import type { Rulings } from '../../../app/old-school/rulings'
import type { Car } from '../../../app/old-school/schema'
import { feet, figure } from '../../../app/text/words'
import { Button, typedKey, useKeys } from '../../components'
import { ACTION_FORM } from '../../table/ActionCard'

interface SpeedDialProps {
  car: Car
  rulings: Rulings
  speed: number
  /** The speeds that matter. */
  stops?: readonly { speed: number }[]
  onChange: (speed: number) => void
}

const STEP_MPH = 5
const [CENTRE_X, CENTRE_Y, RADIUS] = [92, 90, 64]
const SWEEP = 230

function pointAt(share: number, radius: number): { x: number; y: number } {
  const angle = ((share - 0.5) * SWEEP * Math.PI) / 180
  return { x: CENTRE_X + radius * Math.sin(angle), y: CENTRE_Y - radius * Math.cos(angle) }
}

function arc(from: number, to: number): string {
  const [start, end] = [pointAt(from, RADIUS), pointAt(to, RADIUS)]
  return `M${start.x} ${start.y}A${RADIUS} ${RADIUS} 0 ${(to - from) * SWEEP > 180 ? 1 : 0} 1 ${end.x} ${end.y}`
}

interface SpeedControls {
  input: ReactElement
  slower(): void
  faster(): void
}

/** Arrow keys step by 5 mph and stop at each band's top and each of `stops`; with Shift, only there. Digits type a speed. */
function useSpeedControls({ car, rulings, speed, stops = [], onChange }: SpeedDialProps): SpeedControls {
  const field = useRef<HTMLInputElement>(null)
  const [isBlank, setBlank] = useState(false)
  const bands = speedBands(car)
  const limit = speedLimit(car)
  const { least, most } = legalSpeeds(rulings, car)

  const step = (way: 1 | -1, byBand: boolean) => (): void => {
    const fives = way > 0 ? Math.floor(speed / STEP_MPH) + 1 : Math.ceil(speed / STEP_MPH) - 1
    const marked = [...bands.map(({ to }) => to), ...stops.map((stop) => stop.speed)]
    const next = [0, limit, ...marked, ...(byBand ? [] : [fives * STEP_MPH])].filter((stop) => (stop - speed) * way > 0)
    if (next.length > 0) onChange(Math.max(least, Math.min(most, way > 0 ? Math.min(...next) : Math.max(...next))))
  }
  function startTyping({ key }: KeyboardEvent): void {
    onChange(Number(key))
    field.current?.focus()
    field.current?.setSelectionRange(9, 9)
  }
  useKeys({
    ArrowLeft: step(-1, false),
    ArrowRight: step(1, false),
    'Shift+ArrowLeft': step(-1, true),
    'Shift+ArrowRight': step(1, true),
    ...Object.fromEntries([...'0123456789'].map((digit) => [digit, startTyping])),
  })

  const input = (
    <input
      ref={field}
      form={ACTION_FORM}
      inputMode="numeric"
      aria-label="Speed in mph"
      value={isBlank ? '' : speed}
      onClick={(event) => event.currentTarget.select()}
      onBlur={() => setBlank(false)}
      onKeyDown={(event) => {
        // Any key that is no part of a number goes back to being the table's shortcut.
        if (/^[^\d ]$/.test(typedKey(event.nativeEvent)) && !event.ctrlKey && !event.metaKey) {
          event.preventDefault()
          event.currentTarget.blur()
          window.dispatchEvent(new KeyboardEvent('keydown', event.nativeEvent))
        }
      }}
      onChange={({ target: { value } }) => {
        if (!/^\d{0,4}$/.test(value)) return
        setBlank(value === '')
        onChange(Number(value))
      }}
    />
  )
  return { input, slower: step(-1, false), faster: step(1, false) }
}

/** The dial's number and keys alone, for a card with no room for the dial. */
export function SpeedField(props: SpeedDialProps): ReactElement {
  return (
    <div className="speed-field">
      <span aria-hidden="true">mph (← →)</span>
      {useSpeedControls(props).input}
    </div>
  )
}

export function SpeedDial(props: SpeedDialProps): ReactElement {
  const { car, speed } = props
  const { input, slower, faster } = useSpeedControls(props)
  const bands = speedBands(car)
  const limit = speedLimit(car)
  const needle = pointAt(Math.min(1, speed / limit), RADIUS)
  return (
    <div className="dial">
      <svg viewBox="0 0 184 136" aria-hidden="true">
        {bands.map(({ from, to, modifier }) => {
          const label = pointAt(to / limit, RADIUS + 18)
          const look =
            modifier === PUSHING_MODIFIER ? 'dial-pushing' : speed >= from && speed <= to ? 'dial-current' : ''
          return (
            <g key={to}>
              <path className={look} d={arc(Math.max(0, from - 1) / limit + 0.006, to / limit - 0.006)} />
              {to / limit - from / limit > 0.07 && <text {...label}>{figure(to)}</text>}
            </g>
          )
        })}
        <circle cx={needle.x} cy={needle.y} r={9} />
      </svg>
      {input}
      <span className="dial-unit muted">mph</span>
      <div className="dial-foot">
        <Button icon={ArrowLeft} aria-label="Slower" data-repeats tabIndex={-1} onClick={slower} />
        <span className="small nowrap">
          <b>{feet(feetPerRound(speed))}</b>
        </span>
        <Button icon={ArrowRight} aria-label="Faster" data-repeats tabIndex={-1} onClick={faster} />
      </div>
      {speed > topSpeed(car) && (
        <p className="dial-push tone-spin">
          Push {car.pushedMoves + 1} of {PUSHED_MOVES_PER_ROLL}
        </p>
      )}
    </div>
  )
}
