import type { Crew } from '../../app/campaign/campaign'
import type { Vehicle } from '../../app/encounter/cast'
import { edit } from '../campaign/edit'

export function seatCrew(crew: Crew, vehicle: Vehicle): Promise<boolean> {
  return edit({ type: 'seatCrew', crew: crew.id, vehicle: vehicle.id }, `Seated ${crew.name} in ${vehicle.name}`)
}
