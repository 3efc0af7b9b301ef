import type { Delta } from './delta'
import type { Preparation } from './encounter'

/** The old values that take back one change. */
export interface Reversal {
  label: string
  delta: Delta
  /** Those of an encounter's own file. */
  encounter?: { id: string; values: Partial<Preparation> }
}

const DEPTH = 500

/** Undo of what is done away from the table. It lasts until the campaign is closed. */
export class UndoStack {
  undos: Reversal[] = []
  redos: Reversal[] = []

  record(reversal: Reversal): void {
    this.undos = [...this.undos.slice(1 - DEPTH), reversal]
    this.redos = []
  }

  /** The last undo or redo has been carried out, and `reversal` would take that back. */
  turn(direction: 'undo' | 'redo', reversal: Reversal): void {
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
