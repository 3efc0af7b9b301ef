import type { Campaign } from '../campaign/campaign'
import type { Encounter } from '../campaign/encounter'
import { occupantIds } from '../encounter/cast'
import { findById } from '../encounter/chase'
import { LAYOUT_NAMES } from '../sheets/choices'
import type { PrintOrder } from './order'

/** An order with the records that it needs. */
export interface Job {
  order: PrintOrder
  campaign: Campaign
  /** The one that the order names. */
  encounter: Encounter | null
  /** The campaign's folder, from which service records are read as they are needed. */
  folder: string
  /** A preview stops after so many pages. */
  mostPages?: number
}

/** The document's title, which is also offered as its file's name. */
export function titleOf({ order, campaign, encounter }: Job): string {
  const layout = LAYOUT_NAMES[order.layout]
  if (encounter) return `${encounter.name} - ${layout}`
  const alone = order.vehicles.length === 1 && order.marking !== 'blank' && order.layout !== 'screen'
  const vehicle = alone ? findById(campaign.vehicles, order.vehicles[0] ?? null) : undefined
  return vehicle ? `${vehicle.name} - ${layout.replace(/s$/, '')}` : `${campaign.name} - ${layout}`
}

/** The same job with only the ordered vehicles, their crews and their past: far less to send to a thread. */
export function narrowed(job: Job): Job {
  const { order, campaign } = job
  // An encounter's plan or a crew card may lead to any record.
  if (order.encounter !== null || order.people.length > 0) return job
  const ordered = new Set(order.vehicles)
  const vehicles = campaign.vehicles.filter(({ id }) => ordered.has(id))
  const aboard = new Set(vehicles.flatMap((vehicle) => occupantIds(vehicle)))
  const records = {
    vehicles,
    people: campaign.people.filter(({ id }) => aboard.has(id)),
    repairs: campaign.repairs.filter(({ subject }) => ordered.has(subject)),
    closed: campaign.closed.filter(({ outcomes }) => outcomes.some(({ id }) => ordered.has(id))),
  }
  return { ...job, campaign: { ...campaign, ...records } }
}
