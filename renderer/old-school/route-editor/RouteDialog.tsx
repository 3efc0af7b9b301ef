import { Undo2 } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { commandFor, type RouteChange } from '../../../app/old-school/route/route'
import type { Chase } from '../../../app/old-school/schema'
import { Button, Dialog, isPressed, isTyping } from '../../components'
import { useTable } from '../../table/context'
import { RouteEditor } from './RouteEditor'

/** The route editor during a chase. Nothing reaches the table or the players until it is applied, as one step. */
export function RouteDialog({ chase, onClose }: { chase: Chase; onClose(): void }): ReactElement {
  const { attempt } = useTable()
  const [changes, setChanges] = useState<RouteChange[]>([])
  const draft: Chase = Object.assign({}, chase, ...changes)
  const undo = (): void => setChanges((all) => all.slice(0, -1))
  async function apply(): Promise<void> {
    const command = commandFor(chase, draft)
    if (!command || (await attempt(command))) onClose()
  }
  return (
    <Dialog
      title="Change the route"
      size="full"
      onClose={onClose}
      onSubmit={apply}
      verb="Apply"
      actions={
        <>
          <p className="small muted">The players see nothing of this until you apply it.</p>
          <Button icon={Undo2} className="push" disabled={changes.length === 0} onClick={undo}>
            Undo
          </Button>
        </>
      }
    >
      <fieldset
        onKeyDown={(event) => {
          if (isPressed('Mod+Z', event.nativeEvent) && !isTyping(event.target)) undo()
        }}
      >
        <RouteEditor chase={draft} onChange={(change) => setChanges((all) => [...all, change])} />
      </fieldset>
    </Dialog>
  )
}
