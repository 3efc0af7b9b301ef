import { SIDES, SILHOUETTES } from '../encounter/cast'
import type { RuleSet } from '../rule-set/rule-set'
import { capitalised, spelledOut } from '../text/words'
import {
  choiceOf,
  readAc,
  readFlag,
  readJson,
  readList,
  readMaxHp,
  readSeats,
  readText,
  readThac0,
  readWhole,
} from './cells/readers'
import type { Reader, Setting, Values } from './cells/reading'
import { readSpeed } from './cells/speed'
import { joinedWeapons, weaponsLike } from './cells/weapons'
import { spellings } from './columns/headings'
import { joinedName } from './columns/name'
import { isAboutRealCars, mayBeHorsepower } from './columns/topic'
import type { Kind } from './table'

/** A field of a record, as a column of a table. */
export interface Field {
  key: string
  label: string
  read: Reader
  /** Squashed headers, the surest first. With none, only a table laid out like an export has the field. */
  spellings: readonly string[]
  /** It matters in play, so a default for it is reported. */
  expected?: boolean
  /** Makes one cell of several columns' cells, where a field can have several. */
  join?(cells: string[]): string
  /** Its cell may say what kind of vehicle this is. */
  tellsKind?: boolean
  options?: readonly string[]
  /** Why a column with a fitting header is probably something else. */
  doubt?(setting: Setting): string | null
}

/** A rule system's facet for import: the fields that it adds to those that every system has. */
export type OwnFields = Record<Kind, Field[]>

/** All that an import needs to know of one kind of record. */
export interface Layout {
  kind: Kind
  fields: Field[]
  schema: RuleSet['schemas']['vehicle' | 'person']
  /** A record with every default. */
  usual: Values
}
export type Layouts = Record<Kind, Layout>

export function field(key: string, label: string, read: Reader, headers: string, more: Partial<Field> = {}): Field {
  return { key, label, read, spellings: headers ? spellings(headers) : [], ...more }
}

export function choiceField<T extends string>(
  key: string,
  label: string,
  headers: string,
  options: readonly T[],
  others: Partial<Record<T, string>> = {},
): Field {
  return field(key, label, choiceOf(options, others), headers, { options })
}

export function expected(...fields: Field[]): Field[] {
  return fields.map((one) => ({ ...one, expected: true }))
}

/** Video games have an Attack and a Defense too, which run far above `most`. */
function mayBeAnotherScale(headers: RegExp, most: number): (setting: Setting) => string | null {
  return ({ heading, median }) =>
    headers.test(heading) && (median ?? 0) > most ? 'its numbers look like another game’s scale' : null
}

const MAX_HP = 'max hp, hp max, maximum hp, max hit points, maximum hit points, hit points max, total hp, max health'
const HP = 'hit points, hitpoint, hit pts, hull points, structure points, sdp, health, hp, hps, trefferpunkte'

const MAX_HP_FIELD = field('maxHp', 'Max hp', readMaxHp, `${MAX_HP}, ${HP}`, { expected: true })
export const CURRENT_HP = field(
  'hp',
  'Current hp',
  readWhole,
  `current hp, hp current, current hit points, hp left, ${HP}`,
  {
    // A plain "HP" is what is left only beside a column that calls itself the maximum.
    doubt: ({ heading, headings }) =>
      /current|left/.test(heading) || spellings(MAX_HP).some((max) => headings.has(max))
        ? null
        : 'it may not be hit points',
  },
)

export const VEHICLE_MAX_HP: Field = {
  ...MAX_HP_FIELD,
  read: (cell, setting) => ({
    ...(setting.heading === 'hp' && { how: 'taken as hit points, not horsepower' }),
    ...readMaxHp(cell, setting),
  }),
  doubt: mayBeHorsepower,
}

export const ARMOR_CLASS = field(
  'ac',
  'AC',
  readAc,
  'aac, ascending ac, ac ascending, ac, armor class, armour class, defense, defence, def, dac, descending ac',
  {
    expected: true,
    doubt: (setting) =>
      setting.heading === 'ac' && !setting.headings.has('ac') && isAboutRealCars(setting.headings)
        ? 'it looks like air conditioning'
        : mayBeAnotherScale(/^def/, 30)(setting),
  },
)

const NOTES = field('notes', 'Notes', readText, 'notes, note, comments, comment, remarks, biography, bio, notizen', {
  join: (cells) => cells.join('\n'),
})
const TAGS = field('tags', 'Tags', readList, 'tags, tag, labels, keywords')

/** Headers of columns that say what kind of vehicle a row is. */
export const BODY =
  'body style, body type, body, car body type, car body, vehicle type, car type, vehicle class, model type, type, kind, class, category'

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
      (cell, setting) => (setting.heading === 'thac0' ? readThac0 : readWhole)(cell, setting),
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

export function usualWeapon(system: RuleSet): Values {
  return { ...system.schemas.weapon.parse({ damage: '1d6' }) }
}

export async function layoutsOf(system: RuleSet): Promise<Layouts> {
  const own = await system.importFields()
  const weapons = field(
    'weapons',
    'Weapons',
    weaponsLike(usualWeapon(system)),
    'weapons, weapon, wpns, wpn, armament, armaments, mounted weapons',
    { join: joinedWeapons },
  )
  const layoutOf = (kind: Kind, schema: Layout['schema']): Layout => {
    const usual = usualRecord(system, kind)
    const named = [...SHARED[kind], ...own[kind], weapons, TAGS, NOTES]
    const rest = Object.keys(usual).filter((key) => key !== 'deletedAt' && !named.some((one) => one.key === key))
    const fields = [...named, ...rest.map((key) => field(key, capitalised(spelledOut(key)), readerFor(usual[key]), ''))]
    return { kind, fields, schema, usual }
  }
  return { vehicles: layoutOf('vehicles', system.schemas.vehicle), people: layoutOf('people', system.schemas.person) }
}

function readerFor(usual: unknown): Reader {
  if (typeof usual === 'number') return readWhole
  if (typeof usual === 'boolean') return readFlag
  return typeof usual === 'string' ? readText : readJson
}
