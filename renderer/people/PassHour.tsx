import { Hourglass } from 'lucide-react'
import { type ReactElement, useMemo, useState } from 'react'
import { holderOf } from '../../app/campaign/encounter'
import { undeleted } from '../../app/campaign/records'
import { ailmentsOf, remediesOf } from '../../app/campaign/upkeep/wear'
import type { Person } from '../../app/encounter/cast'
import { HOUR } from '../../app/rule-set/upkeep'
import { edit, toastWithUndo } from '../campaign/edit'
import { currentView, useCampaign, useSystem, useView } from '../campaign/store'
import { Button, DataTable, Dialog, OptionalNumberField, TextField } from '../components'

interface Patient {
  person: Person
  roll: string | undefined
}

/** Offered while anyone's life hangs on the hour. */
export function PassHour(): ReactElement | null {
  const system = useSystem()
  const people = useCampaign((campaign) => campaign.people)
  const encounters = useView((view) => view.encounters)
  const [open, setOpen] = useState(false)
  const patients = useMemo(
    () =>
      undeleted(people).flatMap((person) => {
        const hour = ailmentsOf(system, person).length > 0 && remediesOf(system, person).find(({ key }) => key === HOUR)
        return hour && !holderOf(encounters, person.id) ? [{ person, roll: hour.roll }] : []
      }),
    [system, people, encounters],
  )
  if (patients.length === 0) return null
  return (
    <>
      <Button icon={Hourglass} onClick={() => setOpen(true)}>
        Let an hour pass
      </Button>
      {open && <HourDialog patients={patients} onClose={() => setOpen(false)} />}
    </>
  )
}

function HourDialog({ patients, onClose }: { patients: Patient[]; onClose: () => void }): ReactElement {
  const system = useSystem()
  const [rolls, setRolls] = useState<Record<string, number>>({})
  const [note, setNote] = useState('')

  async function pass(): Promise<void> {
    onClose()
    const subjects = patients.map(({ person }) => person.id)
    if (!(await edit({ type: 'repair', subjects, remedy: HOUR, rolls, note }))) return
    const outcomes = currentView()
      .campaign.people.filter(({ id }) => subjects.includes(id))
      .map((person) => `${person.name}: ${ailmentsOf(system, person)[0]?.text.toLowerCase() ?? 'well'}.`)
    toastWithUndo(`An hour passes. ${outcomes.slice(0, 8).join(' ')}`)
  }

  return (
    <Dialog title="An hour passes" onClose={onClose} onSubmit={pass} verb="Let it pass">
      <p className="muted">Type each d20 that is rolled at the table. The app rolls the rest.</p>
      <DataTable>
        {patients.map(({ person: { id, name }, roll }) => (
          <tr key={id}>
            <th scope="row" className="anywhere">
              {name}
            </th>
            <td className="muted">{roll}</td>
            <td width={110}>
              <OptionalNumberField
                label={`${name}’s d20`}
                hideLabel
                width={110}
                min={1}
                max={20}
                placeholder="Roll for me"
                value={rolls[id]}
                onCommit={(die) =>
                  setRolls(({ [id]: _, ...others }) => (die === undefined ? others : { ...others, [id]: die }))
                }
              />
            </td>
          </tr>
        ))}
      </DataTable>
      <TextField label="Note" value={note} onCommit={setNote} />
    </Dialog>
  )
}
