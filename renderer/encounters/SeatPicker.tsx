import { type ReactElement, useMemo } from 'react'
import { extraDriver, withPassengers } from '../../app/campaign/planning/arrivals'
import { type Arrivals, withArrivals, withSeat } from '../../app/campaign/planning/casting'
import { undeleted, withPut } from '../../app/campaign/records'
import { isAboard, occupantIds, type Vehicle } from '../../app/encounter/cast'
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

const PASSENGERS = 'passengers'
const HOW_MANY = /^\s*\d+/

export function SeatPicker({ vehicle, planning: { cast: opening, change }, onClose }: SeatPickerProps): ReactElement {
  const people = useCampaign((campaign) => campaign.people)
  const [forms, library] = [useForms(), useLibrary()]
  const freeSeats = Math.max(1, vehicle.seats - occupantIds(vehicle).length)
  const candidates = useMemo((): Candidate[] => {
    const known = withPut(
      undeleted(people).filter(({ archived }) => !archived),
      opening.people,
    )
    const passengers = { id: PASSENGERS, name: 'Unarmed passengers', detail: `Type how many, or seat ${freeSeats}` }
    return [
      ...(vehicle.driver === null ? [] : [passengers]),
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
          return { id: person.id, name: person.name, detail: place ?? forms.personLine(person, vehicle) }
        }),
    ]
  }, [people, opening, vehicle, forms, freeSeats])

  function fill(typed: string): void {
    const count = Number(HOW_MANY.exec(typed)?.[0] ?? freeSeats)
    if (!library) return
    void change((plan, cast) => {
      const vehicles = cast.vehicles.filter(({ id }) => id === vehicle.id)
      return withPassengers(castingFor(cast), library, plan, { vehicles, people: [] }, count)
    })
  }

  function seat({ id, grade }: Candidate): void {
    const recruit = grade && library && extraDriver(castingFor(opening), library, vehicle, grade)
    const arrivals: Arrivals = { vehicles: [], people: recruit ? [recruit] : [] }
    const place = { vehicle: vehicle.id, as: vehicle.driver === null ? 'driver' : 'passenger' } as const
    if (recruit || !grade)
      void change((plan, cast) => withSeat(withArrivals(plan, arrivals), cast, recruit?.id ?? id, place))
  }
  return (
    <Picker
      title={`Seat someone in ${vehicle.name}`}
      items={candidates}
      detail={({ detail }) => detail}
      sought={(typed) => typed.replace(HOW_MANY, '')}
      onPick={(candidate, typed) => (candidate.id === PASSENGERS ? fill(typed) : seat(candidate))}
      onClose={onClose}
    />
  )
}
