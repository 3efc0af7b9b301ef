import type { ReactElement } from 'react'
import { ailmentsOf } from '../../app/campaign/upkeep/wear'
import type { Person, Vehicle } from '../../app/encounter/cast'
import { useForms, useSystem } from '../campaign/store'
import { NameLink } from '../components'
import { showRecord } from './kinds'
import { HitPoints } from './RecordRow'

/** Three cells of a table of people: name, figures, hit points. */
export function PersonCells({ person, ride }: { person: Person; ride: Vehicle | undefined }): ReactElement {
  const forms = useForms()
  const [worst] = ailmentsOf(useSystem(), person)
  return (
    <>
      <th scope="row">
        <NameLink onClick={() => showRecord(person)}>{person.name}</NameLink>{' '}
        {person.player && <span className="player-mark">Player</span>}
      </th>
      {worst?.tone === 'harm' ? (
        <td className="tone-harm">{worst.text}</td>
      ) : (
        <td className="muted">
          <span className="spare-cell">{forms.personLine(person, ride)}</span>
        </td>
      )}
      <td className="number">
        <HitPoints record={person} />
      </td>
    </>
  )
}
