import './Table.css'
import { type ReactElement, useEffect, useState } from 'react'
import { systemOf } from '../../app/systems'
import { useCampaign } from '../campaign/store'
import { Button } from '../components/Button'
import { Empty } from '../components/Empty'
import { go, useRoute } from '../frame/route'
import { VIEWS } from '../systems'
import type { Board } from './board'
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
  const rules = useCampaign((campaign) => campaign.rules)
  const [board, setBoard] = useState<Board>()
  useEffect(() => void VIEWS[rules].loadBoard().then((loaded) => setBoard(loaded.board)), [rules])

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
  const shared = { system: systemOf(rules), board, sitting }
  return readOnly || sitting.state === 'closed' ? <Replay {...shared} /> : <LiveTable {...shared} act={act} />
}
