import { ChartColumn } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import type { Chase } from '../../app/encounter/chase'
import { Button, lazyNamed, useKeys } from '../components'

export const SimulateDialog = lazyNamed('SimulateDialog', () => import('./SimulateDialog'))

interface SimulateButtonProps {
  encounterId: string
  /** Null while the encounter cannot open. */
  chase: Chase | null
  /** Beside a forecast, it is only the way to its details. */
  link?: boolean
}

export function SimulateButton({ encounterId, chase, link }: SimulateButtonProps): ReactElement {
  const [open, setOpen] = useState(false)
  useKeys({ s: chase !== null && (() => setOpen(true)) })
  return (
    <>
      <Button
        {...(link ? { variant: 'link' } : { icon: ChartColumn })}
        shortcut="s"
        disabled={!chase}
        onClick={() => setOpen(true)}
      >
        {link ? 'More' : 'Simulate'}
      </Button>
      {open && chase && <SimulateDialog encounterId={encounterId} chase={chase} onClose={() => setOpen(false)} />}
    </>
  )
}
