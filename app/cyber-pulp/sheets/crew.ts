import { armsOf, hpTally, nameAndCondition, seatRows, weaponNotes, writingRows } from '../../sheets/crew'
import { heading } from '../../sheets/headings'
import { type Block, share, stack } from '../../sheets/layout/blocks'
import { type Row, table } from '../../sheets/layout/table'
import { bold, label, type Text } from '../../sheets/layout/text'
import { figure, signed, spelledOut } from '../../words'
import { BLAST_DC, BLAST_FEET, roundsPerShell } from '../rules/cannon'
import { DEAD_AT_HP } from '../rules/condition'
import { DETECTION_DC } from '../rules/evade'
import { MOVING_FLOOR } from '../rules/shot'
import type { Person, Weapon } from '../schema'
import { crashSaveDc, type Entry, needs, toHit } from './entry'

export function crewTable(entry: Entry, brief: boolean = false): Block {
  const worked = (bonus: number, dc: number): Text => [label(`${signed(bonus)}  `), bold(needs(bonus, dc))]
  const cells = (person: Person): (Block | Text)[] => [
    [nameAndCondition(person), person.helmet ? label(' helmet') : ''],
    figure(person.ac),
    worked(person.detection, DETECTION_DC),
    worked(person.fort, crashSaveDc(entry.vehicle, person)),
    signed(person.ref),
    figure(person.xp),
    hpTally(person, brief ? 1 : 2),
  ]
  return stack([
    heading('Crew and seats', `The die needed is in bold. 0 hp: unconscious. ${figure(DEAD_AT_HP)}: dead.`),
    table(
      [
        { title: 'Seat', width: 58 },
        { title: 'Name' },
        { title: 'AC', width: 18, align: 'center' },
        { title: 'Detection', width: 44, align: 'center' },
        { title: 'Fort in a crash', width: 56, align: 'center' },
        { title: 'Ref', width: 18, align: 'center' },
        { title: 'XP', width: 32, align: 'center' },
        { title: 'Hit points', width: 158 },
      ],
      seatRows(entry, cells, brief ? (entry.blank ? 3 : 0) : undefined),
      { padding: brief ? 1.4 : 2.2 },
    ),
  ])
}

export function weaponsTable(entry: Entry, brief: boolean = false): Block {
  const rate = (): string => (roundsPerShell(entry, entry.vehicle) === 1 ? 'every round' : 'every other round')
  const rows = armsOf<Weapon, Person>(entry.vehicle, entry.people).map(
    ({ weapon, user }): Row => [
      bold(weapon.name),
      user?.name ?? label('anyone'),
      toHit(weapon, user),
      weapon.damage,
      spelledOut(weapon.class),
      weaponNotes(weapon, [
        weapon.class === 'cannon' && `${BLAST_FEET} ft blast, DC ${BLAST_DC} Ref for half; ${rate()}`,
      ]),
    ],
  )
  if (brief && rows.length === 0 && !entry.blank) return stack([])
  return stack([
    heading('Weapons', `moving at moving: natural ${MOVING_FLOOR} or more`),
    table(
      [
        { title: 'Weapon' },
        { title: 'Used by' },
        { title: 'To hit', width: 37 },
        { title: 'Damage', width: 34 },
        { title: 'Class', width: 44 },
        { title: 'Notes and shots', width: share(1.8) },
      ],
      [...rows, ...writingRows(entry.blank && !brief ? 3 : Math.max(0, 1 - rows.length))],
      { padding: brief ? 1.4 : 2.2 },
    ),
  ])
}
