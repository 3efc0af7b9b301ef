import { isAble, roleOf } from '../encounter/cast'
import { findById, personOf, rideOf } from '../encounter/chase'
import type { Actor } from '../encounter/system'
import { inTurnOrder } from '../encounter/turns'
import { capitalised, count } from '../text/words'
import type { Car, Character, Chase } from './schema'

/** So many unarmed people in one vehicle, or on foot, are a crowd. */
const LEAST_CROWD = 5

/** Everyone has a turn of their own, drivers and passengers alike, but a crowd takes its turns as one. */
export function actors(chase: Chase): Actor[] {
  const everyone = inTurnOrder(chase, chase.people).map(({ member: person, initiative, done }): Actor => {
    const ride = rideOf(chase, person.id)
    return {
      id: person.id,
      name: person.name,
      role: placeOf(person, ride),
      vehicle: ride?.id ?? null,
      initiative,
      done,
      out: isAble(person) ? null : capitalised(person.condition),
    }
  })
  const onFoot = everyone.filter(({ vehicle }) => vehicle === null).map(({ id }) => id)
  const riding = chase.vehicles.map((car) => car.passengers.filter((id) => roleOf(car, id) === 'Passenger'))
  const isUnarmed = (id: string): boolean => {
    const { weapons, outside } = personOf(chase, id)
    return weapons.length === 0 && !outside
  }
  return [...riding, onFoot].reduce((rows, group) => withCrowd(rows, group.filter(isUnarmed)), everyone)
}

export function canAct(chase: Chase, personId: string): boolean {
  const person = findById(chase.people, personId)
  return person !== undefined && isAble(person)
}

/** The crowd's row stands where the next of them would act. */
function withCrowd(rows: Actor[], crowd: string[]): Actor[] {
  if (crowd.length < LEAST_CROWD) return rows
  const members = rows.filter(({ id }) => crowd.includes(id))
  const able = members.filter(({ out }) => !out)
  const first = able.find(({ done }) => !done) ?? able[0] ?? members[0]
  const name = count(able.length || members.length, first?.vehicle ? 'passenger' : 'bystander')
  return rows.flatMap((row) => {
    if (row === first) return { ...row, name, crowd, out: row.out && 'All down' }
    return members.includes(row) ? [] : row
  })
}

/** "drives Magpie", "outside on Magpie" */
export function placeOf(person: Character, ride: Car | undefined): string {
  if (!ride) return 'on foot'
  if (person.outside) return `outside on ${ride.name}`
  if (ride.driver !== person.id) return `${ride.cover === 'cycle' ? 'on' : 'in'} ${ride.name}`
  return `${ride.flying ? 'flies' : ride.cover === 'cycle' ? 'rides' : 'drives'} ${ride.name}`
}
