import type { Campaign } from '../campaign/campaign'
import { occupantIds, type Subject, type Vehicle } from '../encounter/cast'
import type { Values } from '../input/fields'

export type Records = Pick<Campaign, 'rules' | 'vehicles' | 'people'>

export function jsonOf(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`
}

export function exported({ id, name, deletedAt: _, ...rest }: Subject | Values): Record<string, unknown> {
  return { id, name, ...rest }
}

/** One vehicle and those aboard, laid out as a script's cast is. */
export function exportVehicle({ rules, people }: Records, vehicle: Vehicle): string {
  const crew = people.filter(({ id }) => occupantIds(vehicle).includes(id))
  return jsonOf({ rules, vehicles: [exported(vehicle)], people: crew.map(exported) })
}
