import type { Pdf } from '../../app/ipc/print'
import { Thread } from '../workers'
import type { Commission } from './commission'

const PREVIEW_PAGES = 24
const IDLE_MS = 60_000

type PdfThread = Thread<Commission, Pdf, number>

/** Makes PDFs off the main thread. Previews have a thread of their own, so a long job never holds them up. */
export class Printer {
  readonly #previews: PdfThread = new Thread('pdf', 'Making the preview', IDLE_MS)
  readonly #jobs: PdfThread = new Thread('pdf', 'Making the PDF')
  #previewing: Promise<unknown> = Promise.resolve()
  #latest: Commission | undefined
  #running = new AbortController()

  /** Null if a later one was asked for while it waited: only the last is ever shown. */
  preview(commission: Commission): Promise<Pdf | null> {
    this.#latest = commission
    const made = this.#previewing.then(() =>
      this.#latest === commission ? this.#previews.run({ ...commission, mostPages: PREVIEW_PAGES }) : null,
    )
    this.#previewing = made.catch(() => {})
    return made
  }

  /** Null if it is cancelled. */
  async make(commission: Commission, onProgress: (share: number) => void): Promise<Pdf | null> {
    const { signal } = this.#running
    try {
      return await this.#jobs.run(commission, { signal, onProgress })
    } catch (error) {
      if (signal.aborted) return null
      throw error
    } finally {
      this.#jobs.rest()
    }
  }

  cancel(): void {
    this.#running.abort()
    this.#running = new AbortController()
  }
}
