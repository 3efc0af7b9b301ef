import type { ReactElement } from 'react'
import { cellOf, type Grid, isFixed, readCell, withCell } from '../../app/rulebook/grid'
import { capitalised, fraction } from '../../app/text/words'
import { DataTable, TextField } from '../components'

interface GridControlProps {
  grid: Grid
  changed: unknown
  disabled: boolean
  onChange(changed: unknown): unknown
}

export function GridControl({ grid, changed, disabled, onChange }: GridControlProps): ReactElement {
  function validate(text: string): string | undefined {
    const value = readCell(text)
    return value === null || value > grid.most ? `A number from 0 to ${grid.most}, such as 1/4.` : undefined
  }
  return (
    <DataTable className="switch-grid" heads={[grid.rows, ...grid.keys.map((column) => `${grid.columns} ${column}`)]}>
      {grid.keys.map((row) => (
        <tr key={row}>
          <th scope="row">{capitalised(row)}</th>
          {grid.keys.map((column) => {
            const [value, usual] = [cellOf(grid, changed, row, column), cellOf(grid, {}, row, column)]
            return (
              <td key={column} className={isFixed(grid, row, column) ? 'switch-grid-fixed' : undefined}>
                <TextField
                  label={`${capitalised(row)} ${`${grid.rows} ${grid.columns}`.toLowerCase()} ${column}`}
                  hideLabel
                  width={64}
                  saveAsTyped={false}
                  disabled={disabled}
                  value={fraction(value)}
                  hint={value === usual ? undefined : `usually ${fraction(usual)}`}
                  validate={validate}
                  onCommit={(text) => onChange(withCell(grid, changed, [row, column], readCell(text) ?? usual))}
                />
              </td>
            )
          })}
        </tr>
      ))}
    </DataTable>
  )
}
