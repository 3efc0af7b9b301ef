import { byId, gone, undeleted } from '../campaign/records'
import { occupantIds, type Person, type Subject, type Vehicle } from '../encounter/cast'
import { Refusal } from '../input/refusal'
import type { Entry } from '../sheets/content'
import type { PrintContext } from '../sheets/print-context'
import type { Job } from './job'
import type { PrintOrder } from './order'

// The records of an order, as its sheets and cards show them.

export function entriesOf(
  print: PrintContext,
  order: PrintOrder,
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

export function markedVehicle<V extends Vehicle>(print: PrintContext, order: PrintOrder, vehicle: V): V {
  return asOrdered(print, order, vehicle, print.content.mendedVehicle)
}

export function markedPerson<P extends Person>(print: PrintContext, order: PrintOrder, person: P): P {
  return asOrdered(print, order, person, print.content.healedPerson)
}

/** With the damage and the notes that were asked for, and no picture that cannot be drawn. */
function asOrdered<S extends Subject, T extends S>(
  print: PrintContext,
  order: PrintOrder,
  subject: T,
  mend: (subject: S) => S,
): T {
  return {
    ...subject,
    ...(order.marking === 'clean' && reloaded(mend(subject))),
    notes: order.notes ? subject.notes : '',
    picture: subject.picture !== null && print.hasPicture(subject.picture) ? subject.picture : null,
  }
}

function reloaded<T extends Subject>(subject: T): T {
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
