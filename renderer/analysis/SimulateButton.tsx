import { ChartColumn } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import type { Chase } from '../../app/encounter/chase'
import { Button } from '../components/Button'
import { useKeys } from '../components/useKeys'
import { SimulateDialog } from './SimulateOnDemand'

/** Away from the table. `chase` is null while the encounter cannot open. */
export function SimulateButton({ encounterId, chase }: { encounterId: string; chase: Chase | null }): ReactElement {
  const [open, setOpen] = useState(false)
  useKeys({ s: chase !== null && (() => setOpen(true)) })
  return (
    <>
      <Button icon={ChartColumn} shortcut="s" disabled={!chase} onClick={() => setOpen(true)}>
        Simulate
      </Button>
      {open && chase && <SimulateDialog encounterId={encounterId} chase={chase} onClose={() => setOpen(false)} />}
    </>
  )
}
