import type { Export } from '../../app/export/subjects'
import { readCampaign } from '../storage/read'
import { exportText } from '../transfer/export-text'

export function exportList(folder: string, what: Export, { json }: { json?: boolean }): void {
  const { text, problems } = exportText(folder, readCampaign(folder), what, json ? 'json' : 'csv')
  process.stdout.write(text)
  for (const problem of problems) console.error(problem)
}
