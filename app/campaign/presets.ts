import * as z from 'zod'
import { id, name, oneOf, values } from '../input/fields'
import { withPut } from './records'

/** A part of an encounter that is kept to be used again. Its values are checked by whatever uses it. */
export const presetSchema = z.strictObject({
  id,
  kind: oneOf(['route', 'gang', 'complications']),
  name,
  values,
})

export type Preset = z.output<typeof presetSchema>

/** It takes the place of one of the same kind and name. */
export function withPreset(presets: Preset[], preset: Preset): Preset[] {
  const old = presets.find(({ kind, name: own }) => kind === preset.kind && own === preset.name)
  return withPut(presets, [{ ...preset, id: old?.id ?? preset.id }])
}
