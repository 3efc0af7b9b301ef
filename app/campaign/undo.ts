import type { Delta } from './delta'
import type { Preparation } from './encounter'

/** The old values that take back one change. */
export interface Reversal {
  label: string
  delta: Delta
  /** Those of an encounter's own file. */
  encounter?: { id: string; values: Partial<Preparation> }
  /** The spell of typing that made the change. */
  typing?: string
}

const DEPTH = 500

/** Undo of what is done away from the table. It lasts until the campaign is closed. */
export class UndoStack {
  undos: Reversal[] = []
  redos: Reversal[] = []

  /** Text is saved at each pause and undone as a whole, which the first reversal of the spell does. */
  record(reversal: Reversal): void {
    const last = this.undos.at(-1)
    const goesOn = reversal.typing !== undefined && reversal.typing === last?.typing
    if (!goesOn) this.undos = [...this.undos.slice(1 - DEPTH), reversal]
    this.redos = []
  }

  /** The last undo or redo has been carried out, and `reversal` would take that back. */
  undoOrRedo(direction: 'undo' | 'redo', reversal: Reversal): void {
    const [from, to] = direction === 'undo' ? [this.undos, this.redos] : [this.redos, this.undos]
    from.pop()
    to.push(reversal)
  }

  /** Once an encounter has been played on, an old closing or deletion of it must not come back. */
  forget(encounterId: string): void {
    const concerns = ({ delta: { lists } }: Reversal): boolean =>
      [lists.closed, lists.deletedEncounters].some(
        (list) => list?.drop.includes(encounterId) || list?.put.some(({ id }) => id === encounterId),
      )
    this.undos = this.undos.slice(this.undos.findLastIndex(concerns) + 1)
    this.redos = this.redos.slice(this.redos.findLastIndex(concerns) + 1)
  }
}
