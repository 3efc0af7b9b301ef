import type { Campaign } from '../../app/campaign/campaign'
import { exportHistory, exportRecords } from '../../app/export'
import type { Export, ExportFormat } from '../../app/export/subjects'
import { readHistory } from '../storage/read'

/** `problems` name the encounters that a history lacks because their files cannot be read. */
export function exportText(
  folder: string,
  campaign: Campaign,
  what: Export,
  format: ExportFormat,
  locale?: string,
): { text: string; problems: string[] } {
  if (what !== 'history') return { text: exportRecords(campaign, what, format, locale), problems: [] }
  const { entries, problems } = readHistory(folder, campaign)
  return { text: exportHistory(entries, format, locale), problems }
}
