import './Odds.css'
import { EyeOff } from 'lucide-react'
import type { ReactElement } from 'react'
import { HARMS } from '../../app/analysis/harm'
import { damageRange, isUneventful, type Outlook } from '../../app/analysis/outlook'
import { percent } from '../../app/analysis/percent'
import type { Chase } from '../../app/encounter/chase'
import type { Command } from '../../app/encounter/context'
import { capitalised, figure } from '../../app/text/words'
import { Button } from '../components'
import { Histogram, ShareBar } from './plots'
import { toggleOdds, useOutlook, useShowsOdds } from './useOutlook'

interface OddsProps {
  chase: Chase
  command: Command
}

/** All that an allowed command may lead to. It shows nothing for one that puts nothing at stake. */
export function Odds(props: OddsProps): ReactElement | null {
  return useShowsOdds(({ shown }) => shown) ? <Panel {...props} /> : null
}

function Panel({ chase, command }: OddsProps): ReactElement | null {
  const { outlook, stale } = useOutlook(chase, command)
  if (!outlook || isUneventful(outlook)) return null
  const { margin, verdicts, vehicles, people, assumed } = outlook
  const damaged = vehicles.length > 0 ? vehicles : people.filter(({ damage }) => damage.length > 0).slice(0, 1)
  return (
    <section className="odds" aria-label="Odds" aria-busy={stale}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard. */}
      <div className="odds-columns" tabIndex={0}>
        <div className="odds-verdicts">
          <div className="odds-heading">
            <h3 className="eyebrow">{margin === 0 ? 'Exact odds' : `Estimate, ±${margin}%`}</h3>
            <Button variant="quiet" icon={EyeOff} shortcut="%" onClick={toggleOdds}>
              Hide
            </Button>
          </div>
          {verdicts.map(({ about, name, chances }) => (
            <ShareBar key={about} name={verdicts.length > 1 ? name : null} shares={chances} />
          ))}
          {assumed && <p className="muted">If all who are offered {assumed} say yes.</p>}
        </div>
        {damaged.length > 0 && (
          <div className="odds-stakes">
            {damaged.map((stake) => (
              <Stake key={stake.id} {...stake} />
            ))}
          </div>
        )}
        {people.length > 0 && <People people={people} />}
      </div>
    </section>
  )
}

type Vehicle = Outlook['vehicles'][number]

function Stake({ name, damage, fates = [] }: Omit<Vehicle, 'fates'> & Partial<Vehicle>): ReactElement {
  const { least, most, mean, probability } = damageRange(damage)
  const range = least === most ? figure(most) : `${figure(least)}–${figure(most)}`
  const losses = damage.filter(({ outcome }) => outcome > 0)
  return (
    <div className="odds-stake">
      <p className="odds-loss">
        <b className="clip">{name}</b> {most > 0 && `${percent(probability)} to lose ${range} hp`}
      </p>
      {most > least && <Histogram bars={losses} label={`${name} loses ${range} hp, ${figure(mean)} on average`} />}
      <p className="odds-fates">
        {fates.map(({ label, probability }) => (
          <span key={label}>
            {capitalised(label)} <b>{percent(probability)}</b>{' '}
          </span>
        ))}
      </p>
    </div>
  )
}

function People({ people }: Pick<Outlook, 'people'>): ReactElement {
  return (
    <table className="odds-people">
      <thead>
        <tr>
          <th>
            <span className="visually-hidden">Person</span>
          </th>
          {HARMS.map((harm) => (
            <th key={harm}>{harm}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {people.map((person) => (
          <tr key={person.id}>
            <th scope="row" className="clip" title={person.name}>
              {person.name}
            </th>
            {HARMS.map((harm) => (
              <td key={harm} className={person[harm] > 0 ? `odds-${harm}` : 'muted'}>
                {percent(person[harm])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
