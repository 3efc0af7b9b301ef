import { create } from 'zustand'
import { checkFileSize, LIMITS } from '../../app/input/limits'
import { type ImportSource, isExportedCampaign, type OpenedImport, type SharedFile } from '../../app/ipc/transfer'
import { call } from '../bridge'
import { attempt } from '../campaign/edit'
import { commitDrafts, toast } from '../components'

type Stage =
  | { at: 'closed' | 'export' | 'reading' }
  | { at: 'source'; problem?: string }
  | { at: 'preview'; opened: OpenedImport }
  | { at: 'shared'; file: SharedFile }

export const useTransfer = create<{ stage: Stage }>(() => ({ stage: { at: 'closed' } }))

function show(stage: Stage): void {
  useTransfer.setState({ stage })
}

export function openImport(): void {
  show({ at: 'source' })
}

export function openExport(): void {
  show({ at: 'export' })
}

export function closeTransfer(): void {
  show({ at: 'closed' })
  void call('import:close')
}

/** Reads a file or pasted cells, and shows the preview or else why not. */
export async function importFrom(source: ImportSource | File): Promise<void> {
  const reading: Stage = { at: 'reading' }
  show(reading)
  const next = await stageAfter(source)
  if (useTransfer.getState().stage === reading) show(next)
}

/** Reads the previewed file again in another encoding. */
export function decodeAs(encoding: string): Promise<boolean> {
  return attempt(async () => show({ at: 'preview', opened: await call('import:decode', encoding) }))
}

async function stageAfter(source: ImportSource | File): Promise<Stage> {
  try {
    await commitDrafts()
    const opened = await call('import:open', source instanceof File ? await dropped(source) : source)
    if (!opened) return { at: 'source' }
    return 'holds' in opened ? { at: 'shared', file: opened } : { at: 'preview', opened }
  } catch (error) {
    return { at: 'source', problem: error instanceof Error ? error.message : String(error) }
  }
}

async function dropped(file: File): Promise<ImportSource> {
  checkFileSize(file.name, file.size, isExportedCampaign(file.name) ? LIMITS.campaignBytes : LIMITS.fileBytes)
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`“${file.name}” cannot be read; it may be a folder.`)
  })
  return { from: 'dropped-file', name: file.name, bytes: new Uint8Array(bytes) }
}

/** Runs an export, and says how it went. Answers whether a file was written. */
export async function exporting(write: () => Promise<string | null>): Promise<boolean> {
  let written = false
  await commitDrafts()
  await attempt(async () => {
    const sentence = await write()
    written = sentence !== null
    if (sentence) toast(sentence)
  })
  return written
}

export function exportVehicle(id: string): Promise<boolean> {
  return exporting(() => call('export:vehicle', id))
}

export function exportCampaign(): Promise<boolean> {
  return exporting(() => call('campaign:export').then((file) => file && `Exported to ${file}`))
}
