import { type Game, type Play, seek } from './play'
import type { Step } from './step'

/** What an action changed in a play: all that a window needs to follow it. */
export interface Progress extends Pick<Play, 'cursor' | 'pause' | 'rollers'> {
  /** How many steps from the start are as they were. */
  kept: number
  added: Step[]
}

export function progressBetween(before: Play, after: Play): Progress {
  let kept = Math.min(before.steps.length, after.steps.length)
  while (kept > 0 && before.steps[kept - 1] !== after.steps[kept - 1]) kept--
  return { kept, added: after.steps.slice(kept), cursor: after.cursor, pause: after.pause, rollers: after.rollers }
}

export function withProgress(game: Game, { kept, added, cursor, pause, rollers }: Progress): Game {
  const { play, chase } = seek(game, Math.min(game.play.cursor, kept))
  const steps = kept === play.steps.length && added.length === 0 ? play.steps : [...play.steps.slice(0, kept), ...added]
  return seek({ play: { ...play, steps, pause, rollers }, chase }, cursor)
}
