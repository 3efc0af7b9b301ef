import type { Rulebook } from '../../rulebook/rulebook'
import { chase } from './chase'
import { drivingRules } from './driving'
import { fightingRules } from './fighting'
import { harmRules } from './harm'
import { roadRules } from './road'

export const rulebook: Rulebook = {
  summary: 'A chase measured in miles per hour and feet, in which vehicles and people both have hit points.',
  rules: [...drivingRules, ...fightingRules, ...harmRules, chase, ...roadRules],
}
