import type * as z from 'zod'
import { capitalised, listed, quoted } from '../text/words'
import { Refusal } from './refusal'

type Issue = z.core.$ZodIssue

/** The one door from unchecked input to a valid value. `subject` names the input: "Step 3". */
export function parse<T>(schema: z.ZodType<T>, input: unknown, subject?: string): T {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const { issues } = result.error
  // A misspelt key is also a missing one, and the misspelling is the better clue.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]
  throw new Refusal(issue ? explain(issue, input, subject) : `${subject ?? 'That'} cannot be read.`)
}

/** For a form: what is wrong with each field, as the end of a sentence. Nested fields are keyed "weapons.0.damage". */
export function faultsOf(schema: z.ZodType, input: unknown): Map<string, string> {
  const issues = schema.safeParse(input).error?.issues ?? []
  return new Map(issues.toReversed().map((issue) => [issue.path.join('.'), issue.message]))
}

function explain(issue: Issue, input: unknown, subject?: string): string {
  const places = subject ? [subject] : []
  let value = input
  let field = ''
  for (const key of issue.path) {
    value = member(value, key)
    if (typeof key === 'number') {
      places.push(nameEntry(field, key, value))
      field = ''
    } else {
      if (field) places.push(field)
      field = String(key)
    }
  }
  if (issue.code === 'unrecognized_keys') {
    const keys = listed(issue.keys.slice(0, 5).map(quoted))
    return sentence(
      [...places, field],
      `${keys} ${issue.keys.length > 1 ? 'are not known keys' : 'is not a known key'}`,
    )
  }
  if (!field) return sentence([], `${places.join(', ') || 'the content'} ${complaint(issue, value)}`)
  return sentence(places, `${field} ${complaint(issue, value)}`)
}

function complaint(issue: Issue, value: unknown): string {
  if (issue.code === 'custom') return issue.message
  if (value === undefined) return 'is missing'
  const message = forUsers(issue.message)
  return typeof value === 'object' || !message.startsWith('must be')
    ? message
    : `${message}, not ${typeof value === 'string' ? quoted(value) : value}`
}

/** Our own messages start in lower case. The library's are not meant for users. */
export function forUsers(message: string): string {
  return /^[a-z]/.test(message) ? message : 'has the wrong form'
}

const SINGULARS = new Map([
  ['people', 'person'],
  ['dice', 'roll'],
  ['stretches', 'stretch'],
])

function nameEntry(list: string, index: number, entry: unknown): string {
  const noun = SINGULARS.get(list) ?? (list.replace(/s$/, '') || 'entry')
  const label = member(entry, 'name') ?? member(entry, 'id')
  return typeof label === 'string' && label.trim() ? `${noun} ${quoted(label)}` : `${noun} ${index + 1}`
}

function member(value: unknown, key: PropertyKey): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined
}

function sentence(places: string[], clause: string): string {
  const place = places.filter(Boolean).join(', ')
  // A key such as maxHp keeps its spelling.
  const alone = /^\w*[A-Z]/.test(clause) ? clause : capitalised(clause)
  const text = place ? `${capitalised(place)}: ${clause}` : alone
  return text.endsWith('.') ? text : `${text}.`
}
