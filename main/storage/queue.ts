import type { Trouble } from '../../app/campaign/view'
import { Refusal } from '../../app/input/refusal'
import { logError } from '../log'
import { OneAtATime } from '../one-at-a-time'
import { Unsaved } from './faults'

interface Waiting {
  change: () => Promise<unknown>
  /** Of the changes that wait under one key, only the last is kept. */
  key: string | undefined
}

/** Takes a campaign's changes one at a time, and keeps those that could not be saved until they can. */
export class WriteQueue {
  readonly #turns = new OneAtATime()
  #waiting: Waiting[] = []
  #fault: Unsaved | null = null

  /** `onTrouble` is called whenever `trouble` may have changed. */
  constructor(private readonly onTrouble: () => void) {}

  get trouble(): Trouble | null {
    return this.#fault && { kind: this.#fault.kind, message: this.#fault.message, waiting: this.#waiting.length }
  }

  /** Runs work that must see no change half made. */
  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#turns.run(work)
  }

  /** Those that are waiting go first, so that an older change never lands on a newer one. */
  change<T>(change: () => Promise<T>, key?: string): Promise<T> {
    return this.inTurn(async () => {
      if (key) this.#waiting = this.#waiting.filter((other) => other.key !== key)
      try {
        await this.#catchUp()
        return await change()
      } catch (error) {
        if (error instanceof Unsaved) {
          this.#waiting.push({ change, key })
          this.report(error)
        }
        throw error
      }
    })
  }

  retry(first?: () => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      try {
        await first?.()
        await this.#catchUp()
      } catch (error) {
        if (error instanceof Unsaved) this.report(error)
        throw error
      }
    })
  }

  giveUp(): Promise<void> {
    return this.inTurn(() => {
      this.#waiting = []
      this.report(this.#fault?.kind === 'changed' ? this.#fault : null)
    })
  }

  report(fault: Unsaved | null): void {
    this.#fault = fault
    this.onTrouble()
  }

  async #catchUp(): Promise<void> {
    if (this.#fault?.kind === 'changed') throw this.#fault
    if (!this.#fault && this.#waiting.length === 0) return
    let misfit: Unsaved | null = null
    for (const { change } of [...this.#waiting]) {
      try {
        await change()
      } catch (error) {
        if (error instanceof Unsaved) throw error
        const why = error instanceof Refusal ? error.message : ''
        if (!why) logError('Saving a change that was waiting', error)
        misfit = new Unsaved('failed', `A change that was waiting no longer fits, and has been dropped. ${why}`)
      }
      this.#waiting.shift()
    }
    this.report(misfit)
  }
}
