import { figure } from '../text/words'
import { cellOf, type Grid } from './grid'

/** A rule system in words, for the app's own reference and for docs/. */
export interface Rulebook {
  summary: string
  rules: Rule[]
}

export interface Rule {
  /** As the log cites it: "O3". */
  id: string
  title: string
  passages: Passage[]
  switches: Switch[]
}

/** What the source says, how we settle what it leaves open, or a rule that is Motorpool's own. */
export interface Passage {
  origin: 'source' | 'ruling' | 'own'
  text: string
  /** The first row is the head. */
  table?: string[][]
}

/** One of a campaign's house rules. Its default is the rulings schema's. */
export interface Switch {
  key: string
  label: string
  says: string
  leavesOpen: string
  control: Choice | Amount | Grid
}

export interface Choice {
  kind: 'choice'
  options: { value: string | boolean; label: string; means: string }[]
}

export interface Amount {
  kind: 'amount'
  min: number
  max: number
  unit?: string
  /** What no amount means, if it may be left empty. */
  empty?: string
  means: string
}

export type Rulings = Record<string, unknown>

export function source(text: string, table?: string[][]): Passage {
  return { origin: 'source', text, table }
}

export function ruling(text: string, table?: string[][]): Passage {
  return { origin: 'ruling', text, table }
}

/** A rule that is wholly Motorpool's own. A passage is its text, or its text and a table. */
export function ownRule(id: string, title: string, ...passages: (string | [string, string[][]])[]): Rule {
  const passageOf = ([text, table]: [string, string[][]?]): Passage => ({ origin: 'own', text, table })
  return { id, title, switches: [], passages: passages.map((one) => passageOf(Array.isArray(one) ? one : [one])) }
}

export function choice(...options: [value: string | boolean, label: string, means: string][]): Choice {
  return { kind: 'choice', options: options.map(([value, label, means]) => ({ value, label, means })) }
}

export function switchesOf({ rules }: Rulebook): Switch[] {
  return rules.flatMap((rule) => rule.switches)
}

export function isChanged({ key, control }: Switch, rulings: Rulings, defaults: Rulings): boolean {
  if (control.kind !== 'grid') return rulings[key] !== defaults[key]
  const differs = (row: string, column: string): boolean =>
    cellOf(control, rulings[key], row, column) !== cellOf(control, defaults[key], row, column)
  return control.keys.some((row) => control.keys.some((column) => differs(row, column)))
}

/** A switch's setting in a few words. */
export function formatSetting({ control }: Switch, value: unknown): string {
  if (control.kind === 'choice') return control.options.find((option) => option.value === value)?.label ?? ''
  if (control.kind === 'grid') return 'The table'
  if (typeof value !== 'number') return control.empty ?? ''
  if (!control.unit) return figure(value)
  return control.unit === '%' ? `${figure(value)}%` : `${figure(value)} ${control.unit}`
}

/** All the words of a rule, for searching. */
export function wordsOf({ id, title, passages, switches }: Rule): string {
  const ofSwitch = ({ label, says, leavesOpen, control }: Switch): string[] => [
    label,
    says,
    leavesOpen,
    ...(control.kind === 'choice' ? control.options.flatMap((one) => [one.label, one.means]) : [control.means]),
  ]
  const ofPassage = ({ text, table = [] }: Passage): string[] => [text, ...table.flat()]
  return [id, title, ...passages.flatMap(ofPassage), ...switches.flatMap(ofSwitch)].join(' ')
}
