import type { Trouble } from '../../app/campaign/view'
import { Refusal } from '../../app/input/refusal'
import { logError } from '../log'
import { OneAtATime } from '../one-at-a-time'
import { Unsaved } from './faults'

/** Takes a campaign's changes one at a time. One that cannot be saved waits, and no other is taken while it does. */
export class WriteQueue {
  readonly #turns = new OneAtATime()
  #waiting: (() => Promise<unknown>) | null = null
  #fault: Unsaved | null = null

  /** `onTrouble` is called whenever `trouble` may have changed. */
  constructor(private readonly onTrouble: () => void) {}

  get trouble(): Trouble | null {
    return this.#fault && { kind: this.#fault.kind, message: this.#fault.message, isWaiting: this.#waiting !== null }
  }

  /** Runs work that must see no change half made. */
  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#turns.run(work)
  }

  change<T>(change: () => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      if (this.#waiting) throw new Refusal('That was not done, because an earlier change is still waiting to be saved.')
      try {
        const result = await change()
        if (this.#fault) this.report(null)
        return result
      } catch (error) {
        if (error instanceof Unsaved) {
          this.#waiting = change
          this.report(error)
        }
        throw error
      }
    })
  }

  /** Does `first`, and then makes the change that is waiting. */
  retry(first: () => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      let dropped: Unsaved | null = null
      try {
        await first()
        await this.#waiting?.()
      } catch (error) {
        if (error instanceof Unsaved) {
          this.report(error)
          throw error
        }
        if (!(error instanceof Refusal)) logError('Saving a change that was waiting', error)
        const why = error instanceof Refusal ? error.message : ''
        dropped = new Unsaved('dropped', `The change that was waiting no longer fits, so it was not made. ${why}`)
      }
      this.#waiting = null
      this.report(dropped)
    })
  }

  giveUp(): Promise<void> {
    return this.inTurn(() => {
      this.#waiting = null
      this.report(this.#fault?.kind === 'changed' ? this.#fault : null)
    })
  }

  report(fault: Unsaved | null): void {
    this.#fault = fault
    this.onTrouble()
  }
}
