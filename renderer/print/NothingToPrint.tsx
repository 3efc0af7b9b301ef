import type { ReactElement } from 'react'
import { isOfClosedEncounter, isOfEncounter } from '../../app/sheets/choices'
import { Button, Empty } from '../components'
import { go } from '../frame/route'
import type { Ordering } from './useOrder'

/** What to do when the chosen layout has nothing to go on. */
export function NothingToPrint({ choices: { layout }, choose, vehicles }: Ordering): ReactElement {
  if (isOfEncounter(layout)) {
    const isClosed = isOfClosedEncounter(layout)
    return (
      <Empty
        title={isClosed ? 'No chase has ended yet' : 'No encounter is prepared'}
        actions={<Button onClick={() => go('encounters')}>Go to Encounters</Button>}
      >
        {isClosed
          ? 'End a chase, and its recap and report will be here.'
          : 'Prepare one, and print all that it needs here.'}
      </Empty>
    )
  }
  if (layout === 'cards')
    return <Empty title="No card is chosen">Include the rule cards, or tick a vehicle or person.</Empty>
  const isBare = vehicles.length === 0
  return (
    <Empty
      title={isBare ? 'The garage is empty' : 'No vehicle is chosen'}
      actions={<Button onClick={() => choose({ marking: 'blank' })}>Show a blank sheet</Button>}
    >
      {isBare ? 'Add a vehicle in the Garage' : 'Tick a vehicle'}, or print a blank sheet to fill in.
    </Empty>
  )
}
