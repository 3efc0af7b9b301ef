import './Transfers.css'
import { type ReactElement, useEffect } from 'react'
import { useView } from '../campaign/store'
import { lazyNamed, useMenu } from '../components'
import { SharedDialog } from './SharedDialog'
import { SourceDialog } from './SourceDialog'
import { closeTransfer, openExport, openImport, useTransfer } from './transfer'
import { useIncoming } from './useIncoming'

const ImportDialog = lazyNamed('ImportDialog', () => import('./ImportDialog'))
const ExportDialog = lazyNamed('ExportDialog', () => import('./ExportDialog'))

/** Import and export, for as long as a campaign is open. */
export function Transfers(): ReactElement {
  const { stage } = useTransfer()
  const hovering = useIncoming()
  useMenu('import', stage.at === 'closed' && openImport)
  useMenu('export', stage.at === 'closed' && openExport)
  // An import belongs to the campaign that it was planned for.
  const folder = useView((view) => view.folder)
  useEffect(() => (folder ? closeTransfer : undefined), [folder])
  return (
    <>
      {hovering && stage.at === 'closed' && (
        <div className="transfers-drop">
          <p>Drop to preview the import</p>
        </div>
      )}
      {stage.at === 'source' && <SourceDialog problem={stage.problem} hovering={hovering} />}
      {stage.at === 'reading' && <SourceDialog reading />}
      {stage.at === 'preview' && <ImportDialog key={stage.opened.encoding} opened={stage.opened} />}
      {stage.at === 'shared' && <SharedDialog file={stage.file} />}
      {stage.at === 'export' && <ExportDialog />}
    </>
  )
}
