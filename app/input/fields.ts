import * as z from 'zod'
import { figure, listed } from '../text/words'
import { LIMITS } from './limits'

// Each message finishes a sentence that starts with the field's name, in a form and in a refusal alike.

export function whole(min: number, max: number): z.ZodInt {
  const error = `must be a whole number from ${figure(min)} to ${figure(max)}`
  return z.int({ error }).check(z.gte(min, { error }), z.lte(max, { error }))
}

export function text(maxLength: number): z.ZodString {
  return z.string({ error: 'must be text' }).max(maxLength, { error: `is limited to ${figure(maxLength)} characters` })
}

export function oneOf<const T extends readonly string[]>(values: T): z.ZodEnum<z.core.util.ToEnum<T[number]>> {
  return z.enum(values, { error: `must be ${listed(values, 'or')}` })
}

type List<T extends z.ZodType> = z.ZodPreprocess<z.ZodArray<T>, z.input<T>[]>

/** The length is checked first. zod's own `max` would read every item of an overlong list before refusing it. */
export function listOf<T extends z.ZodType>(item: T, maxLength: number = LIMITS.rows): List<T> {
  const counted = (input: z.input<T>[], context: z.core.ParsePayload): unknown => {
    if (Array.isArray(input) && input.length > maxLength)
      context.issues.push({ code: 'custom', input, message: `are limited to ${figure(maxLength)}` })
    return input
  }
  return z.preprocess(counted, z.array(item, { error: 'must be a list' }))
}

export const yesOrNo = z.boolean({ error: 'must be true or false' })
export const flag = yesOrNo.default(false)
export const bonus = whole(-100, 100).default(0)
export const name = text(LIMITS.nameLength).regex(/\S/, { error: 'must not be empty' })
export const id = name
export const notes = text(LIMITS.notesLength).default('')

/** Reports a fault that involves more than one field, from inside a `transform` or `check`. */
export function fault(context: z.core.ParsePayload, field: string, message: string): void {
  context.issues.push({ code: 'custom', input: undefined, path: [field], message })
}

/** A record's fields, before its own schema has checked them. */
export const values = z.record(z.string(), z.unknown())
export type Values = z.output<typeof values>
