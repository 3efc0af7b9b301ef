import { ENGINE_HEADINGS, GAME_HEADINGS, isAboutRealCars, mentions, spellings, WAR_HEADINGS } from './headings'
import { choiceOf, readAc, readMaxHp, readWhole } from './readers'
import type { CellContext, Reader } from './reading'

/** A field of a record, as a column of a grid. */
export interface Field {
  key: string
  label: string
  read: Reader
  /** Squashed headers, the surest first. With none, only a grid laid out like an export has the field. */
  spellings: readonly string[]
  /** It matters in play, so a default for it is reported. */
  expected?: boolean
  /** Makes one cell of several columns' cells, where a field can have several. */
  join?(cells: string[], headings: string[]): string
  /** Its cell may say what kind of vehicle this is. */
  tellsKind?: boolean
  options?: readonly string[]
  /** Why a column with a fitting header is probably something else. */
  doubt?(context: CellContext): string | null
}

/** The fields that a rule system adds to those that every system imports. */
export type OwnFields = Record<'vehicles' | 'people', Field[]>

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
export function mayBeAnotherScale(headers: RegExp, most: number): (context: CellContext) => string | null {
  return ({ heading, median }) =>
    headers.test(heading) && (median ?? 0) > most ? 'its numbers look like another game’s scale' : null
}

const MAX_HP =
  'max hp, hp max, maximum hp, max hit points, maximum hit points, hit points max, total hp, max health, max hull, hull max'
const HP =
  'hit points, hitpoint, hit pts, hull points, structure points, sdp, health, hp, hps, hits, trefferpunkte, hull'

export const MAX_HP_FIELD = field('maxHp', 'Max hp', readMaxHp, `${MAX_HP}, ${HP}, hd, hit dice`, { expected: true })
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
  read: (cell, context) => ({
    ...(context.heading === 'hp' && { how: 'taken as hit points, not horsepower' }),
    ...readMaxHp(cell, context),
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
    doubt: (context) =>
      context.heading === 'ac' && !context.headings.has('ac') && isAboutRealCars(context.headings)
        ? 'it looks like air conditioning'
        : mayBeAnotherScale(/^def/, 30)(context),
  },
)

/** "HP" is hit points in a game's grid and horsepower in a car dealer's. Where nothing shows which, it is not used. */
function mayBeHorsepower({ heading, headings, median }: CellContext): string | null {
  if (heading === 'hull' && (median ?? 3) < 3) return 'its numbers look like another game’s scale'
  if (!heading.includes('hp')) return null
  const why = 'it looks like horsepower, not hit points'
  if (/power|engine|motor|kw|rpm|metric/.test(heading)) return why
  if (mentions(headings, GAME_HEADINGS) || mentions(headings, /horsepower|bhp/)) return null
  const isArmed = mentions(headings, WAR_HEADINGS)
  const isHigh = (median ?? 0) > (isArmed ? 200 : 100)
  const isReal = isAboutRealCars(headings)
  if (heading.includes('max')) return mentions(headings, ENGINE_HEADINGS) || (isReal && isHigh) ? why : null
  if (isReal || isHigh) return why
  return isArmed ? null : 'nothing shows whether it is hit points or horsepower'
}
