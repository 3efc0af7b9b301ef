import type { ComponentProps, ReactElement } from 'react'

export interface DataTableProps extends ComponentProps<'table'> {
  /** The headings of the columns. One over numbers is given as `{ number: 'AC' }`, and false leaves one out. */
  heads?: readonly (string | { number: string } | false)[]
}

/** A ruled table, whose children are its rows. */
export function DataTable({ heads, className = '', children, ...rest }: DataTableProps): ReactElement {
  const cells = heads
    ?.filter((head) => head !== false)
    .map((head) => {
      const [text, look] = typeof head === 'string' ? [head] : [head.number, 'number']
      return text ? (
        <th key={text} scope="col" className={look}>
          {text}
        </th>
      ) : (
        <td key="" />
      )
    })
  return (
    <table className={`data-table ${className}`} {...rest}>
      {cells && (
        <thead>
          <tr>{cells}</tr>
        </thead>
      )}
      <tbody>{children}</tbody>
    </table>
  )
}
