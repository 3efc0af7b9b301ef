import { type ReactElement, useCallback, useMemo } from 'react'
import { occupantIds, type Person, type Vehicle } from '../../app/encounter/cast'
import { dotted } from '../../app/text/words'
import { edit } from '../campaign/edit'
import { useCampaign, useForms } from '../campaign/store'
import { Picker, Silhouette } from '../components'
import { byName, isActive } from './listing'
import { useRides } from './lookups'

interface PersonPickerProps {
  title: string
  except: readonly string[]
  onPick: (personId: string) => void
  onClose: () => void
}

/** Finds a person, or makes one from the name that is typed. */
export function PersonPicker({ title, except, onPick, onClose }: PersonPickerProps): ReactElement {
  const people = useCampaign((campaign) => campaign.people)
  const rides = useRides()
  const forms = useForms()
  const items = useMemo(
    () => people.filter((person) => isActive(person) && !except.includes(person.id)).sort(byName),
    [people, except],
  )
  const detail = useCallback(
    (person: Person): string => {
      const ride = rides.get(person.id)
      return dotted(person.player && 'Player', forms.personLine(person, ride), ride && `in ${ride.name}`)
    },
    [rides, forms],
  )
  async function create(name: string): Promise<void> {
    const id = crypto.randomUUID()
    if (await edit({ type: 'add', list: 'people', record: { id, name } })) onPick(id)
  }
  return (
    <Picker
      title={title}
      items={items}
      detail={detail}
      empty="There is nobody else yet. Type a name to make someone."
      onPick={({ id }) => onPick(id)}
      onCreate={create}
      onClose={onClose}
    />
  )
}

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
