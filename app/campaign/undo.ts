import { type Delta, isEmpty } from './delta'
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

const MOST_UNDOS = 500

/** Undo of what is done away from the table. It lasts until the campaign is closed. */
export class UndoStack {
  undos: Reversal[] = []
  redos: Reversal[] = []

  /** What takes back this spell of typing, if it made the last change. A field is saved at each pause. */
  reversalOf(typing: string | undefined): Reversal | undefined {
    const last = this.undos.at(-1)
    return typing !== undefined && typing === last?.typing ? last : undefined
  }

  /** A spell of typing is undone as a whole, so its reversal takes the place of the one from its last pause. */
  record(reversal: Reversal): void {
    const earlier = this.reversalOf(reversal.typing)
    const isIdle = !reversal.encounter && isEmpty(reversal.delta)
    if (isIdle && !earlier) return
    const kept = earlier ? this.undos.slice(0, -1) : this.undos.slice(1 - MOST_UNDOS)
    this.undos = isIdle ? kept : [...kept, earlier?.encounter ? earlier : reversal]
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
