import type { Pdf } from '../../app/ipc/print'
import { type Job, narrowed } from '../../app/printing/job'
import { OneAtATime } from '../one-at-a-time'
import { Thread } from '../workers'

const PREVIEW_PAGES = 24

type PdfThread = Thread<Job, Pdf, number>

/** Makes PDFs off the main thread. Previews have a thread of their own, so a long job never holds them up. */
export class Printer {
  readonly #previews: PdfThread = new Thread('pdf', 'Making the preview')
  readonly #jobs: PdfThread = new Thread('pdf', 'Making the PDF')
  readonly #previewing = new OneAtATime()
  #latest: Job | undefined
  #running = new AbortController()

  /** Null if a later one was asked for while it waited: only the last is ever shown. */
  preview(job: Job): Promise<Pdf | null> {
    this.#latest = job
    const preview = { ...narrowed(job), mostPages: PREVIEW_PAGES }
    return this.#previewing.run(() => (this.#latest === job ? this.#previews.run(preview) : null))
  }

  /** Null if it is cancelled. */
  async make(job: Job, onProgress: (share: number) => void): Promise<Pdf | null> {
    const { signal } = this.#running
    try {
      return await this.#jobs.run(job, { signal, onProgress })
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
