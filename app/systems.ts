import { cyberPulp } from './cyber-pulp'
import type { System } from './encounter/system'
import { oldSchool } from './old-school'

export const SYSTEM_IDS = ['old-school', 'cyber-pulp'] as const
export type SystemId = (typeof SYSTEM_IDS)[number]

const systems: Record<SystemId, System> = { 'old-school': oldSchool, 'cyber-pulp': cyberPulp }

export function systemOf(id: SystemId): System {
  return systems[id]
}
