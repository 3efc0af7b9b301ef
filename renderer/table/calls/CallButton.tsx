import type { ReactElement, ReactNode } from 'react'
import type { Command } from '../../../app/encounter/context'
import { refusalOf } from '../../../app/encounter/step'
import { Button } from '../../components/Button'
import { useTable } from '../context'
import { SINGLE_CLICKS } from '../focus'

/** Makes one call. While that is not allowed the button is greyed, and pressing it says why. */
export function CallButton<K extends Command>(props: { command: K; children: ReactNode }): ReactElement {
  const { command, children } = props
  const { system, chase, attempt } = useTable()
  const refusal = refusalOf(system, chase, command)
  return (
    <Button
      aria-disabled={refusal !== null}
      title={refusal ?? undefined}
      {...SINGLE_CLICKS}
      onClick={() => attempt(command)}
    >
      {children}
    </Button>
  )
}
