import { totalOf } from '../../dice/modifiers'
import { isAble, isDead } from '../../encounter/cast'
import { ableDriver } from '../../encounter/chase'
import { crewSection, hpTally, NO_ROLL, nameAndCondition } from '../../sheets/crew'
import type { Block } from '../../sheets/layout/blocks'
import type { Column } from '../../sheets/layout/ruled-rows'
import { bold, type Text } from '../../sheets/layout/text'
import { type WeaponColumns, weaponsTable } from '../../sheets/weapons'
import { figure, signed, term } from '../../text/words'
import { occupantDefence, piercesCover, TERRAIN_MODIFIERS } from '../rules/attack'
import { SIDESWIPE_DICE } from '../rules/collision'
import { DEAD_AT_HP } from '../rules/condition'
import { DROPPED_WORDS } from '../rules/drop'
import { RAM_BONUS } from '../rules/ram'
import type { Person, Weapon } from '../schema'
import type { Entry } from './entry'
import { DYING } from './phrases'

function defenceOf(entry: Entry, person: Person): Text {
  const parts = occupantDefence(entry, entry.vehicle, person, false, false)
  const sum = parts.map(({ value }, index) => (index === 0 ? figure(value) : term(value))).join('')
  return [`${sum} = `, bold(figure(totalOf(parts)))]
}

export function deathSave(person: Person): string {
  return isDead(person) ? NO_ROLL : `${person.deathSave}+`
}

export function crewTable(entry: Entry, brief: boolean = false): Block {
  const cells = (person: Person): (Block | Text)[] => [
    nameAndCondition(person),
    figure(person.dex),
    isAble(person) ? signed(person.attackBonus) : NO_ROLL,
    defenceOf(entry, person),
    deathSave(person),
    hpTally(person, brief ? 1 : 2),
  ]
  const layout: Column[] = [
    { title: 'Name' },
    { title: 'Dex', width: 22, align: 'center' },
    { title: 'Attack', width: 30, align: 'center' },
    { title: 'AC + cover + driver', width: 76, align: 'center' },
    { title: 'Death save', width: 46, align: 'center' },
    { title: 'Hit points', width: 166 },
  ]
  const hint = `0 hp: unconscious. ${DYING}: Death save, critical or dead. ${figure(DEAD_AT_HP)}: dead.`
  return crewSection(entry, { hint, layout, cells }, brief)
}

export function toHit(weapon: Weapon, user: Person | undefined): string {
  return `d20${term(weapon.attackBonus + (user?.attackBonus ?? 0))}`
}

function remarkOn(weapon: Weapon): string {
  if (weapon.drops) return `Drops ${DROPPED_WORDS[weapon.drops]} behind.`
  const remarks = [
    weapon.burns && `Burns for ${weapon.burns} a round.`,
    piercesCover(weapon) && 'Only heavy armor covers.',
    weapon.blunt && 'Blunt: spares tires.',
  ]
  return remarks.filter(Boolean).join(' ')
}

export function weapons(entry: Entry, brief: boolean = false): Block {
  const { rough, 'very-rough': veryRough } = TERRAIN_MODIFIERS
  const ram =
    `Drive check at ${signed(RAM_BONUS.value)}. Speed dice: yours (T-bone), the difference (rear), both (head-on). ` +
    `Sideswipe: ${SIDESWIPE_DICE}d6. Then they check or lose control.`
  const columns: WeaponColumns<Weapon, Person> = {
    hint: `on the move: rough ground ${signed(rough)}, very rough ${signed(veryRough)}`,
    toHit,
    isFired: ({ drops }) => drops === null,
    kind: { title: 'Rating', width: 30, of: ({ rating }) => rating },
    remark: remarkOn,
    lastRow: [bold('Ram'), ableDriver(entry, entry.vehicle)?.name ?? '', ram],
  }
  return weaponsTable(entry, columns, brief)
}
