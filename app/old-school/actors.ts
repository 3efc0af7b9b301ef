import { rideOf } from '../encounter/chase'
import type { Actor } from '../encounter/system'
import { inTurnOrder } from '../encounter/turns'
import { capitalised } from '../words'
import { isAble } from './rules/condition'
import type { Car, Chase, Person } from './schema'

/** Everyone has a turn of their own, drivers and passengers alike. */
export function actors(chase: Chase): Actor[] {
  return inTurnOrder(chase, chase.people).map(({ member: person, initiative, done }) => {
    const ride = rideOf(chase, person.id)
    return {
      id: person.id,
      name: person.name,
      role: ride ? `${verbFor(person, ride)} ${ride.name}` : 'on foot',
      vehicle: ride?.id ?? null,
      initiative,
      done,
      out: isAble(person) ? null : capitalised(person.condition),
    }
  })
}

export function verbFor(person: Person, ride: Car): string {
  if (ride.driver !== person.id) return ride.cover === 'cycle' ? 'on' : 'in'
  return ride.cover === 'cycle' ? 'rides' : 'drives'
}
