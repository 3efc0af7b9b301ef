import { figure, fraction } from '../words'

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

/** What the source says, or how we settle what it leaves open. */
export interface Passage {
  origin: 'source' | 'ruling'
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

/** A square table of fractions, of which the rulings hold the changed cells. */
export interface Grid {
  kind: 'grid'
  rows: string
  columns: string
  keys: readonly string[]
  usual: Record<string, Record<string, number>>
  most: number
  /** The cells that follow from the source, as [row, column]. */
  fixed: [string, string][]
  means: string
}

export type Rulings = Record<string, unknown>

export function source(text: string, table?: string[][]): Passage {
  return { origin: 'source', text, table }
}

export function ruling(text: string, table?: string[][]): Passage {
  return { origin: 'ruling', text, table }
}

export function choice(...options: [value: string | boolean, label: string, means: string][]): Choice {
  return { kind: 'choice', options: options.map(([value, label, means]) => ({ value, label, means })) }
}

export function switchesOf({ rules }: Rulebook): Switch[] {
  return rules.flatMap((rule) => rule.switches)
}

export function isChanged({ key }: Switch, rulings: Rulings, defaults: Rulings): boolean {
  return JSON.stringify(rulings[key]) !== JSON.stringify(defaults[key])
}

/** A switch's setting in a few words. */
export function formatSetting({ control }: Switch, value: unknown): string {
  if (control.kind === 'choice') return control.options.find((option) => option.value === value)?.label ?? ''
  if (control.kind === 'grid') return 'The table'
  if (typeof value !== 'number') return control.empty ?? ''
  return figure(value) + (control.unit === '%' ? '%' : control.unit ? ` ${control.unit}` : '')
}

export function isFixed(grid: Grid, row: string, column: string): boolean {
  return grid.fixed.some((cell) => cell[0] === row && cell[1] === column)
}

export function cellOf(grid: Grid, changed: unknown, row: string, column: string): number {
  const value: unknown = Object(Object(changed)[row])[column]
  return typeof value === 'number' ? value : (grid.usual[row]?.[column] ?? 0)
}

/** The changed cells after one more is set. A cell put back to its usual value is no longer among them. */
export function withCell(grid: Grid, changed: unknown, at: [row: string, column: string], value: number): Rulings {
  const rows = grid.keys.map((row) => {
    const cells = grid.keys
      .map(
        (column) => [column, row === at[0] && column === at[1] ? value : cellOf(grid, changed, row, column)] as const,
      )
      .filter(([column, cell]) => cell !== grid.usual[row]?.[column])
    return cells.length > 0 ? [[row, Object.fromEntries(cells)]] : []
  })
  return Object.fromEntries(rows.flat())
}

/** Reads a cell as `fraction` writes it, or as 1/4 or 0.25. */
export function readCell(text: string): number | null {
  const written = [0.25, 0.5, 0.75].find((value) => fraction(value) === text.trim())
  const [, over, under = '1'] = /^\s*(\d*[.,]?\d+)\s*(?:\/\s*([1-9]\d*)\s*)?$/.exec(text) ?? []
  return written ?? (over ? Number(over.replace(',', '.')) / Number(under) : null)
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
