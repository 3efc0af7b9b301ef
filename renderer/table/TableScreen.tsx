import { useSystem } from '../campaign/store'
import { useBoard } from '../campaign/system-parts'
import './Table.css'
import type { ReactElement } from 'react'
import { Button } from '../components/Button'
import { Empty } from '../components/Empty'
import { go, useRoute } from '../frame/route'
import { LiveTable } from './LiveTable'
import { Replay } from './Replay'
import { useSitting } from './useSitting'

export function TableScreen(): ReactElement | null {
  const { id } = useRoute('table')
  return id === undefined ? null : <SeatedTable key={id} id={id} />
}

function SeatedTable({ id }: { id: string }): ReactElement | null {
  const { readOnly } = useRoute('table')
  const { sitting, problem, act } = useSitting(id)
  const system = useSystem()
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
  if (!sitting || !board) return null
  const shared = { system, board, sitting }
  return readOnly || sitting.state === 'closed' ? <Replay {...shared} /> : <LiveTable {...shared} act={act} />
}
