import './Speed.css'
import type { ReactElement } from 'react'
import { isRoll } from '../../../app/dice/answers'
import { type Modifier, totalOf } from '../../../app/dice/modifiers'
import type { Offer, Roll } from '../../../app/dice/port'
import { dieNeeded, driveModifiers, formatNeeds } from '../../../app/old-school/rules/drive-check'
import { type Mishap, mishapFaces } from '../../../app/old-school/rules/mishap'
import { PUSHED_MOVES_PER_ROLL } from '../../../app/old-school/rules/motor'
import { formatBand, PUSHING_MODIFIER, speedBands } from '../../../app/old-school/rules/speed'
import type { Car, Chase, Person } from '../../../app/old-school/schema'
import { capitalised, signed } from '../../../app/text/words'

interface SpeedBandsProps {
  chase: Chase
  car: Car
  driver: Person
  speed: number
  /** The check that is coming, if it is not a plain one. */
  situation: Modifier | null
  /** What the table is waiting for, if anything. Only the driver's own check among it has odds to show. */
  asked?: (Roll | Offer)[]
  onChange?: (speed: number) => void
}

type Faces = Record<string, number>

const LOOKS: Record<string, Mishap> = {
  hold: 'hold',
  skid: 'skid',
  miss: 'skid',
  spin: 'spin',
  'may roll': 'roll',
  roll: 'roll',
}

/** How the rule that is waiting reads each face. A ram's check, which is no matter of control, gives none. */
function facesOf({ reading, sides }: Roll): Faces {
  const faces: Faces = {}
  for (let face = 1; face <= sides; face++) {
    const result = String(reading?.(face))
    if (!(result in LOOKS)) return {}
    faces[result] = (faces[result] ?? 0) + 1
  }
  return faces
}

/** What the coming check needs in each band, and how its twenty faces read. */
export function SpeedBands(props: SpeedBandsProps): ReactElement {
  const { chase, car, driver, speed, situation, asked, onChange } = props
  const { rulings, road } = chase
  const check = asked?.filter(isRoll).find((roll) => roll.for === 'drive' && roll.by === driver.id)
  const checkFaces = check ? facesOf(check) : {}
  const coming = situation ? `${situation.label}, at ${signed(situation.value)}` : 'a plain check'
  return (
    <table className="bands">
      <thead>
        <tr>
          <th>mph</th>
          <th>mod</th>
          <th>needs</th>
          <th className="clip">{asked && !check ? 'odds' : `odds for ${asked ? 'this check' : coming}`}</th>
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
          const faces: Faces = !asked ? mishapFaces(rulings, needs, at) : isCurrent ? checkFaces : {}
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
              <td>{asked ? isCurrent && check?.question().needs : formatNeeds(rulings.driveCheck, needs)}</td>
              <td>
                <div className="bands-odds">
                  {Object.entries(LOOKS).map(([result, look]) => {
                    const share = faces[result]
                    return share ? (
                      <span key={result} className={`bands-${look}`} style={{ flexGrow: share }}>
                        <span className={isCurrent ? undefined : 'visually-hidden'}>{capitalised(result)} </span>
                        <b>{share * 5}%</b>
                      </span>
                    ) : null
                  })}
                </div>
              </td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
