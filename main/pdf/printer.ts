import type { Pdf } from '../../app/ipc/print'
import { narrowed } from '../../app/sheets/job'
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
      this.#latest === commission ? this.#previews.run(asPreview(commission)) : null,
    )
    this.#previewing = made.catch(() => {})
    return made
  }

  /** Rehearses a preview if its thread is resting, so that the next real one is quick. */
  async warm(commission: Commission): Promise<void> {
    // Whatever is wrong with it, the real preview says.
    if (!this.#previews.isAwake) await this.#previews.run(asPreview(commission)).catch(() => {})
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

function asPreview({ folder, job }: Commission): Commission {
  return { folder, job: narrowed(job), mostPages: PREVIEW_PAGES }
}
