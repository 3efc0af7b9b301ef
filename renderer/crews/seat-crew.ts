import type { Crew } from '../../app/campaign/campaign'
import { driverFor } from '../../app/campaign/seating'
import type { Vehicle } from '../../app/encounter/cast'
import { edit } from '../campaign/edit'
import { currentView } from '../campaign/store'

export function seatCrew(crew: Crew, vehicle: Vehicle): Promise<boolean> {
  const lack = driverFor(currentView().campaign, crew) ? '' : '. Nobody is at the wheel: the crew has no living driver.'
  return edit({ type: 'seatCrew', crew: crew.id, vehicle: vehicle.id }, `Seated ${crew.name} in ${vehicle.name}${lack}`)
}
