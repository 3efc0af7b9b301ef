import './Calls.css'
import { type ReactElement, useState } from 'react'
import { findById, rideOf } from '../../../app/encounter/chase'
import { triggerInWords } from '../../../app/encounter/cues'
import { Button, Dialog } from '../../components'
import type { Board } from '../board'
import { useTable } from '../context'
import { CommonPersonCalls, CommonVehicleCalls } from './SubjectCalls'

interface CallsDialogProps {
  board: Board
  /** The vehicle or person to start at. */
  first: string | null
  onClose: () => void
}

/** The game master's last word. Each change is a step: logged, and undone like any other. */
export function CallsDialog({ board, first, onClose }: CallsDialogProps): ReactElement {
  const { chase } = useTable()
  const [chosen, choose] = useState(first)
  const vehicle = findById(chase.vehicles, chosen)
  const person = findById(chase.people, chosen)
  const subject = (vehicle ?? person)?.id ?? null
  const aboard = (ride: string | undefined): ReactElement[] =>
    chase.people
      .filter(({ id }) => rideOf(chase, id)?.id === ride)
      .map(({ id, name }) => (
        <option key={id} value={id} className={ride && 'calls-occupant'}>
          {name}
        </option>
      ))
  return (
    <Dialog
      title="The game master’s call"
      size="wide"
      onClose={onClose}
      actions={
        <Button onClick={onClose} shortcut="Escape">
          Done
        </Button>
      }
    >
      <div className="calls">
        <select
          size={2}
          aria-label="What to change"
          value={subject ?? ''}
          onChange={(event) => choose(event.target.value || null)}
        >
          <option value="">The encounter</option>
          {chase.vehicles.flatMap(({ id, name }) => [
            <option key={id} value={id}>
              {name}
            </option>,
            ...aboard(id),
          ])}
          {aboard(undefined)}
        </select>
        <div key={subject} className="stack">
          {vehicle && <board.VehicleCalls vehicle={vehicle} />}
          {vehicle && <CommonVehicleCalls vehicle={vehicle} />}
          {person && <board.PersonCalls person={person} />}
          {person && <CommonPersonCalls person={person} />}
          {subject === null && <board.ChaseCalls chase={chase} />}
          {subject === null && <Absent onClose={onClose} />}
        </div>
      </div>
    </Dialog>
  )
}

/** Those who can be brought back, and cues that can be played before their time. */
function Absent({ onClose }: { onClose(): void }): ReactElement {
  const { chase, attempt } = useTable()
  const { vehicles, people } = chase.departed
  const leftAlone = people.filter(({ id }) => !rideOf(chase.departed, id))
  const returns = [
    ...vehicles.map(({ id, name }) => ({ id, name, call: { do: 'bringIn', vehicles: [{ id }] } })),
    ...leftAlone.map(({ id, name }) => ({ id, name, call: { do: 'bringIn', people: [{ id }] } })),
  ]
  return (
    <div className="row">
      {returns.map(({ id, name, call }) => (
        <Button key={id} onClick={() => attempt(call)}>
          Bring {name} back
        </Button>
      ))}
      {chase.cues.map(
        (cue) =>
          cue.state === 'waiting' && (
            <Button key={cue.id} onClick={async () => (await attempt({ do: 'cue', cue: cue.id })) && onClose()}>
              Play the cue “{triggerInWords(chase, cue)}” now
            </Button>
          ),
      )}
    </div>
  )
}
