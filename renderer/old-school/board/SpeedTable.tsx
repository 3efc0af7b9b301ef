import '../../analysis/plots.css'
import './Speed.css'
import { type ReactElement, useMemo } from 'react'
import { damageRange } from '../../../app/analysis/outlook'
import { percent } from '../../../app/analysis/percent'
import type { Command } from '../../../app/old-school/commands'
import { chanceOfCleanMove, type NotableSpeed, outlookOfMove, trialsOf } from '../../../app/old-school/outlook'
import type { Car, Chase } from '../../../app/old-school/schema'
import { dotted, figure } from '../../../app/text/words'
import type { Shares } from '../../analysis/plots'
import { Track } from '../../analysis/plots'
import { useOutlook, useShowsOdds } from '../../analysis/useOutlook'

interface SpeedTableProps {
  chase: Chase
  car: Car
  speed: number
  take: string[]
  /** The most telling first. */
  speeds: NotableSpeed[]
  /** Whether the rules allow the move at `speed`. */
  allowed: boolean
  onChange: (speed: number) => void
}

const MOST_SPEEDS = 4

/** The speeds that matter and the one chosen, each with its hardest check and its chance of going by cleanly. */
export function SpeedTable({ chase, car, speed, take, speeds, allowed, onChange }: SpeedTableProps): ReactElement {
  const showsOdds = useShowsOdds(({ shown }) => shown)
  const chosen = speeds.find((one) => one.speed === speed) ?? { speed, why: '' }
  const others = speeds.filter((one, place) => one !== chosen && place < MOST_SPEEDS).slice(0, MOST_SPEEDS - 1)
  const rows = [...others, ...(allowed ? [chosen] : [])].sort((one, other) => one.speed - other.speed)
  return (
    <table className="speeds" aria-label="Speeds that matter">
      <thead>
        <tr>
          <th>mph</th>
          <th>needs</th>
          <th>{showsOdds ? 'odds of the whole move' : <span className="visually-hidden">why</span>}</th>
          {showsOdds && <th>holds</th>}
        </tr>
      </thead>
      {rows.map((row) => {
        const outlook = outlookOfMove(chase, car, row.speed, take)
        const clean = chanceOfCleanMove(outlook)
        const isChosen = row === chosen
        const line = (shares: Shares): ReactElement => (
          <tr>
            <th scope="row">
              <button type="button" tabIndex={-1} data-repeats onClick={() => onChange(row.speed)}>
                {figure(row.speed)}
              </button>
            </th>
            <td>{trialsOf(chase, outlook).hardest?.needs ?? 'none'}</td>
            <td>
              <p className="clip">{row.why}</p>
              {showsOdds && <Track shares={shares} />}
            </td>
            {showsOdds && <td>{percent(clean)}</td>}
          </tr>
        )
        return (
          <tbody key={isChosen ? 'chosen' : row.speed} aria-current={isChosen}>
            {showsOdds && isChosen && (clean < 1 || outlook.risksMotor) ? (
              <WholeMove {...{ chase, car, speed, take, clean, line }} />
            ) : (
              line(held(clean))
            )}
          </tbody>
        )
      })}
    </table>
  )
}

function held(probability: number): Shares {
  return probability > 0.000_001 ? [{ label: 'Hold', tone: 'hold', probability }] : []
}

type WholeMoveProps = Pick<SpeedTableProps, 'chase' | 'car' | 'speed' | 'take'> & {
  clean: number
  line: (shares: Shares) => ReactElement
}

/** The chance of a clean move is known at once. The odds then say how the rest divides, and what it may cost. */
function WholeMove({ chase, car, speed, take, clean, line }: WholeMoveProps): ReactElement {
  const command = useMemo((): Command => ({ do: 'drive', vehicle: car.id, speed, take }), [car.id, speed, take])
  const { outlook, stale } = useOutlook(chase, command)
  const mishaps = outlook?.verdicts.find(({ about }) => about === car.id)?.chances.filter(({ tone }) => tone !== 'hold')
  const shares = [...held(mishaps?.reduce((left, one) => left - one.probability, 1) ?? clean), ...(mishaps ?? [])]
  const stake = outlook?.vehicles.find(({ id }) => id === car.id)
  const loss = stake && damageRange(stake.damage)
  const [worst] = outlook?.people ?? []
  const cost = dotted(
    loss && loss.most > 0 && `Damage ${percent(loss.probability)}, up to ${figure(loss.most)} hp`,
    worst && worst.dead > 0 && `${worst.name} dies ${percent(worst.dead)}`,
  )
  return (
    <>
      {line(shares)}
      <tr>
        <td colSpan={4} className="whole-move">
          <section aria-label="Odds" aria-busy={stale}>
            <p className="clip">
              {shares.map(({ label, tone, probability }) => (
                <span key={label} className={`tone-${tone}`}>
                  {label} {percent(probability)}{' '}
                </span>
              ))}
              {outlook && outlook.margin > 0 && <span className="muted">±{outlook.margin}%</span>}
            </p>
            <p className="clip muted" title={cost}>
              {cost}
            </p>
          </section>
        </td>
      </tr>
    </>
  )
}
