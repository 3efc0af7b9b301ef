import { type Modifier, totalOf } from '../dice/modifiers'
import type { Question } from '../dice/port'
import { ableDriver } from '../encounter/chase'
import { figure } from '../text/words'
import { isRival, targetsOf } from './actions'
import { checkModifiers, dieNeeded, formatNeeds, workingOf } from './rules/drive-check'
import { isOut } from './rules/ending'
import { demandOf } from './rules/hazards'
import { mishapFaces } from './rules/mishap'
import { PUSHED_MOVES_PER_ROLL } from './rules/motor'
import {
  areOpposed,
  feetCovered,
  gapAhead,
  leadOver,
  type Spot,
  shareRoad,
  speedToDrawLevel,
  spotOf,
  wayOfMove,
} from './rules/position'
import { cruisingSpeed, FEET_PER_MPH, legalSpeeds, speedBands, topSpeed } from './rules/speed'
import type { Car, Chase, Fork, Obstacle } from './schema'

/** A move past many forks has more ways than anyone would weigh. */
const MOST_WAYS = 4

/** A Drive check before it is rolled. */
export interface PendingCheck {
  dex: number
  needs: number
  modifiers: Modifier[]
  /** Of passing, from 0 to 1. */
  chance: number
}

/** An obstacle that a move reaches after `feet`, at this spot. */
export interface Meeting extends Spot {
  obstacle: Obstacle
  feet: number
  test: PendingCheck | 'nothing' | 'crash'
}

/** What a move holds, if nothing on the way slows or stops it. */
export interface MoveOutlook {
  /** The check for a blown tire that opens it. */
  flatTire: PendingCheck | null
  meetings: Meeting[]
  /** The forks whose start it reaches, whether or not it takes them. */
  turnoffs: { fork: Fork; feet: number; taken: boolean }[]
  risksMotor: boolean
  end: Spot
}

/** The check that the driver would make at this speed and spot. Null for a vehicle that would make none. */
export function pendingCheckOf(
  chase: Chase,
  car: Car,
  speed: number,
  situation?: Modifier[],
  at: Spot = car,
): PendingCheck | null {
  const driver = ableDriver(chase, car)
  if (!driver || speed === 0) return null
  const modifiers = checkModifiers(chase, car, driver, speed, situation, at)
  const needs = dieNeeded(chase.rulings, driver.dex, totalOf(modifiers))
  return { dex: driver.dex, needs, modifiers, chance: mishapFaces(chase.rulings, needs, speed).hold / 20 }
}

/** What the vehicle's move meets at this speed and by these forks, and what each thing needs. */
export function outlookOfMove(chase: Chase, car: Car, speed: number, take?: readonly string[]): MoveOutlook {
  const { waypoints, end } = wayOfMove(chase, car, speed, take)
  const outlook: MoveOutlook = {
    flatTire: car.onFlat && car.blownTires > 0 ? pendingCheckOf(chase, car, car.speed) : null,
    meetings: [],
    turnoffs: [],
    risksMotor: speed > topSpeed(car) && car.pushedMoves === PUSHED_MOVES_PER_ROLL - 1,
    end,
  }
  for (const waypoint of waypoints) {
    const { position, fork, feet } = waypoint
    if ('turnoff' in waypoint) {
      outlook.turnoffs.push({ fork: waypoint.turnoff, feet, taken: waypoint.taken })
      continue
    }
    const demand = demandOf(waypoint.obstacle, car, speed)
    const test =
      typeof demand === 'string' ? demand : (pendingCheckOf(chase, car, speed, demand, waypoint) ?? 'nothing')
    outlook.meetings.push({ obstacle: waypoint.obstacle, position, fork, feet, test })
  }
  return outlook
}

/** The chance that the move goes by with no check missed and no crash. */
export function chanceOfCleanMove({ flatTire, meetings }: MoveOutlook): number {
  const chanceAt = ({ test }: Meeting): number => (test === 'nothing' ? 1 : test === 'crash' ? 0 : test.chance)
  return meetings.reduce((chance, meeting) => chance * chanceAt(meeting), flatTire?.chance ?? 1)
}

/** Something in a move that can go wrong, in words. */
export interface Trial extends Pick<Question, 'modifiers' | 'working'> {
  name: string
  /** "12+", "none" or "crash" */
  needs: string
  chance: number
}

/** All that a move asks of the driver, in order, and the one least likely to be passed. */
export function trialsOf(
  chase: Chase,
  { flatTire, meetings }: MoveOutlook,
): { all: Trial[]; hardest: Trial | undefined } {
  const all = meetings.map(({ obstacle, test }) => trialOf(chase, obstacle.name, test))
  if (flatTire) all.unshift(trialOf(chase, 'Blown tire', flatTire))
  const asked = all.filter(({ needs }) => needs !== 'none')
  return { all, hardest: asked.toSorted((one, other) => one.chance - other.chance)[0] }
}

export function trialOf({ rulings }: Chase, name: string, test: Meeting['test']): Trial {
  if (test === 'nothing') return { name, needs: 'none', chance: 1 }
  if (test === 'crash') return { name, needs: 'crash', chance: 0 }
  const { dex, needs, modifiers, chance } = test
  const working = workingOf(rulings, dex, totalOf(modifiers))
  return { name, needs: formatNeeds(rulings.driveCheck, needs), modifiers, working, chance }
}

/** What an obstacle asks of a vehicle that comes to it at this speed. One that it cannot catch up with asks nothing. */
export function trialAt(chase: Chase, car: Car, obstacle: Obstacle, speed: number): Trial {
  const demand = obstacle.speed >= speed ? 'nothing' : demandOf(obstacle, car, speed)
  const test = typeof demand === 'string' ? demand : pendingCheckOf(chase, car, speed, demand, spotOf(chase, obstacle))
  return trialOf(chase, obstacle.name, test ?? 'nothing')
}

/** Each way that a move at this speed can go, as the forks that it takes. The first takes none. */
export function waysOpen(chase: Chase, car: Car, speed: number, take: Fork[] = []): Fork[][] {
  const { turnoffs } = outlookOfMove(
    chase,
    car,
    speed,
    take.map(({ id }) => id),
  )
  const further = turnoffs.slice(turnoffs.findLastIndex(({ taken }) => taken) + 1)
  const ways = [take]
  for (const { fork } of further)
    if (ways.length < MOST_WAYS) ways.push(...waysOpen(chase, car, speed, [...take, fork]))
  return ways.slice(0, MOST_WAYS)
}

export interface NotableSpeed {
  speed: number
  /** "safe at Chapel bend" */
  why: string
}

/** The legal speeds that a driver would weigh for a move by these forks, the most telling first. */
export function speedsThatMatter(chase: Chase, car: Car, take?: readonly string[]): NotableSpeed[] {
  const { least, most } = legalSpeeds(chase.rulings, car)
  const fastest = outlookOfMove(chase, car, most, take)
  const toCover = (feet: number): number => Math.ceil((feetCovered(car) + feet) / FEET_PER_MPH)
  const forHazards = fastest.meetings.flatMap(({ obstacle: { kind, name, safeSpeed, minSpeed }, feet }) => {
    if (kind === 'jump' && minSpeed >= toCover(feet)) return { speed: minSpeed, why: `enough for ${name}` }
    return kind === 'corner' && safeSpeed >= toCover(feet) ? { speed: safeSpeed, why: `safe at ${name}` } : []
  })
  const shortOf = fastest.meetings
    .filter(
      ({ test, feet, obstacle }) =>
        test !== 'nothing' && (obstacle.kind !== 'corner' || obstacle.safeSpeed < toCover(feet)),
    )
    .map(({ obstacle, feet }) => ({ speed: toCover(feet) - 1, why: `short of ${obstacle.name}` }))
  const { finish } = chase.ending
  const spare =
    finish === null || car.heading === 'back' ? -1 : leadOver({ ...car, ...fastest.end }, { position: finish })
  const top = topSpeed(car)
  const all = [
    ...(spare >= 0 ? [{ speed: most - Math.floor(spare / FEET_PER_MPH), why: 'to the finish' }] : []),
    ...forHazards.slice(0, 2),
    ...levelWithRival(chase, car),
    ...shortOf.slice(0, 1),
    { speed: top, why: 'top speed' },
    { speed: cruisingSpeed(top), why: 'no speed penalty' },
    ...fastest.turnoffs.slice(0, 1).map(({ fork, feet }) => ({ speed: toCover(feet), why: `reaches ${fork.name}` })),
    ...speedBands(car).map(({ to, modifier }) => ({
      speed: to,
      why: to > top ? 'flat out' : `checks at ${figure(modifier)}`,
    })),
  ]
  return all.filter(
    ({ speed }, place) =>
      speed > 0 && speed >= least && speed <= most && all.findIndex((other) => other.speed === speed) === place,
  )
}

/** A quarry has no wish to draw level with one that is behind it. */
function levelWithRival(chase: Chase, car: Car): NotableSpeed[] {
  const driver = ableDriver(chase, car)
  const nearest = driver && targetsOf(chase, driver).find((target) => 'passengers' in target && target !== car)
  const rival = chase.vehicles.find((other) => other === nearest)
  if (!driver || !rival || !isRival(chase, driver, rival) || isOut(chase, rival)) return []
  if (areOpposed(car, rival) || !shareRoad(car, rival) || (car.side === 'quarry' && gapAhead(car, rival) <= 0))
    return []
  return [{ speed: speedToDrawLevel(chase, car, rival), why: `level with ${rival.name}` }]
}
