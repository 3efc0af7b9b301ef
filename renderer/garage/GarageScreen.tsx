import { type ReactElement, useCallback } from 'react'
import type { Vehicle } from '../../app/encounter/cast'
import { useCampaign } from '../campaign/store'
import { Silhouette } from '../components'
import { useRoute } from '../frame/route'
import { KINDS } from '../records/kinds'
import { aboard, usePeopleById } from '../records/lookups'
import { RecordRow } from '../records/RecordRow'
import { RecordScreen } from '../records/RecordScreen'
import { VehiclePage } from './VehiclePage'

export function GarageScreen(): ReactElement {
  const vehicles = useCampaign((campaign) => campaign.vehicles)
  const people = usePeopleById()
  const { id } = useRoute('garage')
  const crewOf = useCallback((vehicle: Vehicle) => aboard(vehicle, people), [people])
  return (
    <RecordScreen
      kind={KINDS.vehicle}
      records={vehicles}
      companions={crewOf}
      firstSteps="Take one from the starter library, start from a blank, or import the spreadsheet that you already keep."
      picture={<Silhouette name="sedan" tint="outline" width={150} />}
      row={(vehicle) => (
        <RecordRow
          record={vehicle}
          status="Ready"
          picture={
            <Silhouette
              name={vehicle.silhouette}
              colour={vehicle.colour}
              tint={vehicle.id === id ? 'route' : 'plain'}
            />
          }
        />
      )}
      page={(vehicle, actions) => <VehiclePage vehicle={vehicle} people={crewOf(vehicle)} actions={actions} />}
    />
  )
}
