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

export function isFixed(grid: Grid, row: string, column: string): boolean {
  return grid.fixed.some((cell) => cell[0] === row && cell[1] === column)
}

export function cellOf(grid: Grid, changed: unknown, row: string, column: string): number {
  const value: unknown = Object(Object(changed)[row])[column]
  return typeof value === 'number' ? value : (grid.usual[row]?.[column] ?? 0)
}

/** The changed cells after one more is set. A cell put back to its usual value is no longer among them. */
export function withCell(
  grid: Grid,
  changed: unknown,
  at: [row: string, column: string],
  value: number,
): Record<string, unknown> {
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
  // Normalising spells ⅓ out as 1⁄3, with a slash of its own. A sign after a whole number is added to it.
  const [, whole = '', part = ''] = /^\s*(\d+(?=[¼-¾⅐-⅞]))?(.*)$/.exec(text) ?? []
  const [, over, under = '1'] = /^(\d*[.,]?\d+)\s*(?:[/⁄]\s*([1-9]\d*)\s*)?$/.exec(part.normalize('NFKC')) ?? []
  return over ? Number(whole) + Number(over.replace(',', '.')) / Number(under) : null
}
