import { strFromU8, strToU8, zipSync } from 'fflate'
import readExcelFile from 'read-excel-file/node'
import { checkSize, SUPPORTED } from '../../app/import/grid'
import type { Content } from '../../app/import/importer'
import { HEADER_DEPTH } from '../../app/import/sources/header'
import { LIMITS } from '../../app/input/limits'
import { Refusal } from '../../app/input/refusal'
import { figure } from '../../app/text/words'
import { CAMPAIGN_FILE } from '../storage/folder'
import { unzip } from '../unzip'

const MOST_CELLS = 10_000_000
const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>(?!<\/)/g
const DAMAGED = 'This workbook or archive is damaged or cut short. Open it in a spreadsheet and save it again.'

/** The reader fills in every cell up to the furthest, so a stray value far from the table would take minutes. */
function checkExtent(sheet: Uint8Array): void {
  const xml = Buffer.from(sheet.buffer, sheet.byteOffset, sheet.length).toString('latin1')
  let [rows, lastRow, lastColumn] = [0, 0, 0]
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    if (Number(row) !== lastRow) rows++
    lastRow = Number(row)
    lastColumn = Math.max(
      lastColumn,
      [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    )
    checkSize(rows - HEADER_DEPTH, lastColumn)
    if (lastRow * lastColumn > MOST_CELLS) {
      throw new Refusal(
        `A sheet is limited to ${figure(MOST_CELLS)} cells, and this one has a value as far as ${letters}${row}.`,
      )
    }
  }
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? ''
  if (typeof cell !== 'number') return String(cell ?? '')
  // 187.125 could be taken for thousands; 187.1250 cannot.
  return String(Number(cell.toPrecision(12))).replace(/\.\d{3}$/, '$&0')
}

/** The workbook, once its sheets are known to fit, with any units that its number formats show. */
function readable(workbook: Buffer, files: Record<string, Uint8Array>): Buffer {
  const sheets = Object.entries(files).filter(([name]) => /^xl\/worksheets\/[^/]+\.xml$/.test(name))
  for (const [, sheet] of sheets) checkExtent(sheet)
  const units = unitsOfStyles(strFromU8(files['xl/styles.xml'] ?? new Uint8Array()))
  if (!units.some(Boolean)) return workbook
  for (const [name, sheet] of sheets) files[name] = strToU8(withUnits(strFromU8(sheet), units, textOf))
  return Buffer.from(zipSync(files, { level: 0 }))
}

/** An XLSX workbook, or an exported campaign. */
export async function readZipped(bytes: Buffer): Promise<Content> {
  try {
    const wanted = (name: string): boolean => name === CAMPAIGN_FILE || /\.(?:xml|rels)$/.test(name)
    const { names, files } = unzip(bytes, { wanted, mostBytes: LIMITS.unpackedBytes })
    if (names.has(CAMPAIGN_FILE)) {
      return { text: new TextDecoder().decode(files[CAMPAIGN_FILE]) }
    }
    if (names.has('content.xml')) throw new Refusal('This is an OpenDocument file. Save it as XLSX or CSV.')
    if (!names.has('xl/workbook.xml')) throw new Refusal(`This archive is not an XLSX workbook. ${SUPPORTED}`)
    const sheets = await readExcelFile(readable(bytes, files))
    return { sheets: sheets.map(({ sheet, data }) => ({ title: sheet, rows: data.map((row) => row.map(textOf)) })) }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED)
  }
}

// A number format such as 0 "km/h" shows a unit that the cell's value lacks, and the workbook reader drops formats.

const FORMAT = /<numFmt (?=[^<>]*numFmtId="(\d+)")[^<>]*formatCode="([^"]*)"/g
const STYLED_NUMBER = /<c (r="\w+") s="(\d+)"(?: t="n")?>(?:<f\b[^<>]*(?:\/>|>[^<]*<\/f>))?<v>([^<]+)<\/v>/g

/** The words that a format writes after a positive number, if any. */
function unitOf(formatCode: string): string | undefined {
  const [positive = ''] = formatCode.replaceAll('&quot;', '"').split(';')
  const [, after = ''] = /^(?:General|[#0][#0,.]*)([ "\\].*)$/.exec(positive) ?? []
  const unit = after.replace(/["\\]|_./g, '').trim()
  return /^\p{L}[\p{L}/. ]*$/u.test(unit) ? unit : undefined
}

/** The unit that each of a workbook's cell styles shows, by index. */
function unitsOfStyles(stylesXml: string): (string | undefined)[] {
  const units = new Map([...stylesXml.matchAll(FORMAT)].map(([, id, code = '']) => [id, unitOf(code)]))
  const [styles = ''] = /<cellXfs.*<\/cellXfs>/s.exec(stylesXml) ?? []
  return [...styles.matchAll(/<xf\b(?:[^<>]*numFmtId="(\d+)")?/g)].map(([, id]) => units.get(id))
}

/** A sheet in which a number that is shown with a unit is the text of both. */
function withUnits(sheetXml: string, units: (string | undefined)[], textOf: (value: number) => string): string {
  return sheetXml.replace(STYLED_NUMBER, (cell, place: string, style: string, value: string) => {
    const unit = units[Number(style)]
    return unit ? `<c ${place} t="str"><v>${textOf(Number(value))} ${unit}</v>` : cell
  })
}
