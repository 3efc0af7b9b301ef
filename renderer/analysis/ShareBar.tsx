import './plots.css'
import type { ReactElement } from 'react'
import { percent } from '../../app/analysis/percent'
import type { VerdictOdds } from '../../app/analysis/verdicts'

/** Parts of a whole, to scale, with their words underneath so that a thin one can still be read. */
export function ShareBar({ name, shares }: { name: string | null; shares: VerdictOdds['chances'] }): ReactElement {
  return (
    <div className="share-bar">
      {name && <b className="clip">{name}</b>}
      <div className="plot-track">
        {shares.map(({ label, tone, probability }) => (
          <span key={label} className={`tone-${tone}`} style={{ width: `${100 * probability}%` }} />
        ))}
      </div>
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
