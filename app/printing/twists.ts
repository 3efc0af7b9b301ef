import type { Person, Vehicle } from '../encounter/cast'
import { isAble, isDead } from '../encounter/cast'
import { type Chase, findById, rideOf, type VehicleIn } from '../encounter/chase'
import type { Happening } from '../encounter/context'
import { isShared } from '../encounter/events'
import type { Names } from '../encounter/log'
import type { System } from '../encounter/system'
import type { KeyRoll, Twist } from '../sheets/story'
import { figure } from '../text/words'

// What a step did, as far as it is the same in every rule system.

export const IS_OUT = 'is out of the chase'

export function sharedTwists(
  system: System,
  before: Chase,
  after: Chase,
  events: readonly Happening[],
  names: Names,
): Twist[] {
  return [
    ...events.flatMap((event) => eventTwists(system, event)),
    ...after.vehicles.flatMap((vehicle) => vehicleTwists(system, before, after, vehicle)),
    ...after.people.flatMap((person) => personTwists(before, after, person, names)),
  ]
}

/** The check of a stunt or a complication. */
export function stuntsIn(events: readonly Happening[]): KeyRoll[] {
  return events.flatMap((event) => {
    if (!isShared(event) || event.type !== 'stunt') return []
    const { person: by, topic, die, needs, passed } = event
    const limit = Number(needs.replace('−', '-').replace(/[^\d-]/g, ''))
    const faces = needs.startsWith('≤') ? limit : 21 - limit
    return { by, what: `on the ${topic}`, die, needs, faces, passed, stakes: 5 }
  })
}

function eventTwists({ scenario }: System, event: Happening): Twist | Twist[] {
  if (!isShared(event)) return []
  switch (event.type) {
    case 'ground':
      return { subject: event.vehicle, phrase: scenario.groundInWords(event.feet), weight: 2 }
    case 'afflicted':
      return { subject: event.subject, phrase: `is left with “${event.effect.name}”`, weight: 1 }
    case 'arrived':
      return event.vehicles.map((subject) => ({
        subject,
        phrase: 'joins the chase',
        weight: 6 / event.vehicles.length,
      }))
    case 'brokenOff':
      return event.members.map((subject) => ({ subject, phrase: 'breaks off', weight: 7 / event.members.length }))
    default:
      return []
  }
}

/** Each of `phrases` that is there, with its weight. */
function twistsOf(subject: string, phrases: readonly [phrase: string | false, weight: number][]): Twist[] {
  return phrases.flatMap(([phrase, weight]) => (phrase ? { subject, phrase, weight } : []))
}

/** `weight` is for losing all of its hit points. */
function damageTo(was: Vehicle | Person, is: Vehicle | Person, weight: number): [string | false, number] {
  if (!('hp' in was && 'hp' in is) || is.hp >= was.hp) return [false, 0]
  return [`takes ${figure(was.hp - is.hp)} damage`, weight * Math.min(1, (was.hp - is.hp) / is.maxHp)]
}

function vehicleTwists({ scenario }: System, before: Chase, after: Chase, vehicle: VehicleIn): Twist[] {
  const was = findById(before.vehicles, vehicle.id)
  if (!was) return []
  const isOut = scenario.isOut(after, vehicle) && !scenario.isOut(before, was)
  return twistsOf(vehicle.id, [
    damageTo(was, vehicle, isOut ? 0 : 7),
    [isOut && IS_OUT, 6],
    [was.side !== vehicle.side && 'changes hands', 6],
  ])
}

function personTwists(before: Chase, after: Chase, person: Person, names: Names): Twist[] {
  const was = findById(before.people, person.id)
  if (!was) return []
  const isDown = person.condition !== was.condition && !isAble(person)
  const [from, to] = [rideOf(before, person.id), rideOf(after, person.id)]
  return twistsOf(person.id, [
    damageTo(was, person, 1.5),
    [from?.id !== to?.id && (to ? `gets aboard ${names(to.id)}` : 'is left behind on the road'), 6],
    [isDown && `is ${person.condition}`, isDead(person) ? 2.5 : 1],
  ])
}
