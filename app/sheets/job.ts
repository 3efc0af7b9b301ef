import type { Campaign } from '../campaign/campaign'
import type { Encounter } from '../campaign/encounter'
import { findById } from '../encounter/chase'
import { LAYOUT_NAMES } from './choices'
import type { Order } from './order'

/** An order with the records that it needs. */
export interface Job {
  order: Order
  campaign: Campaign
  /** The one that the order names. */
  encounter: Encounter | null
}

/** The document's title, which is also offered as its file's name. */
export function titleOf({ order, campaign, encounter }: Job): string {
  const layout = LAYOUT_NAMES[order.layout]
  if (encounter) return `${encounter.name} - ${layout}`
  const alone = order.vehicles.length === 1 && order.marking !== 'blank' && order.layout !== 'screen'
  const vehicle = alone ? findById(campaign.vehicles, order.vehicles[0] ?? null) : undefined
  return vehicle ? `${vehicle.name} - ${layout.replace(/s$/, '')}` : `${campaign.name} - ${layout}`
}
