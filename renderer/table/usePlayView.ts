import { useCallback, useEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import type { PlayView } from '../../app/campaign/view'
import type { Action } from '../../app/encounter/play'
import { withProgress } from '../../app/encounter/progress'
import { call, onPush } from '../bridge'
import { acting, toastProblem } from '../components'

interface OpenPlayView {
  playView: PlayView | null
  /** Why there is none to show. */
  problem: string | null
  act(action: Action): Promise<boolean>
}

/** The encounter on the table, which changes only once the main process has an action on disk. */
export function usePlayView(id: string): OpenPlayView {
  const [playView, setPlayView] = useState<PlayView | null>(null)
  const [problem, setProblem] = useState<string | null>(null)
  const latest = useRef<PlayView | null>(null)
  const last = useRef<{ action: string; done: Promise<boolean> } | null>(null)

  useEffect(() => {
    function show(next: PlayView | null): void {
      latest.current = next
      setPlayView(next)
      setProblem(next ? null : 'This encounter is no longer in the campaign.')
    }
    call('encounter:open', id).then(show, (error: Error) => setProblem(error.message))
    const stopListening = onPush('encounter:replaced', show)
    return () => {
      stopListening()
      call('encounter:leave', id).catch(toastProblem)
    }
  }, [id])

  const act = useCallback(
    (action: Action): Promise<boolean> => {
      async function send(): Promise<boolean> {
        const before = latest.current
        const answer = before && (await acting(call('encounter:act', { id, revision: before.revision, action })))
        if (!answer) return false
        const game = withProgress(before.game, answer.progress)
        latest.current = { ...before, game, revision: answer.revision, state: answer.state }
        // The next key must find the next turn's controls.
        flushSync(() => setPlayView(latest.current))
        return true
      }
      const json = JSON.stringify(action)
      // The same action again before the first is shown is a double press. Only undo and redo are meant to repeat.
      if (last.current?.action === json && action.type !== 'undo' && action.type !== 'redo')
        return Promise.resolve(false)
      const done = (last.current?.done ?? Promise.resolve())
        .then(send)
        .catch((error: unknown) => {
          toastProblem(error)
          return false
        })
        .finally(() => {
          if (last.current?.done === done) last.current = null
        })
      last.current = { action: json, done }
      return done
    },
    [id],
  )

  return { playView, problem, act }
}
