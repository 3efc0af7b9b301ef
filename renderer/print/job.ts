import { create } from 'zustand'
import type { PrintOrder } from '../../app/printing/order'
import { count } from '../../app/text/words'
import { call, onPush } from '../bridge'
import { commitDrafts, toast, toastProblem } from '../components'

interface Running {
  doing: string
  /** Undefined until the first word of progress. */
  share?: number
  stop: AbortController
}

/** The one job under way. It goes on when its screen is left. */
export const useJob = create<{ running?: Running }>(() => ({}))

function update(news: Partial<Running>): void {
  useJob.setState(({ running }) => ({ running: running && { ...running, ...news } }))
}

async function run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  if (useJob.getState().running) return
  const stop = new AbortController()
  useJob.setState({ running: { doing: 'Making the PDF', stop } })
  const stopListening = onPush('print:progress', (share) => update({ share }))
  try {
    await commitDrafts()
    await work(stop.signal)
  } catch (error) {
    toastProblem(error)
  } finally {
    stopListening()
    useJob.setState({ running: undefined })
  }
}

export function cancelJob(): void {
  useJob.getState().running?.stop.abort()
  void call('print:cancel')
  toast('Cancelled.')
}

/** `named` are the missing characters that the user has been shown. */
export function savePdf(order: PrintOrder, named: string[]): Promise<void> {
  return run(async () => {
    const name = await call('print:save', { order, named })
    if (name) toast(`Saved “${name}”.`)
  })
}

export function printPdf(order: PrintOrder, named: string[]): Promise<void> {
  return run(async (signal) => {
    const [pdf, { spool }] = await Promise.all([call('print:make', { order, named }), import('./spool')])
    if (!pdf) return
    update({ doing: 'Preparing the pages', share: 0 })
    const printed = await spool(pdf, order.paper, signal, (share) => update({ share }))
    if (printed) toast(`Sent ${count(pdf.pages, 'page')} to the printer.`)
  })
}
