import './plots.css'
import type { ReactElement } from 'react'
import { percent } from '../../app/analysis/percent'
import type { VerdictOdds } from '../../app/analysis/verdicts'

export type Shares = VerdictOdds['chances']

export function Track({ shares }: { shares: Shares }): ReactElement {
  return (
    <div className="plot-track">
      {shares.map(({ label, tone, probability }) => (
        <span key={label} className={`tone-${tone}`} style={{ width: `${100 * probability}%` }} />
      ))}
    </div>
  )
}

/** Parts of a whole, to scale, with their words underneath so that a thin one can still be read. */
export function ShareBar({ name, shares }: { name: string | null; shares: Shares }): ReactElement {
  return (
    <div className="share-bar">
      {name && <b className="clip">{name}</b>}
      <Track shares={shares} />
      <p>
        {shares.map(({ label, tone, probability }) => (
          <span key={label} className={`tone-${tone}`}>
            {label} <b>{percent(probability)}</b>{' '}
          </span>
        ))}
      </p>
    </div>
  )
}
