import { type ReactElement, useId } from 'react'
import { formatSetting, isChanged, type Rulings, type Switch } from '../../app/rulebook/rulebook'
import { LinkButton, NumberField, OptionalNumberField } from '../components'
import { GridControl } from './GridControl'
import { Marked } from './Marked'

/** The switches as they stand, and the way to change some. A past chase has no way. */
export interface Settings {
  rulings: Rulings
  defaults: Rulings
  change?(rulings: Rulings): unknown
}

interface SwitchProps {
  houseRule: Switch
  settings: Settings
}

export function SwitchView({ houseRule, settings }: SwitchProps): ReactElement {
  const { key, label, says, leavesOpen, control } = houseRule
  const { rulings, defaults, change } = settings
  const changed = isChanged(houseRule, rulings, defaults)
  return (
    <div className="switch">
      <div>
        <h3>
          <Marked text={label} />
        </h3>
        <p className="muted">
          <Marked text={`${says} ${leavesOpen}`} />
        </p>
        {changed && (
          <p className="row">
            <b className="tone-route">Changed</b>
            {change && (
              <LinkButton onClick={() => change({ [key]: defaults[key] })}>
                Reset {control.kind === 'grid' ? 'the table' : `to “${formatSetting(houseRule, defaults[key])}”`}
              </LinkButton>
            )}
          </p>
        )}
      </div>
      <Control houseRule={houseRule} settings={settings} />
    </div>
  )
}

function Control({ houseRule: { key, label, control }, settings }: SwitchProps): ReactElement {
  const name = useId()
  const value = settings.rulings[key]
  const disabled = !settings.change
  const set = (next: unknown): unknown => next !== value && settings.change?.({ [key]: next })
  if (control.kind === 'choice') {
    return (
      <div role="radiogroup" aria-label={label}>
        {control.options.map((option) => (
          <label key={option.label} className="switch-option">
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={disabled}
              onChange={() => set(option.value)}
            />
            <span>
              <b>
                <Marked text={option.label} />
              </b>
              {option.value === settings.defaults[key] && <span className="small muted"> (default)</span>}
              <span className="small muted switch-means">
                <Marked text={option.means} />
              </span>
            </span>
          </label>
        ))}
      </div>
    )
  }
  const means = (
    <p className="small muted">
      <Marked text={control.means} />
    </p>
  )
  if (control.kind === 'grid') {
    return (
      <div>
        <GridControl grid={control} changed={value} disabled={disabled} onChange={set} />
        {means}
      </div>
    )
  }
  const field = { label, hideLabel: true, width: 140, min: control.min, max: control.max, unit: control.unit, disabled }
  const amount = typeof value === 'number' ? value : undefined
  return (
    <div>
      {control.empty ? (
        <OptionalNumberField {...field} placeholder={control.empty} value={amount} onCommit={(to) => set(to ?? null)} />
      ) : (
        <NumberField {...field} value={amount ?? 0} onCommit={set} />
      )}
      {means}
    </div>
  )
}
