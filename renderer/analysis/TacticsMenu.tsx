import { type ReactElement, useState } from 'react'
import { Menu, oncePerPress, useKeys } from '../components'
import { useTable } from '../table/context'
import { SimulateDialog } from './SimulateButton'
import { toggleOdds, useShowsOdds } from './useOutlook'

/** At the table: a turn by tactics, a simulation from here, and whether the odds are shown. */
export function TacticsMenu({ encounterId, idle }: { encounterId: string; idle: boolean }): ReactElement {
  const { chase, playOn } = useTable()
  const playTurn = (): unknown => playOn('turn')
  const shown = useShowsOdds((odds) => odds.shown)
  const [simulating, setSimulating] = useState(false)
  const simulate = (): void => setSimulating(true)
  useKeys({ z: idle && oncePerPress(playTurn), s: simulate, '%': toggleOdds })
  return (
    <>
      <Menu
        variant="filled"
        label="Tactics"
        items={[
          { label: 'Play this turn by tactics', shortcut: 'z', disabled: !idle, onSelect: playTurn },
          { label: 'Choose tactics and simulate…', shortcut: 's', onSelect: simulate },
          { label: shown ? 'Hide the odds' : 'Show the odds', shortcut: '%', separated: true, onSelect: toggleOdds },
        ]}
      />
      {simulating && <SimulateDialog encounterId={encounterId} chase={chase} onClose={() => setSimulating(false)} />}
    </>
  )
}
