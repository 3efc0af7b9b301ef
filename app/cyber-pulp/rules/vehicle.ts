import type { Silhouette } from '../../encounter/cast'
import type { RuleContext, StatusCause } from '../events'
import type { Chase, Ride, Status } from '../schema'

export const KINDS = ['car', 'aircraft', 'motorcycle', 'horse', 'armored-car', 'tank'] as const
export type Kind = (typeof KINDS)[number]

/** The rows of C2's table of hits. */
export type Build = 'ordinary' | 'mount' | 'armor'

export const KIND_TRAITS: Record<Kind, { build: Build; silhouette: Silhouette; verb: string }> = {
  car: { build: 'ordinary', silhouette: 'sedan', verb: 'drives' },
  aircraft: { build: 'ordinary', silhouette: 'helicopter', verb: 'flies' },
  motorcycle: { build: 'mount', silhouette: 'motorcycle', verb: 'rides' },
  horse: { build: 'mount', silhouette: 'horse', verb: 'rides' },
  'armored-car': { build: 'armor', silhouette: 'armored-car', verb: 'drives' },
  tank: { build: 'armor', silhouette: 'tank', verb: 'drives' },
}

export function isMount({ kind }: { kind: Kind }): boolean {
  return KIND_TRAITS[kind].build === 'mount'
}

export function isArmored({ kind }: { kind: Kind }): boolean {
  return KIND_TRAITS[kind].build === 'armor'
}

/** C5: a hidden vehicle counts as moving. */
export function isMoving({ status }: { status: Status }): boolean {
  return status === 'moving' || status === 'hidden'
}

export function movingPursuers(chase: Chase): Ride[] {
  return chase.vehicles.filter((ride) => ride.side === 'pursuer' && isMoving(ride))
}

export function changeStatus(context: RuleContext, ride: Ride, after: Status, why: StatusCause): void {
  ride.status = after
  context.tell({ type: 'status', vehicle: ride.id, after, why })
}
