import Papa from 'papaparse'
import { guarded } from '../cells/text'

/** Without it Excel takes UTF-8 for the system's own encoding. */
const BYTE_ORDER_MARK = '\ufeff'

/** CSV as Excel expects it. Text that starts like a formula stays text; numbers stay numbers. */
export function csvOf(headers: string[], rows: (string | number)[][]): string {
  const safe = rows.map((cells) => cells.map((cell) => (typeof cell === 'string' ? guarded(cell) : cell)))
  return `${BYTE_ORDER_MARK}${Papa.unparse([headers, ...safe], { newline: '\r\n' })}\r\n`
}
