import { byId, gone, undeleted } from '../campaign/records'
import { occupantIds, type Person, type Vehicle } from '../encounter/cast'
import { Refusal } from '../input/refusal'
import type { Entry } from '../sheets/content'
import type { PrintContext } from '../sheets/print-context'
import type { Job } from './job'
import type { Order } from './order'

// The records of an order, as its sheets and cards show them.

export function entriesOf(
  print: PrintContext,
  order: Order,
  vehicles: readonly Vehicle[],
  everyone: readonly Person[],
): Entry[] {
  const people = byId(everyone)
  return vehicles.map((vehicle) => {
    // A seat whose person has been deleted is empty.
    const driver = vehicle.driver !== null && people.has(vehicle.driver) ? vehicle.driver : null
    const seated = { ...vehicle, driver, passengers: vehicle.passengers.filter((id) => people.has(id)) }
    const aboard = occupantIds(seated).flatMap((id) => people.get(id) ?? [])
    return {
      vehicle: markedVehicle(print, order, seated),
      people: aboard.map((person) => markedPerson(print, order, person)),
      rulings: print.rulings,
      blank: false,
    }
  })
}

export function markedVehicle({ content }: PrintContext, { marking }: Order, vehicle: Vehicle): Vehicle {
  return marking === 'clean' ? reloaded(content.mendedVehicle(vehicle)) : vehicle
}

export function markedPerson({ content }: PrintContext, { marking }: Order, person: Person): Person {
  return marking === 'clean' ? reloaded(content.healedPerson(person)) : person
}

function reloaded<T extends Vehicle | Person>(subject: T): T {
  return { ...subject, weapons: subject.weapons.map((weapon) => ({ ...weapon, fired: 0 })) }
}

export function chosen<T extends { id: string }>(records: readonly T[], ids: readonly string[], what: string): T[] {
  const known = byId(records)
  return ids.map((id) => known.get(id) ?? gone(what))
}

export function orderedEntries(print: PrintContext, { order, campaign }: Job, blanks: number): Entry[] {
  const blank = { vehicle: print.content.blankVehicle, people: [], rulings: print.rulings, blank: true }
  if (order.marking === 'blank') return Array.from({ length: blanks }, () => blank)
  if (order.vehicles.length === 0) throw new Refusal('There is no vehicle to print.')
  return entriesOf(print, order, chosen(campaign.vehicles, order.vehicles, 'vehicle'), undeleted(campaign.people))
}
