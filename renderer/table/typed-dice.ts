import { useEffect, useEffectEvent, useState } from 'react'
import type { Pause } from '../../app/encounter/pause'
import { holdDraft } from '../components'
import { useTable } from './context'

const PAUSE_MS = 400

/** The text of a prompt's fields, which is saved whenever the typing rests and before quitting. */
export function useTypedDice(pause: Pause): [typed: string[], type: (row: number, text: string) => void] {
  const { act } = useTable()
  const [typed, setTyped] = useState(pause.typed ?? [])
  const isSaved = typed.join('\n') === (pause.typed ?? []).join('\n')
  const save = useEffectEvent(() => isSaved || act({ type: 'keepTyped', asked: pause.answers.length, typed }))
  useEffect(() => holdDraft(() => save()), [])
  useEffect(() => {
    if (typed.length === 0) return
    const timer = setTimeout(() => save(), PAUSE_MS)
    return () => clearTimeout(timer)
  }, [typed])
  return [
    typed,
    (row, text) => setTyped((now) => Array.from(Object.assign([...now], { [row]: text }), (one) => one ?? '')),
  ]
}
