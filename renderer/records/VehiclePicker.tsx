import { type ReactElement, useMemo } from 'react'
import { occupantIds, type Vehicle } from '../../app/encounter/cast'
import { useCampaign } from '../campaign/store'
import { Picker } from '../components/Picker'
import { Silhouette } from '../components/Silhouette'
import { byName, isActive } from './listing'

interface VehiclePickerProps {
  title: string
  onPick: (vehicle: Vehicle) => void
  onClose: () => void
}

function seating(vehicle: Vehicle): string {
  return `${occupantIds(vehicle).length} of ${vehicle.seats} seats taken`
}

export function VehiclePicker(props: VehiclePickerProps): ReactElement {
  const vehicles = useCampaign((campaign) => campaign.vehicles)
  const items = useMemo(() => vehicles.filter(isActive).sort(byName), [vehicles])
  return (
    <Picker
      {...props}
      items={items}
      detail={seating}
      picture={({ silhouette }) => <Silhouette name={silhouette} width={56} />}
      empty="The garage is empty. Add a vehicle there first."
    />
  )
}
