import { useSystem } from '../campaign/store'
import { useBoard } from '../campaign/system-parts'
import './Table.css'
import { type ReactElement, useEffect } from 'react'
import { Button, dismissToast, Empty } from '../components'
import { go, useRoute } from '../frame/route'
import { LiveTable } from './LiveTable'
import { Replay } from './Replay'
import { usePlayView } from './usePlayView'

export function TableScreen(): ReactElement | null {
  const { id } = useRoute('table')
  return id === undefined ? null : <OpenTable key={id} id={id} />
}

function OpenTable({ id }: { id: string }): ReactElement | null {
  const { readOnly } = useRoute('table')
  const { playView, problem, act } = usePlayView(id)
  const system = useSystem()
  // A message from another screen would cover the main button, and its Undo would not mean the chase.
  useEffect(dismissToast, [])
  const board = useBoard()

  if (problem) {
    return (
      <Empty
        title="This chase cannot be opened"
        actions={<Button onClick={() => go('encounters')}>Back to Encounters</Button>}
      >
        {problem}
      </Empty>
    )
  }
  if (!playView || !board) return null
  const shared = { system, board, playView }
  return readOnly || playView.state === 'closed' ? <Replay {...shared} /> : <LiveTable {...shared} act={act} />
}
