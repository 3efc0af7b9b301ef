import { useEffect, useRef } from 'react'
import { accountOf } from '../../app/encounter/accounts'
import { briefOf } from '../../app/encounter/folds'
import { type Names, plainText } from '../../app/encounter/log'
import { type Game, startOfAction } from '../../app/encounter/play'
import type { System } from '../../app/encounter/system'
import { announce } from '../components'

/** Tells screen readers the result of each step, and what follows it. */
export function useAnnouncement(
  system: System,
  { play: { steps, cursor }, chase }: Game,
  names: Names,
  next?: string,
): void {
  const told = useRef(cursor)
  useEffect(() => {
    if (cursor === told.current) return
    const isUndone = cursor < told.current
    const step = steps[isUndone ? cursor : cursor - 1]
    told.current = cursor
    if (!step) return
    const { title, lines } = accountOf(system, step, names)
    const done = step.joined
      ? briefOf(system, chase, steps.slice(startOfAction({ steps, cursor }), cursor))
      : [title, ...lines.map(({ text }) => plainText(text))]
    const result = isUndone ? [`Taken back: ${title}`] : done
    announce([...result, ...(next ? [next] : [])].join('. '))
  })
}
