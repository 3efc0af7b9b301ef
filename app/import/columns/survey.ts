import type { Field } from '../../cells/field'
import { ABILITIES, isAboutRealCars, squashed, withoutBrackets } from '../../cells/headings'
import { decimalMarkOf, leadingNumber, type Notation } from '../../cells/numbers'
import type { CellContext } from '../../cells/reading'
import { splitUnit, type UsualUnit, unitMentioned } from '../../cells/speed'
import { isBlank } from '../../cells/text'
import type { Choices } from '../choices'
import type { Grid, GridRow } from '../grid'

const SAMPLE_ROWS = 300
const HIGHEST_BONUS = 7

/** A grid as recognising its columns sees it: the headers, and a sample of what is under them. */
export class Survey {
  /** Squashed. */
  readonly headings: string[]
  readonly known: ReadonlySet<string>
  readonly #sample: GridRow[]
  readonly #notation: Notation

  readonly #hasScores: boolean

  constructor(
    readonly grid: Grid,
    private readonly choices: Choices,
  ) {
    const step = Math.ceil(grid.rows.length / SAMPLE_ROWS)
    this.#sample = grid.rows.filter((_, index) => index % step === 0)
    const decimalMark = grid.cells === 'typed' ? decimalMarkOf(this.#sample.flatMap(({ cells }) => cells)) : '.'
    this.#notation = { decimalMark, semicolons: grid.separator === ';' }
    this.headings = grid.headers.map(squashed)
    // An "AC" of yes and no, or of 1 and 0, is air conditioning.
    const isArmorClass = (at: number): boolean => this.numbers(at).some((ac) => ac !== 0 && ac !== 1)
    const known = new Set(this.headings.filter((heading, at) => heading !== 'ac' || isArmorClass(at)))
    // Stat blocks come from games, so being one counts as having a game's heading, such as AC.
    this.known = grid.isStatBlocks && !isAboutRealCars(known) ? known.add('statblock') : known
    this.#hasScores = this.headings.some(
      (heading, at) => ABILITIES.includes(heading) && this.numbers(at).some((ability) => ability > HIGHEST_BONUS),
    )
  }

  /** The columns with any of these headers, the surest first. A remark in brackets may follow a header. */
  columnsSpelled(wanted: readonly string[]): number[] {
    const stems = this.grid.headers.map((header) => squashed(withoutBrackets(header)))
    const found = [this.headings, stems].flatMap((headings) =>
      wanted.flatMap((spelling) => headings.flatMap((heading, at) => (heading === spelling ? at : []))),
    )
    return [...new Set(found)]
  }

  /** A field's text in a row, whether one column holds it or several. */
  cell({ cells }: GridRow, columns: number[], field?: Field): string {
    if (columns.length === 1 || !field?.join) return cells[columns[0] ?? -1] ?? ''
    const filled = columns.filter((at) => !isBlank(cells[at] ?? ''))
    const pick = (list: string[]): string[] => filled.map((at) => list[at] ?? '')
    return filled.length === 0 ? '' : field.join(pick(cells), pick(this.headings))
  }

  /** The sample's cells that hold something, with their rows' numbers. */
  cells(columns: number[], field?: Field): { number: number; cell: string }[] {
    return this.#sample
      .map((row) => ({ number: row.number, cell: this.cell(row, columns, field) }))
      .filter(({ cell }) => !isBlank(cell))
  }

  numbers(column: number): number[] {
    return this.cells([column])
      .flatMap(({ cell }) => {
        const number = leadingNumber(cell, this.#notation)
        return number && 'value' in number ? number.value : []
      })
      .sort((a, b) => a - b)
  }

  median(column: number): number | null {
    const numbers = this.numbers(column)
    return numbers[Math.floor(numbers.length / 2)] ?? null
  }

  context(columns: number[]): CellContext {
    const [first = -1] = columns
    return {
      ...this.#notation,
      median: this.median(first),
      heading: columns.map((column) => this.headings[column]).join(''),
      headings: this.known,
      hasScores: this.#hasScores,
      speedUnit: this.#speedUnit(this.grid.headers[first] ?? ''),
    }
  }

  #speedUnit(header: string): UsualUnit {
    const { speedUnit, insist } = this.choices
    const own = this.grid.cells === 'exact' ? 'mph' : undefined
    const stated = own ?? unitMentioned(header) ?? splitUnit(squashed(header)).unit
    if (speedUnit && (insist || !stated)) return { unit: speedUnit, from: 'user' }
    const unit = stated ?? unitMentioned(this.grid.caption)
    return unit ? { unit, from: 'file' } : { unit: 'mph', from: 'default' }
  }
}
