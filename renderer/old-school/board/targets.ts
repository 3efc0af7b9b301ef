import { rideOf } from '../../../app/encounter/chase'
import { gapInWords } from '../../../app/old-school/close-up/members'
import { gapTo } from '../../../app/old-school/rules/position'
import { canMove } from '../../../app/old-school/rules/vehicle'
import type { Car, Chase, Person } from '../../../app/old-school/schema'
import type { Option } from '../../components/Select'

export function placed(name: string, gap: number): string {
  return `${name}, ${gapInWords(gap)}`
}

/** The likeliest first: the other side's running vehicles by distance, then the rest, then people on foot. */
export function targetOptions(chase: Chase, actor: Person): Option<string>[] {
  const own = rideOf(chase, actor.id)
  const rank = (car: Car): number => (car.side === own?.side ? 2 : canMove(car) ? 0 : 1)
  const distance = (car: Car): number => (own ? Math.abs(gapTo(own, car)) : 0)
  const cars = chase.vehicles
    .filter((car) => car !== own)
    .sort((one, other) => rank(one) - rank(other) || distance(one) - distance(other))
  const onFoot = chase.people.filter(
    (person) => person !== actor && person.condition !== 'dead' && !rideOf(chase, person.id),
  )
  return [
    ...cars.map((car) => ({ value: car.id, label: own ? placed(car.name, gapTo(own, car)) : car.name })),
    ...onFoot.map(({ id, name }) => ({ value: id, label: `${name}, on foot` })),
  ]
}
