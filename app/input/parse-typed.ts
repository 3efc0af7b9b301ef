import type * as z from 'zod'
import { parse } from './parse'

/** As `parse`, for what people type by hand: a keyword may be in any case, and a number in quotation marks. */
export function parseTyped<T>(schema: z.ZodType<T>, input: unknown): T {
  // A script uses most schemas too few times to repay compiling them.
  const result = schema.safeParse(input, { jitless: true })
  if (result.success) return result.data
  const mendable = result.error.issues.filter(({ code }) => code === 'invalid_value' || code === 'invalid_type')
  const mended = mendable.length > 0 ? structuredClone(input) : input
  for (const issue of mendable) {
    const holder = issue.path
      .slice(0, -1)
      .reduce<object>((outer, key) => Object(Reflect.get(outer, key)), Object(mended))
    const key = issue.path.at(-1) ?? ''
    const text: unknown = Reflect.get(holder, key)
    if (typeof text === 'string') Reflect.set(holder, key, meaningOf(text, issue))
  }
  return parse(schema, mended)
}

function meaningOf(text: string, issue: z.core.$ZodIssue): unknown {
  if (issue.code === 'invalid_value') return keywordIn(issue.values.map(String), text)
  const wantsNumber = issue.code === 'invalid_type' && issue.expected === 'number'
  return wantsNumber && /^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : text
}

/** The keyword that the text is, case and outer spaces aside; failing that, the text. */
export function keywordIn(keywords: string[], text: string): string {
  return keywords.find((keyword) => keyword.toLowerCase() === text.trim().toLowerCase()) ?? text
}
