import type { Subject } from '../../encounter/cast'
import type { Values } from '../../input/fields'
import { isObject } from '../../input/json'
import { faultsOf, forUsers } from '../../input/parse'
import { type Library, typicalVehicle } from '../../library/library'
import type { RecordSpec } from '../fields'
import type { Draft } from './draft'

/** Where the figures that a row lacks come from. */
export interface Defaults {
  /** The name of a vehicle in the starter library; null for the rules' own defaults. */
  template: string | null
  values: Values
}

const NO_DEFAULTS: Defaults = { template: null, values: {} }

/** All that a template gives a vehicle from one of Motorpool's own files, whose other gaps mean the default. */
const REQUIRED = ['maxSpeed', 'maxHp']

export function defaulter(spec: RecordSpec, library: Library, exact: boolean): (draft: Draft) => Defaults {
  if (spec.kind === 'people') return () => NO_DEFAULTS
  const keys = spec.fields.flatMap(({ key, expected }) => ((exact ? REQUIRED.includes(key) : expected) ? key : []))
  const known = new Map<string, Defaults>()
  return ({ silhouette = 'sedan' }) => {
    const found = known.get(silhouette)
    if (found) return found
    const template: Values = { ...(typicalVehicle(library, silhouette) ?? library.vehicles[0]) }
    const values = { ...Object.fromEntries(keys.map((key) => [key, template[key]])), silhouette }
    if (!exact && 'flying' in spec.usual && /airplane|helicopter/.test(silhouette))
      Object.assign(values, { flying: true })
    const defaults = { template: String(template.name), values }
    known.set(silhouette, defaults)
    return defaults
  }
}

/**
 * A draft over `base` as a valid record. A value that the schema refuses leaves the draft and joins its problems.
 * Null if the row cannot do without it.
 */
export function complete(spec: RecordSpec, draft: Draft, base: Values, id: string): Subject | null {
  const input = { ...base, ...draft.values, id }
  const { data } = spec.schema.safeParse(input)
  if (data) return data
  const faults = [...faultsOf(spec.schema, input)].map(([path, message]) => ({
    key: path.replace(/\..*/, ''),
    fault: forUsers(message),
  }))
  const refused = faults.filter(
    ({ key }, index) => key in draft.values && faults.findIndex((one) => one.key === key) === index,
  )
  for (const { key, fault } of refused) {
    const value = draft.values[key]
    if (key === 'name') draft.oddity = `has a name that ${fault}`
    else
      draft.problems.push({
        key,
        cell: [value]
          .flat()
          .map((one) => (isObject(one) ? one.name : one))
          .join('; '),
        fault,
      })
    delete draft.values[key]
    delete draft.conversions[key]
  }
  if (refused.length === 0) draft.oddity = `cannot be stored: its ${faults[0]?.key} ${faults[0]?.fault}`
  return refused.length > 0 && draft.values.name !== undefined ? complete(spec, draft, base, id) : null
}
