import { isSound, type OpenAction, openAction } from '../encounter/actions'
import { isAble, isDead } from '../encounter/cast'
import { findById, occupantsOf, personOf, rideOf } from '../encounter/chase'
import { sideOf } from '../encounter/sides'
import { type Armament, armamentsOf } from '../encounter/weapons'
import type { Command, CommandTo } from './commands'
import { refusal } from './refusals'
import { boardersOf } from './rules/boarding'
import { isOut } from './rules/ending'
import { isHazard } from './rules/hazards'
import { ALONGSIDE_FEET, areOpposed, gapAhead, rangeOf, wayAhead } from './rules/position'
import type { Ram } from './rules/ram'
import { FEET_PER_MPH, feetPerRound, legalSpeeds, MPH_PER_DIE, speedLimit, topSpeed } from './rules/speed'
import type { Car, Character, Chase, Obstacle, Weapon } from './schema'
import { warnings } from './warnings'

/** Hard enough to matter, and not so hard as to wreck the rammer. */
const RAMMING_MPH = 2 * MPH_PER_DIE

/** All that a person might do, with the likeliest target first. Among the stunts, the most pressing comes first. */
export function actions(chase: Chase, id: string): OpenAction<Command>[] {
  const person = personOf(chase, id)
  const ride = rideOf(chase, id)
  const car = ride?.driver === id ? ride : undefined
  const targets = targetsOf(chase, person)
  const others = targets.flatMap((target) => findById(chase.vehicles, target.id) ?? [])
  const open = (label: string, commands: Command[] | undefined): OpenAction<Command>[] =>
    openAction<Chase, Command>({ refusal, warnings }, chase, label, commands ?? [])
  const ownAction = (label: string, name: 'turnAround' | 'shakeOff' | 'driveCheck'): OpenAction<Command>[] =>
    open(label, car && [{ do: name, vehicle: car.id }])
  const seatAction = (label: string, name: 'takeWheel' | 'climb'): OpenAction<Command>[] =>
    open(label, ride && !car ? [{ do: name, person: id }] : [])
  const shots = weaponsFor(chase, person).flatMap((armament) =>
    targets.map((target): Command => ({ do: 'attack', attacker: id, ...armament, target: target.id })),
  )
  return [
    ...open('Drive', car && [{ do: 'drive', vehicle: car.id, speed: car.speed }]),
    ...open('Ram', car && ramsBy(chase, car, targets)),
    ...open('Attack', shots),
    ...(car && boardersOf(chase, car).length > 0 ? ownAction('Shake off', 'shakeOff') : []),
    ...open('Drop', ride && dropsBy(chase, ride, person)),
    ...seatAction(person.outside ? 'Climb in' : 'Climb out', 'climb'),
    ...ownAction('Turn around', 'turnAround'),
    ...open(
      'Board',
      others.map((other) => ({ do: 'board', person: id, target: other.id })),
    ),
    ...seatAction('Take the wheel', 'takeWheel'),
    ...ownAction('Drive check', 'driveCheck'),
  ]
}

/** The actions that share one key, so that an ordinary turn does not show them. */
export const STUNTS: readonly Command['do'][] = [
  'shakeOff',
  'drop',
  'climb',
  'turnAround',
  'board',
  'takeWheel',
  'driveCheck',
]

/** Someone on foot has no place on the road, so the game master judges what they can leap to. */
export function isPossible({ vehicle }: Character, action: OpenAction): boolean {
  return action.choices.some((choice) => (vehicle === null ? choice.refusal === null : isSound(choice)))
}

/** In a race every other vehicle is a rival. */
export function isRival(chase: Chase, person: Character, other: Car | Character): boolean {
  if (chase.ending.race && rideOf(chase, person.id)?.id !== ('vehicle' in other ? other.vehicle : other.id)) return true
  return other.side !== sideOf(chase, person)
}

/**
 * Rivals aboard the person's own vehicle, other vehicles and people on foot. Rivals who are still in the fight come first,
 * the nearest before the rest. Someone in another vehicle is reached by aiming at it.
 */
export function targetsOf(chase: Chase, person: Character): (Car | Character)[] {
  const own = rideOf(chase, person.id)
  const isAlive = (other: Character): boolean => other !== person && !isDead(other)
  const aboard = own ? occupantsOf(chase, own).filter((one) => isAlive(one) && isRival(chase, person, one)) : []
  const cars = chase.vehicles.filter((car) => car !== own || isRival(chase, person, car))
  const onFoot = chase.people.filter((other) => other.vehicle === null && isAlive(other))
  return [...aboard, ...cars, ...onFoot]
    .map((target) => {
      const isDown = 'passengers' in target ? isOut(chase, target) : !isAble(target)
      const rank = isRival(chase, person, target) ? Number(isDown) : 2
      const range = rangeOf(chase, { attacker: person.id, target: target.id }) ?? Number.MAX_SAFE_INTEGER
      return { target, rank, range }
    })
    .sort((one, other) => one.rank - other.rank || one.range - other.range)
    .map(({ target }) => target)
}

/** A boarder has no use of the mounts until the vehicle is taken. */
function armsOf(chase: Chase, person: Character): Armament<Weapon>[] {
  const isBoarder = rideOf(chase, person.id)?.side !== sideOf(chase, person)
  return armamentsOf<Weapon>(chase, person).filter(({ from }) => !isBoarder || from.owner === person.id)
}

/** What the person can attack with. */
export function weaponsFor(chase: Chase, person: Character): Armament<Weapon>[] {
  return armsOf(chase, person).filter(({ weapon }) => weapon.drops === null)
}

function dropsBy(chase: Chase, ride: Car, person: Character): CommandTo<'drop'>[] {
  return armsOf(chase, person).flatMap(({ weapon: { drops }, from }) =>
    drops ? { do: 'drop', vehicle: ride.id, kind: drops, person: person.id, from } : [],
  )
}

function ramsBy(chase: Chase, car: Car, targets: (Car | Character)[]): Ram[] {
  const plain = ({ id }: { id: string }): Ram => ({ do: 'ram', vehicle: car.id, target: id, speed: car.speed })
  const atCast = targets.flatMap((target) => {
    if ('passengers' in target) return target === car ? [] : ramAt(chase, car, target)
    return target.vehicle === null ? plain(target) : []
  })
  return [...atCast, ...solidsAhead(chase, car).map(plain)]
}

function solidsAhead(chase: Chase, car: Car): Obstacle[] {
  const fastest = speedLimit(car)
  return wayAhead(chase, car, feetPerRound(fastest), fastest).waypoints.flatMap((waypoint) =>
    'obstacle' in waypoint && !isHazard(waypoint.obstacle) ? waypoint.obstacle : [],
  )
}

/**
 * The plainest ram at a vehicle, at a legal speed that reaches it if there is one: head-on at one that is coming, from behind
 * at one in front, and otherwise a sideswipe.
 */
export function ramAt(chase: Chase, car: Car, target: Car): Ram {
  const { least, most } = legalSpeeds(chase.rulings, car)
  const ram = (impact: Ram['impact'], speed: number): Ram & { speed: number } => ({
    do: 'ram',
    vehicle: car.id,
    target: target.id,
    speed: Math.max(least, Math.min(most, speed)),
    impact,
  })
  const gap = gapAhead(car, target)
  const closing = Math.ceil(gap / FEET_PER_MPH)
  const moving = car.speed || MPH_PER_DIE
  if (areOpposed(car, target)) return ram('head-on', Math.max(moving, closing - target.speed))
  const rear = ram('rear', Math.max(target.speed + closing, Math.min(topSpeed(car), target.speed + RAMMING_MPH)))
  if (gap > 0 && rear.speed > target.speed) return rear
  const braked = target.speed + Math.floor(gap / FEET_PER_MPH)
  return ram('sideswipe', gap >= -ALONGSIDE_FEET || braked <= 0 ? moving : Math.min(moving, braked))
}
