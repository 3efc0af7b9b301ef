import { basename } from 'node:path'
import { app } from 'electron'
import { withSubjects } from '../../app/campaign/records'
import { parse } from '../../app/input/parse'
import { Refusal } from '../../app/input/refusal'
import type { CheckedPayload } from '../../app/ipc'
import type { Pdf } from '../../app/ipc/print'
import { type Job, titleOf } from '../../app/printing/job'
import type { PrintOrder } from '../../app/printing/order'
import { type Paper, paperFor } from '../../app/sheets/choices'
import { missingInWords } from '../../app/sheets/layout/font-metrics'
import { systemOf } from '../../app/systems'
import type { Desktop } from '../desktop'
import { Printer } from '../pdf/printer'
import { saveFile } from '../save-file'
import type { OpenCampaigns } from '../storage/open-campaigns'

const PDF = { name: 'PDF', extensions: ['pdf'] }

export function servePrint(desktop: Desktop, campaigns: OpenCampaigns): void {
  const { ipc, dialogs, settings } = desktop
  const printer = new Printer()

  const jobFor = (order: PrintOrder, draft?: unknown): Job => {
    const { store } = campaigns
    const encounter = order.encounter === null ? null : store.encounter(order.encounter)
    const typed = draft ? [parse(systemOf(store.campaign.rules).schemas.vehicle, draft)] : []
    return { order, campaign: withSubjects(store.campaign, typed), encounter, folder: store.folder }
  }
  /** A preview holds only the first pages, so the rest may hold characters that the window has not named. */
  const make = async ({ order, named }: CheckedPayload<'print:make'>): Promise<Pdf | null> => {
    // Leaving a field for the button commits it, and that edit may still be on its way to the disk.
    await campaigns.store.queue.inTurn(() => {})
    const pdf = await printer.make(jobFor(order), (share) => ipc.push('print:progress', share))
    if (!pdf || pdf.missing.every((character) => named.includes(character))) return pdf
    const buttons = ['Go on', 'Cancel']
    const answer = await dialogs.tell(
      'warning',
      'Some characters cannot be printed',
      missingInWords(pdf.missing),
      buttons,
    )
    return answer === buttons[0] ? pdf : null
  }

  ipc.handle('paper:read', () => settings.get('paper') ?? paperFor(app.getSystemLocale()))
  ipc.handle('paper:set', (paper) => settings.set('paper', paper))
  ipc.handle('print:preview', ({ order, draft }) => printer.preview(jobFor(order, draft)))
  ipc.handle('recap:read', async (id) => {
    const { store } = campaigns
    const [{ recapOf }, { recapAsMarkdown }] = await Promise.all([
      import('../../app/printing/recap'),
      import('../../app/printing/recap-page'),
    ])
    const recap = await recapOf(store.campaign, id, store.encounter(id))
    return { recap, markdown: recapAsMarkdown(recap) }
  })
  ipc.handle('print:make', make)
  ipc.handle('print:cancel', () => printer.cancel())
  ipc.handle('print:send', (paper) => sendToPrinter(desktop, paper))
  ipc.handle('print:save', async (request) => {
    const path = await dialogs.chooseSavePath('Save PDF', titleOf(jobFor(request.order)), PDF)
    const pdf = path && (await make(request))
    if (!path || !pdf) return null
    await saveFile(path, pdf.bytes)
    return basename(path)
  })
}

/** Unscaled and with no margins of the printer's own, so that a card comes out at its size. */
function sendToPrinter({ windows }: Desktop, paper: Paper): Promise<boolean> {
  const options = { pageSize: paper === 'a4' ? 'A4' : 'Letter', margins: { marginType: 'none' } } as const
  return new Promise((resolve, reject) => {
    windows.get('gm')?.webContents.print(options, (printed, reason) => {
      if (printed || /cancel/i.test(reason)) resolve(printed)
      else reject(new Refusal(`Nothing was printed (${reason}). Check the printer, or save the PDF and print that.`))
    })
  })
}
