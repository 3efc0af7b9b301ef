import { EventEmitter } from 'node:events'
import { isDeepStrictEqual } from 'node:util'
import { firstGame, takenBy, withPlay } from '../../app/campaign/encounter'
import { checkEntry } from '../../app/campaign/holds'
import { gone } from '../../app/campaign/records'
import type { PlayView } from '../../app/campaign/view'
import { findById } from '../../app/encounter/chase'
import { type Action, act, type Game, resumeGame } from '../../app/encounter/play'
import { type Progress, progressBetween } from '../../app/encounter/progress'
import { orRefusal, Refusal } from '../../app/input/refusal'
import { systemOf } from '../../app/systems'
import { circumstances } from './circumstances'
import { stillOpen } from './encounters'
import { Unsaved } from './faults'
import type { Store } from './store'

export interface Acted {
  progress: Progress
  revision: number
  state: PlayView['state']
}

/** `changed` tells of every change on the table; `replaced`, of those that no answer to an action carries. */
export class PlaySession extends EventEmitter<{ changed: [PlayView | null]; replaced: [PlayView | null] }> {
  playView: PlayView | null = null
  /** The last that was handed out of each open encounter. */
  readonly #playViews = new Map<string, PlayView>()
  #revision = 0

  constructor(private readonly store: Store) {
    super()
    store.on('updated', () => this.#follow())
    store.on('reloaded', () => this.#follow())
  }

  open(id: string): Promise<PlayView> {
    return this.store.queue.inTurn(() => {
      const playView = this.#current(id)
      this.#show(playView)
      return playView
    })
  }

  leave(id: string): Promise<void> {
    return this.store.queue.inTurn(() => {
      if (this.playView?.id === id) this.#show(null)
    })
  }

  /** Null if the game has moved on from `revision`, so that a double click acts once. */
  async act(id: string, revision: number, action: Action): Promise<Acted | null> {
    let answered = false
    const change = async (): Promise<Acted | null> => {
      const acted = await this.#act(id, revision, action)
      if (answered && !acted) throw new Refusal('The chase has been played on elsewhere. Look at it, and act again.')
      if (answered && this.playView?.id === id) this.emit('replaced', this.playView)
      return acted
    }
    try {
      return await this.store.change(change)
    } catch (error) {
      answered = error instanceof Unsaved
      throw error
    }
  }

  async #act(id: string, revision: number, action: Action): Promise<Acted | null> {
    const { campaign, openEncounters, undoStack } = this.store
    const loaded = stillOpen(this.store, id)
    const before = this.#current(id)
    if (before.revision !== revision) return null
    const game = act(systemOf(campaign.rules), before.game, action, circumstances().thrower)
    const encounter = withPlay(campaign, loaded.encounter, game.play)
    if (encounter.play) {
      const held = new Set(loaded.listing.running?.holds)
      // Its first step may already have hurt those that it opened with.
      const openers = loaded.game ? [] : takenBy(encounter, game.play.opening)
      for (const { id: opener } of openers) held.add(opener)
      const newcomers = takenBy(encounter, game.chase).filter((subject) => !held.has(subject.id))
      checkEntry(campaign, openEncounters.listings, [...openers, ...newcomers])
    }
    await loaded.save(encounter, game)
    undoStack.forget(id)
    const state = encounter.play ? 'running' : 'prepared'
    const after: PlayView = { ...before, state, game, revision: ++this.#revision }
    this.#playViews.set(id, after)
    if (this.playView?.id === id) this.#show(after)
    return { progress: progressBetween(before.game.play, game.play), revision: after.revision, state }
  }

  #show(playView: PlayView | null): void {
    this.playView = playView
    this.emit('changed', playView)
  }

  /** The same object for as long as nothing in it has changed. */
  #current(id: string): PlayView {
    const { campaign, openEncounters } = this.store
    const loaded = openEncounters.open.get(id)
    if (!loaded) return this.#closed(id)
    const last = this.#playViews.get(id)
    const { name, notes } = loaded.encounter
    const game = loaded.game ?? sameOr(last?.game, firstGame(campaign, loaded.encounter))
    const state = loaded.game ? 'running' : 'prepared'
    if (last?.game === game && last.name === name && last.notes === notes) return last
    const revision = last?.game === game ? last.revision : ++this.#revision
    const playView: PlayView = { id, name, notes, state, game, revision }
    this.#playViews.set(id, playView)
    return playView
  }

  #closed(id: string): PlayView {
    const { name } = findById(this.store.campaign.closed, id) ?? gone('encounter')
    this.#playViews.delete(id)
    if (this.playView?.id === id && this.playView.state === 'closed' && this.playView.name === name)
      return this.playView
    const { notes, play } = this.store.encounter(id)
    return { id, name, notes, state: 'closed', game: resumeGame(play ?? gone('chase')), revision: ++this.#revision }
  }

  #follow(): void {
    if (!this.playView) return
    const { id } = this.playView
    const current = orRefusal(() => this.#current(id))
    const playView = current instanceof Refusal ? null : current
    if (playView === this.playView) return
    this.#show(playView)
    this.emit('replaced', playView)
  }
}

function sameOr(last: Game | undefined, game: Game): Game {
  return last && isDeepStrictEqual(last, game) ? last : game
}
