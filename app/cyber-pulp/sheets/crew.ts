import { isAble } from '../../encounter/cast'
import { crewSection, hpTally, NO_ROLL, nameAndCondition } from '../../sheets/crew'
import type { Block } from '../../sheets/layout/blocks'
import type { Column } from '../../sheets/layout/ruled-rows'
import { bold, label, type Text } from '../../sheets/layout/text'
import { type WeaponColumns, weaponsTable } from '../../sheets/weapons'
import { figure, signed, spelledOut } from '../../text/words'
import { BLAST_DC, BLAST_FEET, roundsPerShell } from '../rules/cannon'
import { DEAD_AT_HP } from '../rules/condition'
import { DETECTION_DC } from '../rules/evade'
import { MOVING_FLOOR } from '../rules/shot'
import type { Person, Weapon } from '../schema'
import { crashSaveDc, type Entry, needs, toHit } from './entry'

export function crewTable(entry: Entry, brief: boolean = false): Block {
  const worked = (bonus: number, dc: number | null): Text =>
    dc === null ? NO_ROLL : [label(`${signed(bonus)}  `), bold(needs(bonus, dc))]
  const cells = (person: Person): (Block | Text)[] => [
    [nameAndCondition(person), person.helmet ? label(' helmet') : ''],
    figure(person.ac),
    worked(person.detection, isAble(person) ? DETECTION_DC : null),
    worked(person.fort, crashSaveDc(entry.vehicle, person)),
    signed(person.ref),
    figure(person.xp),
    hpTally(person, brief ? 1 : 2),
  ]
  const layout: Column[] = [
    { title: 'Name' },
    { title: 'AC', width: 18, align: 'center' },
    { title: 'Detection', width: 44, align: 'center' },
    { title: 'Fort in a crash', width: 56, align: 'center' },
    { title: 'Ref', width: 18, align: 'center' },
    { title: 'XP', width: 32, align: 'center' },
    { title: 'Hit points', width: 158 },
  ]
  const fall = entry.vehicle.kind === 'aircraft' ? 'No save in flight. ' : ''
  const hint = `The die needed is in bold. ${fall}0 hp: unconscious. ${figure(DEAD_AT_HP)}: dead.`
  return crewSection(entry, { hint, layout, cells }, brief)
}

export function weapons(entry: Entry, brief: boolean = false): Block {
  const cannon = (): string => {
    const rate = roundsPerShell(entry, entry.vehicle) === 1 ? 'every round' : 'every other round'
    return `${BLAST_FEET} ft blast, DC ${BLAST_DC} Ref for half; ${rate}.`
  }
  const columns: WeaponColumns<Weapon, Person> = {
    hint: `moving at moving: natural ${MOVING_FLOOR} or more`,
    toHit,
    kind: { title: 'Class', width: 43, of: (weapon) => spelledOut(weapon.class) },
    remark: (weapon) => (weapon.class === 'cannon' ? cannon() : ''),
  }
  return weaponsTable(entry, columns, brief)
}
