import './Speed.css'
import type { ReactElement } from 'react'
import { type Modifier, totalOf } from '../../../app/dice/modifiers'
import { dieNeeded, driveModifiers, formatNeeds } from '../../../app/old-school/rules/drive-check'
import { MISHAPS, mishapFaces } from '../../../app/old-school/rules/mishap'
import { PUSHED_MOVES_PER_ROLL } from '../../../app/old-school/rules/motor'
import { formatBand, PUSHING_MODIFIER, speedBands } from '../../../app/old-school/rules/speed'
import type { Car, Chase, Person } from '../../../app/old-school/schema'
import { capitalised, signed } from '../../../app/words'

interface SpeedBandsProps {
  chase: Chase
  car: Car
  driver: Person
  speed: number
  /** The check that is coming, if it is not a plain one. */
  situation: Modifier | null
  onChange?: (speed: number) => void
}

/** What the coming check needs in each band, and how its twenty faces read. */
export function SpeedBands({ chase, car, driver, speed, situation, onChange }: SpeedBandsProps): ReactElement {
  const { rulings, road } = chase
  return (
    <table className="bands">
      <thead>
        <tr>
          <th>mph</th>
          <th>mod</th>
          <th>needs</th>
          <th className="clip">
            odds for {situation ? `${situation.label}, at ${signed(situation.value)}` : 'a plain check'}
          </th>
        </tr>
      </thead>
      <tbody>
        {speedBands(car).map((band) => {
          const isCurrent = speed >= band.from && speed <= band.to
          const at = isCurrent ? speed : band.to
          const needs = dieNeeded(
            rulings,
            driver.dex,
            totalOf(driveModifiers(car, driver, at, road)) + (situation?.value ?? 0),
          )
          const faces = mishapFaces(rulings, needs, at)
          return (
            <tr key={band.to} aria-current={isCurrent}>
              <th scope="row">
                <button
                  type="button"
                  tabIndex={-1}
                  data-repeats
                  disabled={!onChange}
                  onClick={() => onChange?.(band.to)}
                >
                  {formatBand(band)}
                </button>
                {band.modifier === PUSHING_MODIFIER && (
                  <span className="bands-push">
                    push: {car.pushedMoves} of {PUSHED_MOVES_PER_ROLL}
                  </span>
                )}
              </th>
              <td>{signed(band.modifier)}</td>
              <td>{formatNeeds(rulings.driveCheck, needs)}</td>
              <td>
                <div className="bands-odds">
                  {MISHAPS.filter((mishap) => faces[mishap] > 0).map((mishap) => (
                    <span key={mishap} className={`bands-${mishap}`} style={{ flexGrow: faces[mishap] }}>
                      <span className={isCurrent ? undefined : 'visually-hidden'}>{capitalised(mishap)} </span>
                      <b>{faces[mishap] * 5}%</b>
                    </span>
                  ))}
                </div>
              </td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
