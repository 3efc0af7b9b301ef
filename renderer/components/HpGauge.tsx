import './HpGauge.css'
import type { ReactElement } from 'react'

interface HpGaugeProps {
  hp: number
  maxHp: number
  /** The tall gauge, with a notch for each hit point while they fit. */
  large?: boolean
  /** In pixels. Without it the gauge takes the room it is given. */
  width?: number
}

const MOST_NOTCHES = 60

export function HpGauge({ hp, maxHp, large, width }: HpGaugeProps): ReactElement {
  const share = Math.max(0, Math.min(1, hp / maxHp))
  const notches = maxHp <= MOST_NOTCHES ? maxHp : 50
  return (
    <span
      className={`hp-gauge ${large ? 'hp-gauge-large' : ''} ${share <= 0.5 ? 'hp-gauge-low' : ''}`}
      style={width ? { width, flex: 'none' } : undefined}
      role="img"
      aria-label={`${hp} of ${maxHp} hit points`}
    >
      <span className="hp-gauge-track" style={large ? { maskSize: `${100 / notches}% 100%` } : undefined}>
        <span style={{ width: `${share * 100}%` }} />
      </span>
    </span>
  )
}
