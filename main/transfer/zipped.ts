import { unzipSync } from 'fflate'
import readExcelFile from 'read-excel-file/node'
import type { Content } from '../../app/campaign/import/importer'
import { LIMITS } from '../../app/limits'
import { Refusal } from '../../app/refusal'
import { CAMPAIGN_FILE } from '../storage/layout'
import { SUPPORTED } from './content'

const DAMAGED = 'This workbook or archive is damaged or cut short. Open it in a spreadsheet and save it again.'

/** Looks at the archive's directory alone, so that nothing is unpacked before it is known to fit. */
function namesIn(bytes: Buffer): Set<string> {
  const names = new Set<string>()
  let unpacked = 0
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      names.add(name)
      unpacked += originalSize
      return false
    },
  })
  if (unpacked > LIMITS.unpackedBytes) {
    throw new Refusal(`This file is over the limit of ${LIMITS.unpackedBytes / 1_000_000} MB when unpacked.`)
  }
  return names
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? ''
  if (typeof cell !== 'number') return String(cell ?? '')
  // 187.125 could be taken for thousands; 187.1250 cannot.
  return String(Number(cell.toPrecision(12))).replace(/\.\d{3}$/, '$&0')
}

/** An XLSX workbook, or an exported campaign. */
export async function readZipped(bytes: Buffer): Promise<Content> {
  try {
    const names = namesIn(bytes)
    const campaign = unzipSync(bytes, { filter: ({ name }) => name === CAMPAIGN_FILE })[CAMPAIGN_FILE]
    if (campaign) return { text: new TextDecoder().decode(campaign) }
    if (names.has('content.xml')) throw new Refusal('This is an OpenDocument file. Save it as XLSX or CSV.')
    if (!names.has('xl/workbook.xml')) throw new Refusal(`This archive is not an XLSX workbook. ${SUPPORTED}`)
    const sheets = await readExcelFile(bytes)
    return { sheets: sheets.map(({ sheet, data }) => ({ title: sheet, rows: data.map((row) => row.map(textOf)) })) }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED)
  }
}
