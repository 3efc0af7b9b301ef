import type { ReactElement } from 'react'
import type { RecordList } from '../../app/campaign/edits'
import { edit } from '../campaign/edit'
import { Button, DetailPane, Empty } from '../components'

interface DeletedProps {
  list: RecordList
  record: { id: string; name: string }
  onRestored: () => void
}

/** The page of a deleted record. */
export function Deleted({ list, record: { id, name }, onRestored }: DeletedProps): ReactElement {
  async function restore(): Promise<void> {
    if (await edit({ type: 'restore', list, id }, `Brought back ${name}`)) onRestored()
  }
  return (
    <DetailPane>
      <Empty
        title={`${name} has been deleted`}
        actions={
          <Button variant="primary" onClick={restore}>
            Bring back
          </Button>
        }
      >
        Nothing is lost: a deleted record can be brought back at any time.
      </Empty>
    </DetailPane>
  )
}
