import { useEffect, useRef } from 'react'
import { accountOf } from '../../app/encounter/accounts'
import { type Names, plainText } from '../../app/encounter/log'
import type { Play } from '../../app/encounter/play'
import type { System } from '../../app/encounter/system'
import { announce } from '../components/toast'

/** Tells screen readers the result of each step, and what follows it. */
export function useAnnouncement(system: System, { steps, cursor }: Play, names: Names, next?: string): void {
  const told = useRef(cursor)
  useEffect(() => {
    if (cursor === told.current) return
    const isUndone = cursor < told.current
    const step = steps[isUndone ? cursor : cursor - 1]
    told.current = cursor
    if (!step) return
    const { title, lines } = accountOf(system, step, names)
    const result = isUndone ? [`Taken back: ${title}`] : [title, ...lines.map(({ text }) => plainText(text))]
    announce([...result, ...(next ? [next] : [])].join('. '))
  })
}
