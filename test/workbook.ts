import { strToU8, zipSync } from 'fflate'

/** An object is a number whose format shows it in km/h. */
type Cell = string | number | boolean | null | { kph: number }

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main'
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

const STYLES = `<styleSheet xmlns="${MAIN}"><numFmts><numFmt numFmtId="164" formatCode="0\\ &quot;km/h&quot;"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`

function cellXml(value: Cell, place: string) {
  if (value === null) return ''
  if (typeof value === 'object') return `<c r="${place}" s="1"><v>${value.kph}</v></c>`
  if (typeof value === 'string') return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`
  return `<c r="${place}"${typeof value === 'boolean' ? ' t="b"' : ''}><v>${Number(value)}</v></c>`
}

function sheetXml(rows: Cell[][]) {
  const xml = rows.map((cells, index) => {
    const inner = cells.map((value, column) => cellXml(value, `${String.fromCharCode(65 + column)}${index + 1}`))
    return `<row r="${index + 1}">${inner.join('')}</row>`
  })
  return `<worksheet xmlns="${MAIN}"><sheetData>${xml.join('')}</sheetData></worksheet>`
}

/** The least XLSX file that holds these sheets, by title. */
export function workbookOf(sheets: Record<string, Cell[][]>) {
  const titles = Object.keys(sheets)
  const listed = titles.map((title, n) => `<sheet name="${title}" sheetId="${n + 1}" r:id="s${n}"/>`)
  const linked = titles.map(
    (_, n) => `<Relationship Id="s${n}" Type="${RELATIONS}/worksheet" Target="worksheets/${n}.xml"/>`,
  )
  const files = {
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/styles.xml': STYLES,
    'xl/_rels/workbook.xml.rels': `<Relationships>${linked.join('')}</Relationships>`,
    ...Object.fromEntries(Object.values(sheets).map((rows, n) => [`xl/worksheets/${n}.xml`, sheetXml(rows)])),
  }
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])))
}
