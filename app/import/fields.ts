import {
  ARMOR_CLASS,
  CURRENT_HP,
  choiceField,
  type Field,
  field,
  MAX_HP_FIELD,
  mayBeAnotherScale,
  type OwnFields,
} from '../cells/field'
import { readFlag, readList, readSeats, readText, readThac0, readWhole } from '../cells/readers'
import type { Reader } from '../cells/reading'
import { readSpeed } from '../cells/speed'
import { joinedWeapons, weaponsLike } from '../cells/weapons'
import { SIDES, SILHOUETTES } from '../encounter/cast'
import type { Values } from '../input/fields'
import type { RuleSet } from '../rule-set/rule-set'
import { capitalised, spelledOut } from '../text/words'
import { joinedName } from './columns/name'
import type { Kind } from './grid'

/** All that an import needs to know of one kind of record. */
export interface RecordSpec {
  kind: Kind
  fields: Field[]
  schema: RuleSet['schemas']['vehicle' | 'person']
  /** A record with every default. */
  usual: Values
}
export type Specs = Record<Kind, RecordSpec>

const NOTES = field('notes', 'Notes', readText, 'notes, note, comments, comment, remarks, biography, bio, notizen', {
  join: (cells) => cells.join('\n'),
})
const TAGS = field('tags', 'Tags', readList, 'tags, tag, labels, keywords')

/** Headers of columns that say what kind of vehicle a row is. */
export const BODY =
  'body style, body type, body, car body type, car body, vehicle type, car type, vehicle class, model type, type, kind, class, category, domain'

const SHARED: OwnFields = {
  vehicles: [
    field(
      'name',
      'Name',
      readText,
      'name, vehicle name, car name, cars names, car names, vehicle, car, full name, ship, ship name, names, vehicles, fahrzeug, nom, vehicule, nombre, nome',
      { join: joinedName },
    ),
    field('description', 'Description', readText, `description, desc, ${BODY}`, { join: joinedName }),
    field('maxSpeed', 'Top speed', readSpeed, '', { expected: true }),
    field(
      'seats',
      'Seats',
      readSeats,
      'seats, seat count, number of seats, no of seats, num seats, seating capacity, seating, seater, seat capacity, total seats, occupants, occupancy, occ, c&p, crew and passengers, crew passengers, sitze, sitzplätze, plazas',
      { expected: true, join: (cells) => cells.join(' + ') },
    ),
    { ...choiceField('silhouette', 'Silhouette', 'silhouette', SILHOUETTES), tellsKind: true },
    choiceField('side', 'Side', 'side', SIDES),
    field('driver', 'Driver', readText, 'driver, driver name'),
    field('passengers', 'Passengers', readList, ''),
  ],
  people: [
    field(
      'name',
      'Name',
      readText,
      'name, character name, char name, full name, character, npc name, npc, pc, person, monster, creature, driver, names, nom, nombre, nome',
      { join: joinedName },
    ),
    field('description', 'Description', readText, 'description, desc, class, role, occupation, profession, type', {
      join: joinedName,
    }),
    MAX_HP_FIELD,
    CURRENT_HP,
    ARMOR_CLASS,
    field(
      'attackBonus',
      'Attack bonus',
      (cell, context) => (context.heading === 'thac0' ? readThac0 : readWhole)(cell, context),
      'attack bonus, atk bonus, attack mod, attack modifier, to hit, to hit bonus, base attack bonus, base attack, bab, ab, thac0, attack, atk',
      { expected: true, doubt: mayBeAnotherScale(/^(?:attack|atk)$/, 20) },
    ),
  ],
}

/** A record with every default, whether or not the system's vehicles have hit points. */
export function usualRecord(system: RuleSet, kind: Kind): Values {
  if (kind === 'people') return { ...system.schemas.person.parse({ id: 'usual', name: 'Usual', hp: 10 }) }
  const least = { id: 'usual', name: 'Usual', silhouette: 'sedan', maxSpeed: 1 }
  return {
    ...(system.schemas.vehicle.safeParse(least).data ?? system.schemas.vehicle.parse({ ...least, maxHp: 1, hp: 1 })),
  }
}

export async function specsOf(system: RuleSet): Promise<Specs> {
  const own = await system.importFields()
  const weapons = field(
    'weapons',
    'Weapons',
    weaponsLike(system.schemas.weapon),
    'weapons, weapon, wpns, wpn, armament, armaments, mounted weapons, attacks, attack, att, atk',
    { join: joinedWeapons },
  )
  const specOf = (kind: Kind, schema: RecordSpec['schema']): RecordSpec => {
    const usual = usualRecord(system, kind)
    const named = [...SHARED[kind], ...own[kind], weapons, TAGS, NOTES]
    const rest = Object.keys(usual).filter((key) => key !== 'deletedAt' && !named.some((one) => one.key === key))
    const fields = [...named, ...rest.map((key) => field(key, capitalised(spelledOut(key)), readerFor(usual[key]), ''))]
    return { kind, fields, schema, usual }
  }
  return { vehicles: specOf('vehicles', system.schemas.vehicle), people: specOf('people', system.schemas.person) }
}

function readerFor(usual: unknown): Reader {
  if (typeof usual === 'number') return readWhole
  return typeof usual === 'boolean' ? readFlag : readText
}
