import type { Person, Vehicle, Weapon } from '../encounter/cast'
import { isAble } from '../encounter/cast'
import { findById } from '../encounter/chase'
import { seatName } from '../encounter/seats'
import { count, feet, figure } from '../text/words'
import { pencilLines, SHOT_BOX, SMALL_BOX, tally } from './boxes'
import type { Entry } from './content'
import { heading, pictured } from './headings'
import { type Block, columns, share, stack, textWidth } from './layout/blocks'
import { type Column, type Row, ruledRows } from './layout/ruled-rows'
import { bold, joined, label, rich, type Text } from './layout/text'

/** The height of a row that is filled in by hand. */
export const WRITING_ROW = 16

const PORTRAIT = 17

/** Empty seats are listed only up to this many rows: a bus need not print fifty. */
const MOST_EMPTY_SEATS = 6

/** A half sheet lists empty seats only on a blank form. */
const BRIEF_BLANK_SEATS = 3

/** What a rule system has to say of each person aboard, after the seat. */
interface CrewColumns<P> {
  hint: string
  layout: Column[]
  cells(person: P): (Block | Text)[]
}

/** `brief` is for a half sheet. */
export function crewSection<P extends Person>(
  entry: Entry<Vehicle, P, unknown>,
  { hint, layout, cells }: CrewColumns<P>,
  brief: boolean,
): Block {
  const briefly = entry.blank ? BRIEF_BLANK_SEATS : 0
  const rows = seatRows(entry, cells, brief ? briefly : MOST_EMPTY_SEATS, !brief)
  return stack([
    heading('Crew and seats', hint),
    ruledRows([{ title: 'Seat', width: 58 }, ...layout], rows, { padding: brief ? 1.4 : 2.2 }),
  ])
}

/** A row for each seat: its number and name, then `cells` for whoever is in it. */
function seatRows<P extends Person>(
  { vehicle, people, blank }: Entry<Vehicle, P, unknown>,
  cells: (person: P) => (Block | Text)[],
  mostEmpty: number,
  withPictures: boolean,
): Row[] {
  const seated = [vehicle.driver, ...vehicle.passengers]
  const rows = Math.max(seated.length, Math.min(vehicle.seats, mostEmpty))
  return Array.from({ length: rows }, (_, seat) => {
    const person = findById(people, seated[seat] ?? null)
    const name = [bold(`${seat + 1}  `), person || seat === 0 ? seatName(vehicle, seat) : label(blank ? '' : 'Free')]
    if (!person) return { cells: [name, ''], height: blank ? WRITING_ROW : 0 }
    const [who = '', ...figures] = cells(person)
    return [name, pictured(withPictures ? person.picture : null, PORTRAIT, PORTRAIT, who), ...figures]
  })
}

export function writingRows(count: number): Row[] {
  return Array.from({ length: count }, () => ({ cells: [''], height: WRITING_ROW }))
}

/** In place of a roll that the rules would not ask of this person. */
export const NO_ROLL = '–'

/** Why a vehicle has no rolls worked out: "Mara is dead", or "No driver". */
export function whyNoDriver({ vehicle, people }: Entry<Vehicle, Person, unknown>): string {
  const seated = findById(people, vehicle.driver)
  return seated ? `${seated.name} is ${seated.condition}` : 'No driver'
}

/** The name, and the condition of someone who cannot act. */
export function nameAndCondition(person: Person): Text {
  return joined([bold(person.name), !isAble(person) && label(`(${person.condition})`)], ' ')
}

function hpOf({ hp, maxHp }: { hp: number; maxHp: number }): Text {
  return [bold(figure(hp)), `/${figure(maxHp)}`]
}

/** "6/9" and its boxes. */
export function hpTally(subject: { hp: number; maxHp: number }, rows: number = 2, isRound: boolean = false): Block {
  const boxes = tally(subject.maxHp, subject.maxHp - subject.hp, rows, isRound ? SMALL_BOX : undefined, isRound)
  return (width, setting) => {
    const widths = [Math.max(26, textWidth(setting, hpOf(subject)) + 3), share()]
    return columns([hpOf(subject), boxes], { widths })(width, setting)
  }
}

/** A card has room for a few; the rest are on the record sheet. */
export function someOf(lines: readonly Text[], most: number, noun: string): Text[] {
  if (lines.length <= most + 1) return [...lines]
  return [...lines.slice(0, most), label(`And ${count(lines.length - most, `more ${noun}`)}.`)]
}

/** The hit points at the top of a person's card. */
export function personCardHp(person: Person): Block {
  const condition = isAble(person) ? '' : `, ${person.condition}`
  return stack([[hpOf(person), ` hp${condition}`], tally(person.maxHp, person.maxHp - person.hp, 3)])
}

/** Each weapon with its shots, and whatever room is left for pencil. */
export function personCardEnd<W extends Weapon>(person: { weapons: W[] }, terms: (weapon: W) => string): Block {
  const weapons = person.weapons.map((weapon) => {
    const range = weapon.range === null ? '' : `, ${feet(weapon.range)}`
    const shots = weapon.shots !== null && tally(weapon.shots, weapon.fired, 1, SHOT_BOX)
    return stack([rich`<b>${weapon.name}:</b> ${terms(weapon)}${range}.`, shots])
  })
  return stack([stack(weapons, 2), pencilLines(0)])
}

/** "0 of 9 hp, unconscious" */
export function hpAndCondition({ hp, maxHp, condition }: Person): string {
  return `${figure(hp)} of ${figure(maxHp)} hp${condition === 'ok' ? '' : `, ${condition}`}`
}
