import './PrintButtons.css'
import type { ReactElement } from 'react'
import type { PrintOrder } from '../../app/printing/order'
import { missingInWords } from '../../app/sheets/layout/font-metrics'
import { Button, useMenu } from '../components'
import { cancelJob, printPdf, savePdf, useJob } from './job'

interface PrintButtonsProps {
  /** Null while there is nothing to print. */
  order: PrintOrder | null
  /** The characters that the preview found no font for. */
  missing: string[]
  label: string
  /** Where printing is not the main thing to do. */
  isQuiet?: boolean
}

/** Print and save, under any warning or progress. */
export function PrintButtons({ order, missing, label, isQuiet }: PrintButtonsProps): ReactElement {
  const running = useJob((job) => job.running)
  const print = order ? () => printPdf(order, missing) : undefined
  useMenu('print', print)
  // The buttons keep the focus while a job runs, so they are never disabled by one.
  const state = { disabled: !order, 'aria-disabled': running !== undefined }
  return (
    <div className="print-buttons">
      {missing.length > 0 && (
        <p role="alert" className="small tone-harm">
          {missingInWords(missing)}
        </p>
      )}
      {running && (
        <div className="print-progress">
          <label className="small">
            {running.doing}
            <progress value={running.share} />
          </label>
          <Button onClick={cancelJob}>Cancel</Button>
        </div>
      )}
      <div className="row">
        <Button variant={isQuiet ? undefined : 'primary'} shortcut="Mod+P" onClick={print} {...state}>
          {label}
        </Button>
        <Button onClick={() => order && savePdf(order, missing)} {...state}>
          Save PDF
        </Button>
      </div>
    </div>
  )
}
