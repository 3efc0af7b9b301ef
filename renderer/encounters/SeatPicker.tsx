import { type ReactElement, useMemo } from 'react'
import { type Troupe, withSeat, withTroupe } from '../../app/campaign/casting'
import { undeleted, withPut } from '../../app/campaign/records'
import { extraDriver } from '../../app/campaign/troupes'
import { isAboard, type Vehicle } from '../../app/encounter/cast'
import { findById, rideOf } from '../../app/encounter/chase'
import { GRADES, type Grade } from '../../app/library/library'
import { useCampaign, useForms } from '../campaign/store'
import { useLibrary } from '../campaign/system-parts'
import { Picker } from '../components/Picker'
import { castingFor } from './seed'
import type { Planning } from './usePlan'

interface SeatPickerProps {
  vehicle: Vehicle
  planning: Planning
  onClose(): void
}

interface Candidate {
  id: string
  name: string
  detail: string
  grade?: Grade
}

export function SeatPicker({ vehicle, planning: { opening, change }, onClose }: SeatPickerProps): ReactElement {
  const people = useCampaign((campaign) => campaign.people)
  const [forms, library] = [useForms(), useLibrary()]
  const candidates = useMemo((): Candidate[] => {
    const known = withPut(
      undeleted(people).filter(({ archived }) => !archived),
      opening.people,
    )
    return [
      ...GRADES.map((grade) => ({
        id: grade,
        name: `A generated ${grade} driver`,
        detail: 'For this chase only',
        grade,
      })),
      ...known
        .filter(({ id }) => !isAboard(vehicle, id))
        .map((person) => {
          const place = findById(opening.people, person.id) && (rideOf(opening, person.id)?.name ?? 'On foot')
          return { id: person.id, name: person.name, detail: place ?? forms.personLine(person) }
        }),
    ]
  }, [people, opening, vehicle, forms])

  function seat({ id, grade }: Candidate): void {
    const recruit = grade && library && extraDriver(castingFor(opening), library, vehicle, grade)
    const troupe: Troupe = { vehicles: [], people: recruit ? [recruit] : [] }
    const place = { vehicle: vehicle.id, as: vehicle.driver === null ? 'driver' : 'passenger' } as const
    if (recruit || !grade)
      void change((plan, cast) => withSeat(withTroupe(plan, troupe), cast, recruit?.id ?? id, place))
  }
  return (
    <Picker
      title={`Seat someone in ${vehicle.name}`}
      items={candidates}
      detail={({ detail }) => detail}
      onPick={seat}
      onClose={onClose}
    />
  )
}
