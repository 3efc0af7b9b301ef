import { type ReactElement, useCallback } from 'react'
import type { Person, Vehicle } from '../../app/encounter/cast'
import { useCampaign } from '../campaign/store'
import { KINDS } from '../records/kinds'
import { useRides } from '../records/lookups'
import { RecordRow } from '../records/RecordRow'
import { RecordScreen } from '../records/RecordScreen'
import { PassHour } from './PassHour'
import { PersonPage } from './PersonPage'

function whereabouts(person: Person, ride: Vehicle | undefined): string {
  if (!ride) return 'On foot'
  return `${ride.driver === person.id ? 'Drives' : 'In'} ${ride.name}`
}

export function PeopleScreen(): ReactElement {
  const people = useCampaign((campaign) => campaign.people)
  const rides = useRides()
  const companions = useCallback((person: Person) => [rides.get(person.id) ?? []].flat(), [rides])
  return (
    <RecordScreen
      kind={KINDS.person}
      records={people}
      companions={companions}
      tools={<PassHour />}
      firstSteps="Add the players’ characters and the drivers they will meet, or import them from another tool."
      row={(person) => <RecordRow record={person} status={whereabouts(person, rides.get(person.id))} />}
      page={(person, actions) => <PersonPage person={person} ride={rides.get(person.id)} actions={actions} />}
    />
  )
}
