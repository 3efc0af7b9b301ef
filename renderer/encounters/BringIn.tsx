import type { ReactElement } from 'react'
import { bringingIn } from '../../app/campaign/planning/arrivals'
import { currentView } from '../campaign/store'
import { useTable } from '../table/context'
import { AddToCast } from './AddToCast'

/** The game master brings someone into a chase that is under way. */
export function BringIn({ encounterId, onClose }: { encounterId: string; onClose(): void }): ReactElement {
  const { chase, attempt } = useTable()
  return (
    <AddToCast
      title="Bring in"
      verb="Bring in"
      encounterId={encounterId}
      chase={chase}
      onAdd={(arrivals) => attempt(bringingIn(currentView().campaign, arrivals, () => crypto.randomUUID()))}
      onClose={onClose}
    />
  )
}
