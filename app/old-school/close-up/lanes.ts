import type { Silhouette } from '../../encounter/cast'
import { groupedBy } from '../../text/groups'
import { cutToWidth, roughWidth } from '../../text/width'
import type { Member } from './members'

/** The length and breadth of each drawing, within its 150 by 80. */
const SIZES: Record<Silhouette, [number, number]> = {
  airplane: [110, 79],
  'armored-car': [122, 63],
  'armored-truck': [148, 65],
  atv: [82, 55],
  bicycle: [86, 33],
  boat: [136, 47],
  buggy: [124, 69],
  bus: [150, 61],
  coupe: [124, 57],
  hatchback: [102, 57],
  helicopter: [126, 77],
  horse: [128, 35],
  jeep: [114, 61],
  motorcycle: [82, 43],
  pickup: [126, 63],
  sedan: [130, 59],
  semi: [150, 49],
  tank: [150, 65],
  truck: [140, 63],
  van: [128, 67],
  wagon: [148, 57],
}

export const NAME_SIZE = 14
export const NOTE_SIZE = 13
export const GAUGE_WIDTH = 40
/** Between a drawing and what stands beside it. */
export const MARGIN = 5
const WIDEST_NAME = 130
/** Between two drawings, for both their arrows and a word. */
const AMPLE_ROOM = 200

/** How tightly the road is packed. Each of these is tried in turn. */
export interface Packing {
  lanes: 3 | 5
  shortNames: boolean
  /** A gang's level members share one drawing. */
  shared: boolean
  /** The least room between two in a lane. */
  apart: number
}

export const PACKINGS: readonly [Packing, ...Packing[]] = [
  { lanes: 3, shortNames: false, shared: false, apart: 40 },
  { lanes: 3, shortNames: false, shared: false, apart: 6 },
  { lanes: 3, shortNames: true, shared: false, apart: 6 },
  { lanes: 5, shortNames: true, shared: false, apart: 6 },
  { lanes: 5, shortNames: true, shared: true, apart: 6 },
]

/** One vehicle as it is drawn, or several that share a drawing. */
export interface Drawing {
  lead: Member
  members: Member[]
  name: string
  /** 0 is the middle lane, and those above it are less. Aircraft have lanes of their own, from 0. */
  lane: number
  x: number
  /** Of its middle, from the top of the sky. */
  y: number
  /** Of the silhouette, whose own size is 1. */
  scale: number
  /** Half the length of the silhouette. */
  reach: number
  /** Its name, with a gauge under it. */
  label: { side: 'left' | 'right'; width: number }
  /** All that it takes of its lane. */
  left: number
  right: number
}

/** The lane that each vehicle had last, by id. */
export type Lanes = ReadonlyMap<string, number>

export interface CloseUpSpace {
  width: number
  roadHeight: number
  skyHeight: number
  xOf(gap: number): number
}

export function isInFull({ isPlayers, singledOut }: Member): boolean {
  return isPlayers || singledOut
}

export function shareLane(one: Pick<Drawing, 'lead' | 'lane'>, other: Pick<Drawing, 'lead' | 'lane'>): boolean {
  return one.lane === other.lane && one.lead.aloft === other.lead.aloft
}

function bunchesOf(members: readonly Member[], shared: boolean): Member[][] {
  const keyOf = (member: Member): string =>
    shared && !isInFull(member) && member.riders.length === 0 && !member.burning
      ? JSON.stringify([member.group, member.silhouette, member.gap, member.direction, member.aloft])
      : member.id
  return [...groupedBy(members, keyOf).values()]
}

/** 0 where there is no gauge. Under a short name it is short too. */
export function gaugeWidthOf({ lead, members, name }: Pick<Drawing, 'lead' | 'members' | 'name'>): number {
  if (!lead.hasGauge || members.length > 1) return 0
  return name === lead.short && !lead.isPlayers ? GAUGE_WIDTH / 2 : GAUGE_WIDTH
}

export function nameOf(lead: Member, vehicles: number, isShort: boolean): string {
  if (isShort && !isInFull(lead)) return vehicles > 1 ? `${lead.short.replace(/\d+$/, '')}×${vehicles}` : lead.short
  return (
    cutToWidth(vehicles > 1 ? lead.group : lead.name, NAME_SIZE, WIDEST_NAME) + (vehicles > 1 ? ` ×${vehicles}` : '')
  )
}

/** Gives each a lane, the earlier members first. Each keeps the lane that it had while it can. */
export function pack(members: readonly Member[], packing: Packing, room: CloseUpSpace, before: Lanes): Drawing[] {
  const roadLanes = [-1, 1, 0, -2, 2].slice(0, packing.lanes)
  const skyLanes = packing.lanes > 3 && members.filter(({ aloft }) => aloft).length > 1 ? [0, 1] : [0]
  const placed: Drawing[] = []
  const clearance = (one: Drawing): number =>
    placed.reduce(
      (least, other) =>
        shareLane(one, other) ? Math.min(least, Math.max(one.left - other.right, other.left - one.right)) : least,
      AMPLE_ROOM,
    )
  const isFree = (one: Drawing): boolean => one.left >= 0 && one.right <= room.width && clearance(one) >= packing.apart
  for (const bunch of bunchesOf(members, packing.shared)) {
    const [lead] = bunch
    if (!lead) continue
    const [length, breadth] = SIZES[lead.silhouette]
    const height = lead.aloft ? room.skyHeight / skyLanes.length : room.roadHeight / packing.lanes
    const wanted = (lead.isPlayers ? 0.85 : 0.56) * (members.length <= 2 ? 1.5 : 1)
    const scale = Math.min(wanted, (height - 2) / breadth)
    const [x, reach] = [room.xOf(lead.gap), (length * scale) / 2]
    const name = nameOf(lead, bunch.length, packing.shortNames)
    const width = Math.max(roughWidth(name, NAME_SIZE), gaugeWidthOf({ lead, members: bunch, name }))
    const lanes = lead.aloft ? skyLanes : lead.isPlayers ? [0] : roadLanes
    const places = lanes.flatMap((lane) =>
      (['left', 'right'] as const).map((side): Drawing => {
        const beside = (on: string): number => reach + (on === side ? MARGIN + width : 0)
        const extent = { left: x - beside('left'), right: x + beside('right') }
        const y = height * lane + (lead.aloft ? height / 2 : room.skyHeight + room.roadHeight / 2)
        return { lead, members: bunch, name, lane, x, y, scale, reach, label: { side, width }, ...extent }
      }),
    )
    // Its own lane comes first, then a name on the left, and then the most room for its arrow.
    const merit = (one: Drawing): number =>
      AMPLE_ROOM * (4 * Number(one.lane === before.get(lead.id)) + 2 * Number(one.label.side === 'left')) +
      clearance(one)
    const [place] = places.filter(isFree).sort((one, other) => merit(other) - merit(one))
    if (place) placed.push(place)
  }
  return placed
}
