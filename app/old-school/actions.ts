import { type OpenAction, openAction } from '../encounter/actions'
import { rideOf } from '../encounter/chase'
import type { Command } from './commands'
import { refusal } from './refusals'
import type { Chase } from './schema'
import { warnings } from './warnings'

export function actions(chase: Chase, person: string): OpenAction<Command>[] {
  const ride = rideOf(chase, person)
  if (!ride) return []
  const rules = { refusal, warnings }
  return ride.driver === person
    ? openAction<Chase, Command>(rules, chase, 'Drive', [{ do: 'drive', vehicle: ride.id }])
    : openAction<Chase, Command>(rules, chase, 'Take the wheel', [{ do: 'takeWheel', person }])
}
