import type { Person, Vehicle, Weapon } from '../encounter/cast'
import { isAble } from '../encounter/cast'
import { findById } from '../encounter/chase'
import { firerOf } from '../encounter/weapons'
import { feet } from '../text/words'
import { SHOT_BOX, tally } from './boxes'
import type { Entry } from './content'
import { NO_ROLL, writingRows } from './crew'
import { heading } from './headings'
import { type Block, columns, share, stack } from './layout/blocks'
import { type Column, type Row, ruledRows } from './layout/ruled-rows'
import { bold, label } from './layout/text'

export interface Arm<W extends Weapon, P extends Person> {
  weapon: W
  /** Nobody, if no able person mans or carries it. */
  user: P | undefined
}

/** The vehicle's mounts, then what its people carry. */
export function armsOf<W extends Weapon, P extends Person & { weapons: W[] }>(
  vehicle: Vehicle & { weapons: W[] },
  people: readonly P[],
): Arm<W, P>[] {
  const mounts: W[] = vehicle.weapons
  const able = people.filter(isAble)
  return [
    ...mounts.map((weapon) => ({ weapon, user: findById(able, weapon.gunner) })),
    ...people.flatMap(({ id, weapons }) => weapons.map((weapon: W) => ({ weapon, user: findById(able, id) }))),
  ]
}

/** The mounts that a person mans, and what they carry. A driver is given those that nobody mans. */
export function weaponsUsedBy<W extends Weapon>(
  person: { id: string; weapons: W[] },
  ride: { driver: string | null; weapons: W[] } | undefined,
): W[] {
  return [...(ride?.weapons.filter((mount) => firerOf(mount, ride) === person.id) ?? []), ...person.weapons]
}

/** What a rule system has to say of weapons. */
export interface WeaponColumns<W extends Weapon, P extends Person> {
  hint: string
  toHit(weapon: W, user: P | undefined): string
  /** False for one that makes no attack, such as an oil sprayer. */
  isFired?(weapon: W): boolean
  /** The column that sorts its weapons: a rating, or a class. */
  kind: Column & { of(weapon: W): string }
  remark(weapon: W): string
  lastRow?: Row
}

/** `brief` is for a half sheet, which leaves the table out when there are no weapons. */
export function weaponsTable<W extends Weapon, P extends Person & { weapons: W[] }>(
  { vehicle, people, blank }: Entry<Vehicle & { weapons: W[] }, P, unknown>,
  { hint, toHit, isFired, kind, remark, lastRow }: WeaponColumns<W, P>,
  brief: boolean,
): Block {
  const rows = armsOf<W, P>(vehicle, people).map(({ weapon, user }): Row => {
    const shots = weapon.shots !== null && tally(weapon.shots, weapon.fired, brief ? 1 : 2, SHOT_BOX)
    const notes = [shots, remark(weapon)].flatMap((note) => note || [])
    return [
      bold(weapon.name),
      user?.name ?? label('anyone'),
      ...(isFired?.(weapon) === false ? [NO_ROLL, NO_ROLL, ''] : [toHit(weapon, user), weapon.damage, kind.of(weapon)]),
      weapon.range === null ? '' : feet(weapon.range),
      brief && notes.length > 1 ? columns(notes, { widths: [share(), share(1.2)], between: 4 }) : stack(notes),
    ]
  })
  if (brief && rows.length === 0 && !blank) return stack([])
  const layout = [
    { title: 'Weapon', width: share(1.15) },
    { title: 'Used by' },
    { title: 'To hit', width: 32 },
    { title: 'Damage', width: 31 },
    kind,
    { title: 'Range', width: 34 },
    { title: 'Shots, notes', width: share(brief ? 3 : 1.9) },
  ]
  const onBlank = brief ? 2 : 3
  const ifEmpty = rows.length === 0 && !lastRow ? 1 : 0
  const toFill = blank ? onBlank : ifEmpty
  return stack([
    !brief && heading('Weapons', hint),
    ruledRows(layout, [...rows, ...writingRows(toFill), !brief && lastRow], { padding: brief ? 1.4 : 2.2 }),
  ])
}
