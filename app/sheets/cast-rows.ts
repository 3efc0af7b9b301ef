import { occupantIds, type Person, type Ride, roleOf } from '../encounter/cast'
import { type Chase, findById, type PersonIn, type VehicleIn } from '../encounter/chase'
import { playersVehicle } from '../encounter/sides'
import { dotted, spelledOut } from '../text/words'
import { SMALL_BOX, tally } from './boxes'
import type { Entry } from './content'
import { hpTally, nameAndCondition } from './crew'
import { heading } from './headings'
import { type Block, columns, gap, kept, rule, share, stack, textWidth } from './layout/blocks'
import { PENS } from './layout/ink'
import { bold, joined, label, type Text } from './layout/text'
import { inGroupsOf } from './print-context'

export type CastEntry<C extends Chase> = Entry<VehicleIn<C>, PersonIn<C>, C['rulings']>

/** One vehicle, or those of a gang that can share a row. */
export interface Group<C extends Chase> {
  name: string
  /** It stands for them all. */
  lead: CastEntry<C>
  members: CastEntry<C>[]
}

/** Those in the chase and those still to arrive, each with everyone aboard. The players come first. */
export function castEntriesOf<C extends Chase>(chase: C): CastEntry<C>[] {
  const people = [...chase.people, ...chase.waiting.people]
  const players = playersVehicle(chase)
  return [...chase.vehicles, ...chase.waiting.vehicles]
    .sort((one, other) => Number(other === players) - Number(one === players))
    .map((vehicle) => ({
      vehicle,
      people: occupantIds(vehicle).flatMap((id) => findById(people, id) ?? []),
      rulings: chase.rulings,
      blank: false,
    }))
}

/** Members of a gang share a row only where all that it says, their `figures`, is true of each. */
export function groupsOf<C extends Chase>(chase: C, figures: (member: CastEntry<C>) => unknown): Group<C>[] {
  const groups = new Map<string, Group<C>>()
  for (const member of castEntriesOf(chase)) {
    const gang = findById(chase.gangs, member.vehicle.gang)
    const key = JSON.stringify(gang ? [gang.id, figures(member)] : member.vehicle.id)
    const group = groups.get(key)
    if (group && gang) groups.set(key, { ...group, name: gang.name, members: [...group.members, member] })
    else groups.set(key, { name: member.vehicle.name, lead: member, members: [member] })
  }
  return [...groups.values()]
}

/** What a rule system says of each vehicle and person in the cast. */
export interface CastColumns<C extends Chase> {
  hint: string
  /** Of the words about one vehicle or person. A gang's have less, to leave its members room. */
  wordsWidth: number
  vehicle(member: CastEntry<C>): Text
  /** `member` is missing for someone on foot. */
  person(person: PersonIn<C>, member?: CastEntry<C>): Text
  /** The boxes that its damage is struck in, and the width that they would like. */
  track(member: CastEntry<C>): { block: Block; width: number }
}

const GANG_WORDS_WIDTH = 158
/** Boxes may be this much narrower than they would like, to save a line. */
export const SQUEEZE = 0.82
const CELL_GAP = 7

/** A larger crew has a line for each person, even in a gang. */
const LARGEST_SHARED_CREW = 4

/** A gang is one row, with boxes for each member. Anyone else has a line of their own. */
export function castRows<C extends Chase>(chase: C, system: CastColumns<C>): Block {
  const figures = (member: CastEntry<C>): unknown =>
    member.people.length > LARGEST_SHARED_CREW
      ? member.vehicle.id
      : [system.vehicle(member), member.people.map((person) => [person.condition, system.person(person, member)])]
  const groups = groupsOf(chase, figures)
  const aboard = new Set(groups.flatMap(({ members }) => members.flatMap(({ vehicle }) => occupantIds(vehicle))))
  const personLine = (person: PersonIn<C>, member?: CastEntry<C>): Block =>
    line(
      [nameAndCondition(person), ' ', member ? '' : label('on foot · '), system.person(person, member)],
      hpTally(person, 1, true),
      system.wordsWidth,
    )
  const rows = groups.map((group) => {
    const { name, lead, members } = group
    const title = [bold(name, 9.5), ' ', system.vehicle(lead)]
    if (members.length > 1) return gangRow([title, label(ordersOf(chase, lead.vehicle))], group, system)
    return stack(
      [
        kept(line(title, system.track(lead).block, system.wordsWidth)),
        ...lead.people.map((person) => personLine(person, lead)),
      ],
      1,
    )
  })
  const onFoot = chase.people.filter(({ id }) => !aboard.has(id)).map((person) => personLine(person))
  const ruled = [...rows, ...onFoot].map((row) => stack([gap(3), row, gap(3), rule(PENS.hair)]))
  return stack([heading('The cast', system.hint), ...ruled])
}

/** What a gang has been told, unless it is simply to do as it thinks best. */
function ordersOf(chase: Chase, { gang: id }: Ride): string {
  const gang = findById(chase.gangs, id)
  if (!gang) return ''
  const target = findById(chase.vehicles, gang.target)
  const orders = dotted(
    gang.order !== 'usual' && spelledOut(gang.order),
    target && `go for ${target.name}`,
    gang.brokenOff ? 'broken off' : gang.morale !== null && `break off at ${gang.morale} out`,
  )
  return orders && ` · ${orders}`
}

function line(words: Block | Text, boxes: Block, wordsWidth: number): Block {
  return columns([words, boxes], { widths: [wordsWidth, share()], between: CELL_GAP })
}

function gangRow<C extends Chase>(title: Text, { lead, members }: Group<C>, system: CastColumns<C>): Block {
  const crew = lead.people.map((person) => {
    const role = { ...person, name: roleOf(lead.vehicle, person.id) }
    return joined([nameAndCondition(role), system.person(person, lead)], ' ')
  })
  const circles = ({ hp, maxHp }: Person): Block => tally(maxHp, maxHp - hp, 1, SMALL_BOX, true)
  const wanted = members.flatMap((member) => [
    system.track(member).width,
    ...member.people.map(({ maxHp }) => maxHp * SMALL_BOX),
  ])
  return (width, setting) => {
    const numbers = members.map(({ vehicle }, index) => bold(numberOf(vehicle, index)))
    const numberWidth = Math.max(...numbers.map((number) => textWidth(setting, number))) + 3
    const room = width - GANG_WORDS_WIDTH
    const most = Math.max(1, Math.floor(room / (numberWidth + Math.max(30, ...wanted) * SQUEEZE + CELL_GAP)))
    const across = Math.ceil(members.length / Math.ceil(members.length / most))
    const cells = members.map((member, index) =>
      columns([numbers[index] ?? '', stack([system.track(member).block, ...member.people.map(circles)])], {
        widths: [numberWidth, share()],
      }),
    )
    const lines = [...inGroupsOf(across, cells)].map((some) =>
      columns([...some, ...Array.from({ length: across - some.length }, () => '')], { between: CELL_GAP }),
    )
    // The words stand beside the first two lines of boxes, and a page may break between the rest.
    const first = line(stack([title, ...crew], 1), stack(lines.slice(0, 2), 3), GANG_WORDS_WIDTH)
    return stack([first, ...lines.slice(2).map((boxes) => line('', boxes, GANG_WORDS_WIDTH))], 3)(width, setting)
  }
}

/** Members of a gang are numbered. */
function numberOf({ name }: Ride, index: number): string {
  return /\d{1,3}$/.exec(name)?.[0] ?? `#${index + 1}`
}
