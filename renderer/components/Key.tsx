import './Key.css'
import type { ReactElement } from 'react'
import { keyLabel } from './shortcut'

/** A key cap. `shortcut` is written as `useKeys` takes it: "d", "Enter", "Mod+Z". */
export function Key({ shortcut, decorative }: { shortcut: string; decorative?: boolean }): ReactElement {
  return (
    <kbd className="key" aria-hidden={decorative}>
      {keyLabel(shortcut)}
    </kbd>
  )
}
