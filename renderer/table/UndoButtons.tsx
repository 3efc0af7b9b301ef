import { Redo2, Undo2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { accountOf } from '../../app/encounter/accounts'
import type { Names } from '../../app/encounter/log'
import { type Play, startOfAction } from '../../app/encounter/play'
import { Button, useKeys, useMenu } from '../components'
import { useTable } from './context'

/** The chase's own undo and redo, each saying which step it means. */
export function UndoButtons({ play: { steps, cursor, pause }, names }: { play: Play; names: Names }): ReactElement {
  const { system, act } = useTable()
  function titleOf(first: number): string | undefined {
    const step = steps[first]
    if (!step) return undefined
    const { title } = accountOf(system, step, names)
    return steps[first + 1]?.joined ? `${title}, and what followed` : title
  }
  const undoes = pause ? 'this action' : cursor > 0 ? titleOf(startOfAction({ steps, cursor })) : undefined
  const redoes = titleOf(cursor)
  const undo = undoes === undefined ? undefined : (): unknown => act({ type: 'undo' })
  const redo = redoes === undefined ? undefined : (): unknown => act({ type: 'redo' })

  useMenu('undo', undo)
  useMenu('redo', redo)
  useKeys({ 'Mod+Z': undo, 'Mod+Shift+Z': redo, 'Mod+Y': redo })

  return (
    <>
      <Button
        variant="filled"
        className="table-undo"
        icon={Undo2}
        shortcut="Mod+Z"
        title={undoes && `Undo: ${undoes}`}
        disabled={!undo}
        data-repeats
        onClick={undo}
      >
        <span className="clip">{undoes ? `Undo: ${undoes}` : 'Undo'}</span>
      </Button>
      <Button
        variant="filled"
        icon={Redo2}
        aria-label={redoes ? `Redo: ${redoes}` : 'Redo'}
        disabled={!redo}
        data-repeats
        onClick={redo}
      />
    </>
  )
}
