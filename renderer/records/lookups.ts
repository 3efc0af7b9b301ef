import { useMemo } from 'react'
import { holderOf, type OpenEncounter } from '../../app/campaign/encounter'
import { byId, undeleted } from '../../app/campaign/records'
import { occupantIds, type Person, type Vehicle } from '../../app/encounter/cast'
import { useCampaign, useView } from '../campaign/store'

export function usePeopleById(): Map<string, Person> {
  const people = useCampaign((campaign) => campaign.people)
  return useMemo(() => byId(undeleted(people)), [people])
}

/** The vehicle that each seated person is in, by the person's id. */
export function useRides(): Map<string, Vehicle> {
  const vehicles = useCampaign((campaign) => campaign.vehicles)
  return useMemo(
    () => new Map(undeleted(vehicles).flatMap((vehicle) => occupantIds(vehicle).map((id) => [id, vehicle]))),
    [vehicles],
  )
}

export function aboard(vehicle: Vehicle, people: Map<string, Person>): Person[] {
  return occupantIds(vehicle).flatMap((id) => people.get(id) ?? [])
}

/** The running encounter that a record is in, where alone its condition can change. */
export function useHolder(id: string): OpenEncounter | undefined {
  return useView(({ encounters }) => holderOf(encounters, id))
}
