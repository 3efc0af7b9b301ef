import { groupedBy } from '../../text/groups'
import { cutToWidth, roughWidth } from '../../text/width'
import { count, feet, gapInWords, listed, signed } from '../../text/words'
import { stemOf } from '../route/attention'
import { Space } from '../route/space'
import {
  type CloseUpSpace,
  type Drawing,
  GAUGE_WIDTH,
  gaugeWidthOf,
  isInFull,
  type Lanes,
  MARGIN,
  NAME_SIZE,
  NOTE_SIZE,
  nameOf,
  PACKINGS,
  type Packing,
  pack,
  shareLane,
} from './lanes'
import { type Member, whereRiding } from './members'

const SPANS = [400, 800, 1600]
/** At each end of the road, for a drawing and its arrow. */
const VERGE = 84
export const ARROW_WIDTH = 28
/** Of "81 hp" beside the players' gauge. */
const HP_WIDTH = 42
const WIDEST_RIDERS = 120

export interface CloseUpLook extends Omit<CloseUpSpace, 'xOf'> {
  mostChips: number
}

/** A drawing with what there was room to say of it. Each of these is empty if there was none. */
export interface Placed extends Drawing {
  showsHp: boolean
  trouble: string
  /** "Rook and Juno" */
  riders: string
  /** "−250", or nothing but the arrow. */
  arrow: { side: 'left' | 'right'; text: string } | null
}

/** Stands at the edge for vehicles that are not drawn. */
export interface Chip {
  members: Member[]
  name: string
  /** "750 ft behind" */
  where: string
  toward: 'left' | 'right' | 'fork'
}

export interface Tick {
  /** Of a vehicle that has this gap, so that the mark can slide with it. */
  id: string
  x: number
  gap: number
  /** "200 ft" and "behind", where there is room for them. */
  words: string[]
}

export interface CloseUpLayout {
  lanes: number
  pixelsPerFoot: number
  drawings: Placed[]
  chips: Chip[]
  wrecks: Member[]
  ticks: Tick[]
}

/** The stretch of road that is drawn: the nearest rival, and as many more as the same span holds. */
function viewOf(nearestFirst: readonly Member[]): { from: number; span: number } {
  const nearest = Math.abs(nearestFirst.find(({ isPlayers }) => !isPlayers)?.gap ?? 0)
  const span = SPANS.find((feet) => feet >= nearest) ?? Math.max(...SPANS)
  let [least, most] = [0, 0]
  for (const { gap } of nearestFirst) {
    if (Math.max(most, gap) - Math.min(least, gap) <= span) [least, most] = [Math.min(least, gap), Math.max(most, gap)]
  }
  return { from: (least + most - span) / 2, span }
}

/** The vehicles around the players', with gaps to one scale. Nothing overlaps, however many there are. */
export function layOutCloseUp(members: readonly Member[], look: CloseUpLook, before: Lanes = new Map()): CloseUpLayout {
  const direction = members.find(({ isPlayers }) => isPlayers)?.direction ?? 1
  const away = ({ isPlayers, gap }: Member): number => (isPlayers ? -1 : Math.abs(gap))
  const wrecks = members.filter(({ wrecked, isPlayers }) => wrecked && !isPlayers)
  const running = members.filter((member) => !wrecks.includes(member)).sort((one, other) => away(one) - away(other))
  const onRoad = running.filter(({ otherRoad }) => otherRoad === null)
  const { from, span } = viewOf(onRoad)
  const pixelsPerFoot = Math.max(1, look.width - 2 * VERGE) / span
  const room: CloseUpSpace = { ...look, xOf: (gap) => VERGE + (gap - from) * pixelsPerFoot }
  const inView = onRoad.filter(({ gap }) => gap >= from && gap <= from + span)
  const { packing, drawings } = tightestNeeded(inView, room, before)
  const drawn = new Set(drawings.flatMap((drawing) => drawing.members))
  return {
    lanes: packing.lanes,
    pixelsPerFoot,
    drawings: annotated(drawings, room, direction),
    chips: chipsOf(
      running.filter((member) => !drawn.has(member)),
      look.mostChips,
      direction,
    ),
    wrecks,
    ticks: ticksOf(drawings, look.width, direction),
  }
}

function tightestNeeded(
  members: Member[],
  room: CloseUpSpace,
  before: Lanes,
): { packing: Packing; drawings: Drawing[] } {
  const by = (rank: (member: Member) => boolean): Member[] =>
    members.toSorted((one, other) => Number(other.isPlayers) - Number(one.isPlayers) || +rank(other) - +rank(one))
  const settledFirst = by(({ id }) => before.has(id))
  let packing = PACKINGS[0]
  for (packing of PACKINGS) {
    const drawings = pack(settledFirst, packing, room, before)
    if (drawings.flatMap((drawing) => drawing.members).length === members.length) return { packing, drawings }
  }
  // Those who find no room now are the furthest.
  return { packing, drawings: pack(by(isInFull), packing, room, before) }
}

/** Words and arrows change during a round, so they take only the room that is left and never move a vehicle. */
function annotated(drawings: readonly Drawing[], room: CloseUpSpace, direction: number): Placed[] {
  const all = drawings.map((drawing): Placed => ({ ...drawing, showsHp: false, trouble: '', riders: '', arrow: null }))
  const grows = (one: Placed, side: 'left' | 'right', by: number, spare: number = MARGIN): boolean => {
    const [left, right] = side === 'left' ? [one.left - by, one.right] : [one.left, one.right + by]
    const hits = (other: Placed): boolean =>
      other !== one &&
      shareLane(one, other) &&
      (side === 'left' ? left - spare : left) < other.right &&
      other.left < (side === 'right' ? right + spare : right)
    if (left < 0 || right > room.width || all.some(hits)) return false
    Object.assign(one, { left, right })
    return true
  }
  const widens = (one: Placed, width: number, spare?: number): boolean => {
    if (width > one.label.width && !grows(one, one.label.side, width - one.label.width, spare)) return false
    one.label = { ...one.label, width: Math.max(width, one.label.width) }
    return true
  }
  const agreed = (one: Placed, field: 'gain' | 'trouble'): boolean =>
    one.members.every((member) => member[field] === one.lead[field])

  // Level vehicles crowd the lanes and leave the road empty, so a name that was shortened often has room after all.
  for (const one of all) {
    const name = nameOf(one.lead, one.members.length, false)
    const width = Math.max(roughWidth(name, NAME_SIZE), gaugeWidthOf({ ...one, name }))
    if (widens(one, width, 3 * ARROW_WIDTH)) one.name = name
  }
  for (const one of all) {
    const { isPlayers, hasGauge } = one.lead
    one.showsHp = isPlayers && hasGauge && widens(one, GAUGE_WIDTH + HP_WIDTH)
    const trouble = cutToWidth(one.lead.trouble, NOTE_SIZE, 90)
    const width = gaugeWidthOf(one) + (one.showsHp ? HP_WIDTH : 0) + MARGIN + roughWidth(trouble, NOTE_SIZE)
    if (trouble && agreed(one, 'trouble') && widens(one, width)) one.trouble = trouble
    const riders = ridersInWords(one.lead)
    const ridersWidth = Math.max(roughWidth(riders, NOTE_SIZE), roughWidth(whereRiding(one.lead), NOTE_SIZE))
    if (riders && grows(one, one.label.side === 'left' ? 'right' : 'left', MARGIN + ridersWidth)) one.riders = riders
  }
  for (const one of all) {
    if (one.lead.gain === 0 || !agreed(one, 'gain')) continue
    const sides = one.lead.gain < 0 ? (['left', 'right'] as const) : (['right', 'left'] as const)
    const side = sides.find((each) => grows(one, each, MARGIN + ARROW_WIDTH))
    if (side) one.arrow = { side, text: '' }
  }
  for (const one of all) {
    const text = signed(one.lead.gain * direction)
    if (one.arrow && grows(one, one.arrow.side, MARGIN + roughWidth(text, NAME_SIZE))) one.arrow.text = text
  }
  return all
}

/** "Rook and Juno", or "3 people" where that is too long. */
function ridersInWords({ riders }: Member): string {
  const names = listed(riders.map(({ name }) => (stemOf(name) === name ? (name.split(' ')[0] ?? name) : name)))
  return roughWidth(names, NOTE_SIZE) > WIDEST_RIDERS ? count(riders.length, 'person', 'people') : names
}

function chipOf(members: Member[], name: string, direction: number): Chip {
  const [{ gap, otherRoad } = { gap: 0, otherRoad: null }] = members
  const isTogether = members.every((member) => member.otherRoad === otherRoad && member.gap * gap >= 0)
  const nearest = members.some((member) => member.gap !== gap) ? 'from ' : ''
  const where = otherRoad ? `on ${otherRoad}` : nearest + gapInWords(gap * direction)
  const toward = otherRoad || !isTogether ? 'fork' : gap > 0 ? 'right' : 'left'
  return { members, name, where: isTogether ? where : 'further off', toward }
}

/** One each while they fit, then one a gang, and then the last stands for all the rest. */
function chipsOf(members: readonly Member[], most: number, direction: number): Chip[] {
  const keyOf = (member: Member): string =>
    members.length <= most || member.singledOut ? member.id : `gang ${member.group}`
  const singledOutFirst = members.toSorted((one, other) => +other.singledOut - +one.singledOut)
  const groups = [...groupedBy(members.length <= most ? members : singledOutFirst, keyOf).values()]
  const kept = groups.length > most ? groups.slice(0, most - 1) : groups
  const chips = kept.map((group) =>
    chipOf(group, group.length > 1 ? `${group[0]?.group} ×${group.length}` : (group[0]?.name ?? ''), direction),
  )
  const rest = members.filter((member) => !kept.flat().includes(member))
  return rest.length > 0 ? [...chips, chipOf(rest, `${rest.length} more`, direction)] : chips
}

function ticksOf(drawings: readonly Drawing[], width: number, direction: number): Tick[] {
  const space = new Space(width, 1)
  const inFullFirst = drawings.toSorted((one, other) => +isInFull(other.lead) - +isInFull(one.lead))
  const gaps = inFullFirst.map(({ lead }) => lead.gap)
  const outermost = [Math.min(...gaps), Math.max(...gaps)]
  return inFullFirst
    .filter(({ lead }, index) => gaps.indexOf(lead.gap) === index)
    .map(({ lead: { id, gap }, x }) => {
      const short = [gap === 0 ? 'Level' : feet(Math.abs(gap))]
      const long = gap !== 0 && outermost.includes(gap) ? [[...short, gap * direction > 0 ? 'ahead' : 'behind']] : []
      const boxes = [...long, short].map((words) => {
        const room = roughWidth(words.join(' '), NAME_SIZE) + 2 * MARGIN
        return { words, left: x - room / 2, top: 0, width: room, height: 1 }
      })
      return { id, x, gap, words: space.take(boxes)?.words ?? [] }
    })
}
