import { cyberPulp } from './cyber-pulp'
import { oldSchool } from './old-school'
import type { RuleSet } from './rule-set/rule-set'

export const SYSTEM_IDS = ['old-school', 'cyber-pulp'] as const
export type SystemId = (typeof SYSTEM_IDS)[number]

const systems: Record<SystemId, RuleSet> = { 'old-school': oldSchool, 'cyber-pulp': cyberPulp }

export function systemOf(id: SystemId): RuleSet {
  return systems[id]
}
