import type { Subject } from '../../app/encounter/cast'
import { isVehicle } from '../../app/encounter/chase'
import { go } from '../frame/route'

/** The words and places that differ between the Garage and People. */
export const KINDS = {
  vehicle: {
    kind: 'vehicle',
    list: 'vehicles',
    screen: 'garage',
    title: 'Garage',
    search: 'Search name or crew',
    ailing: 'Needing repair',
    harm: 'Damage',
    mend: 'Repair',
    bay: 'Repair bay',
  },
  person: {
    kind: 'person',
    list: 'people',
    screen: 'people',
    title: 'People',
    search: 'Search name or ride',
    ailing: 'Needing care',
    harm: 'Injure',
    mend: 'Heal',
    bay: 'Sick bay',
  },
} as const

export type Kind = (typeof KINDS)[keyof typeof KINDS]

export function kindOf(record: Subject): Kind {
  return isVehicle(record) ? KINDS.vehicle : KINDS.person
}

export function showRecord(record: Subject): void {
  go(kindOf(record).screen, { id: record.id })
}
