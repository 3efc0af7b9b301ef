import { USUAL_DC } from '../../encounter/scenario'
import type { Rulebook } from '../../rulebook/rulebook'
import { sceneRules } from '../../rulebook/scene'
import { chase } from './chase'
import { drivingRules } from './driving'
import { fightingRules } from './fighting'
import { harmRules } from './harm'
import { roadRules } from './road'

const STUNT_CHECKS = `A driver’s driving is a Drive check (O1), and grit is a Death save. Anything else is a check of Dex alone, as in a leap (R8). Each point of DC above ${USUAL_DC} is −1. Ground is gained or lost at once, past whatever lies between, and leaves the round’s move as it was. A driver who fails at driving loses control by the amount missed (O3); any other loss of control is a skid.`

export const rulebook: Rulebook = {
  summary: 'A chase measured in miles per hour and feet, in which vehicles and people both have hit points.',
  rules: [...drivingRules, ...fightingRules, ...harmRules, chase, ...roadRules, ...sceneRules(STUNT_CHECKS)],
}
