import { isAble } from '../../encounter/cast'
import { ableDriver, findById, occupantsOf, personOf } from '../../encounter/chase'
import { hasBrokenOff, sideOf } from '../../encounter/sides'
import { BREAK_OFF, type Explain, type Order, USUAL } from '../../encounter/tactics'
import type { Command } from '../commands'
import { ALONGSIDE_FEET, gapTo, shareRoad } from '../rules/position'
import { canMove } from '../rules/vehicle'
import type { Car, Character, Chase } from '../schema'
import { fightAboard, leapTo } from './boarding'
import { moveOf } from './driving'
import { better, ramOf, type Strike, shotAt } from './strikes'

/** A vehicle on another road is out of sight, so it counts as this much further off. */
const OUT_OF_SIGHT_FEET = 10_000

/** Take the wheel if nobody has it; one action; then the move. Those on foot have been left behind. */
export function turn(chase: Chase, personId: string, { tactic, target }: Order, explain?: Explain): Command | null {
  const person = personOf(chase, personId)
  const car = findById(chase.vehicles, person.vehicle)
  if (!car || car.place !== null) return null
  const drives = car.driver === personId
  if (!drives && canMove(car) && !ableDriver(chase, car)) {
    explain?.('Nobody has the wheel')
    return { do: 'takeWheel', person: personId }
  }
  const named = target ?? (person.side === 'pursuer' ? chase.ending.prize : null)
  const enemy = enemyOf(chase, car, person, named)
  const fights = !person.acted && tactic !== BREAK_OFF && !tactic.startsWith('flee-')
  const action = fights ? actionOf(chase, car, person, enemy, { tactic, target: named }, explain) : null
  if (action || !drives || car.move !== 'ready' || !canMove(car)) return action
  return moveOf(chase, car, person, enemy, tactic, explain)
}

function actionOf(
  chase: Chase,
  car: Car,
  person: Character,
  enemy: Car | undefined,
  { tactic, target }: Order,
  explain?: Explain,
): Command | null {
  const fight = fightAboard(chase, car, person, explain)
  if (fight || !enemy || enemy === car) return fight
  const strike = strikeAt(chase, car, person, enemy, tactic)
  const leap = wantsToBoard(chase, car, person, tactic, strike) && leapTo(chase, car, person, enemy, tactic === 'board')
  if (leap) {
    explain?.(`To take ${enemy.name}`)
    return leap
  }
  if (strike) explain?.(reasonFor(strike, enemy))
  if (strike) return strike.command
  // While the one that matters most is out of reach, the nearest will do.
  const nearest = enemy.id === target ? nearestEnemy(chase, car, person) : undefined
  const other = nearest && nearest !== enemy ? strikeAt(chase, car, person, nearest, tactic) : null
  if (nearest && other) explain?.(reasonFor(other, nearest))
  return other?.command ?? null
}

function strikeAt(chase: Chase, car: Car, person: Character, enemy: Car, tactic: string): Strike | null {
  const mayRam = car.driver === person.id && car.move === 'ready' && canMove(car)
  const ram =
    mayRam && (tactic === 'ram' || (tactic === USUAL && car.blownTires === 0)) ? ramOf(chase, car, person, enemy) : null
  if (tactic === 'ram') return ram
  return better(shotAt(chase, car, person, enemy, tactic), ram && ram.worth > 0 ? ram : null)
}

/** Under orders the passengers go, and a driver only from a cycle. By choice, only an armed passenger with nothing to shoot. */
function wantsToBoard(chase: Chase, car: Car, person: Character, tactic: string, strike: Strike | null): boolean {
  const drives = car.driver === person.id
  if (tactic === 'board') return !drives || (car.cover === 'cycle' && car.passengers.length === 0)
  if (tactic !== USUAL || drives || person.side === 'quarry' || chase.ending.race) return false
  if (!strike) return person.weapons.length > 0
  return strike.command.do === 'attack' && (strike.command.weapon.range ?? Number.POSITIVE_INFINITY) <= ALONGSIDE_FEET
}

/** The one that is named, while it matters, or else the nearest. */
function enemyOf(chase: Chase, car: Car, person: Character, target: string | null): Car | undefined {
  const named = findById(chase.vehicles, target)
  return named && isEnemy(chase, car, person, named) ? named : nearestEnemy(chase, car, person)
}

function isEnemy(chase: Chase, car: Car, person: Character, other: Car): boolean {
  const isRival = chase.ending.race ? other !== car && other.place === null : other.side !== sideOf(chase, person)
  if (!isRival || !canMove(other) || hasBrokenOff(chase, other)) return false
  // One that rolls on with nobody able aboard is about to wreck by itself.
  return ableDriver(chase, other) !== undefined || occupantsOf(chase, other).some(isAble)
}

function nearestEnemy(chase: Chase, car: Car, person: Character): Car | undefined {
  let nearest: Car | undefined
  let least = Number.POSITIVE_INFINITY
  const ownSide = chase.ending.race ? null : person.side
  for (const other of chase.vehicles) {
    if (other.side === ownSide) continue
    const gap = Math.abs(gapTo(car, other)) + (shareRoad(car, other) ? 0 : OUT_OF_SIGHT_FEET)
    if (gap >= least || !isEnemy(chase, car, person, other)) continue
    nearest = other
    least = gap
  }
  return nearest
}

function reasonFor({ reason }: Strike, { name }: Car): string {
  const reasons = {
    tire: `A blown tire would slow ${name}`,
    crew: `To stop ${name}’s crew`,
    body: `The likeliest way to stop ${name}`,
    ram: `${name} is in reach`,
    drop: `${name} is close behind`,
  }
  return reasons[reason]
}
