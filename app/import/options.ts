import type { Field } from '../cells/field'
import { squashed } from '../cells/headings'
import type { SpeedUnit } from '../cells/speed'
import { Refusal } from '../input/refusal'
import { listed, quoted } from '../text/words'
import type { Choices, RowAction } from './choices'
import { isSpeedHeader } from './columns/speed'
import { Survey } from './columns/survey'
import { likelyKind } from './columns/topic'
import type { RecordSpec, Specs } from './fields'
import { type Grid, headerList, type Kind } from './grid'

/** What the command line can say, of every grid in a file at once. */
export interface Options {
  as?: Kind
  speedUnit?: SpeedUnit
  changed?: RowAction
  /** Each is "FIELD=COLUMN". */
  map?: string[]
}

export function choicesFrom({ as, speedUnit, changed, map = [] }: Options, grids: Grid[], specs: Specs): Choices[] {
  const apparent = grids.map((grid) => grid.kind ?? likelyKind(new Survey(grid, {})))
  // Where a file holds both kinds, --as picks one; otherwise it says what the rows are.
  const picks = as !== undefined && (apparent.includes(as) || grids.some(({ kind }) => kind))
  if (picks && !apparent.includes(as)) throw new Refusal(`This file holds ${apparent[0]}, not ${as}.`)
  const hasSpeeds = grids.map(({ headers }) => headers.some(isSpeedHeader))
  const unused = new Map<string, string>()
  const used = new Set<string>()
  const choices = grids.map((grid, index): Choices => {
    if (picks && apparent[index] !== as) return { kind: 'nothing' }
    const kind = as ?? grid.kind ?? kindMapped(map, specs) ?? apparent[index] ?? 'vehicles'
    const columns: Record<string, number[]> = {}
    for (const pair of map) {
      // `maxSpeed=` takes speeds from templates. It must not turn a sheet with no speeds, such as prices, into vehicles.
      if (pair.endsWith('=') && hasSpeeds.includes(true) && !hasSpeeds[index] && kind === 'vehicles') continue
      const found = mapped(pair, grid, specs[kind])
      if (typeof found === 'string') unused.set(pair, unused.get(pair) ?? found)
      else {
        used.add(pair)
        columns[found.field.key] = [...((found.field.join && columns[found.field.key]) || []), ...found.columns]
      }
    }
    return { kind: as || map.length > 0 ? kind : undefined, columns, speedUnit, changed }
  })
  for (const [pair, why] of unused) if (!used.has(pair)) throw new Refusal(why)
  return choices
}

function fieldNamed(name: string, { fields }: RecordSpec): Field | undefined {
  // “speed” means the top speed here, and not the field for the speed that a vehicle starts at.
  const wanted = squashed(name).replace(/^speed$/, 'maxspeed')
  return (
    fields.find(({ key, label }) => squashed(key) === wanted || squashed(label) === wanted) ??
    fields.find(({ spellings }) => spellings.includes(wanted))
  )
}

/** The kind that alone has every field that is mapped. */
function kindMapped(map: string[], specs: Specs): Kind | undefined {
  const fitting = Object.values(specs).filter((spec) => map.every((pair) => fieldNamed(pair.split('=')[0] ?? '', spec)))
  return fitting.length === 1 ? fitting[0]?.kind : undefined
}

function mapped(pair: string, grid: Grid, spec: RecordSpec): { field: Field; columns: number[] } | string {
  const [, name, column] = /^([^=]+)=(.*)$/s.exec(pair) ?? []
  if (name === undefined || column === undefined)
    return `--map takes FIELD=COLUMN, such as name=Model, not ${quoted(pair)}.`
  const field = fieldNamed(name, spec)
  if (!field) {
    const keys = spec.fields.filter(({ spellings, expected }) => expected || spellings.length > 0).map(({ key }) => key)
    return `${quoted(name)} is not a field of ${spec.kind}; --map takes ${listed(keys, 'or')}.`
  }
  if (column.trim() === '') return { field, columns: [] }
  const whole = columnNamed(column, grid)
  const columns = whole < 0 && field.join ? column.split(/[+,]/).map((part) => columnNamed(part, grid)) : [whole]
  if (!columns.includes(-1)) return { field, columns }
  return `There is no column ${quoted(column)} for --map. The columns are ${listed(headerList(grid))}.`
}

/** By its header, or else its number from 1. */
function columnNamed(name: string, { headers }: Grid): number {
  const tries = [
    headers.indexOf(name.trim()),
    headers.findIndex((header) => squashed(header) === squashed(name)),
    headers.indexOf(`Column ${name.trim().toUpperCase()}`),
    /^\d+$/.test(name) && Number(name) <= headers.length ? Number(name) - 1 : -1,
  ]
  return tries.find((index) => index >= 0) ?? -1
}
