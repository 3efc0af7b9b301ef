import { BURNING_ROUNDS } from '../../encounter/effects'
import { USUAL_DC } from '../../encounter/scenario'
import type { Rulebook } from '../../rulebook/rulebook'
import { ownRule } from '../../rulebook/rulebook'
import { scenarioRules } from '../../rulebook/scenario'
import { HIT_DC } from '../rules/hit'
import { FEET_PER_POINT, MOST_POINTS } from '../scenario'
import { chaseRules } from './chase'
import { combatRules } from './combat'

const ending = ownRule(
  'R7',
  'The ending',
  [
    'An encounter may have a last round, and a prize: the quarry that the chase is about. At the end of each round, the first line of this table that is true gives the outcome. Play may go on afterwards, but the outcome does not change.',
    [
      ['Outcome', 'When'],
      ['Escaped', 'The prize has escaped (C5).'],
      ['Quarry crashed', 'The prize has crashed.'],
      ['Quarry stopped', 'The prize stands with no able driver, as a block leaves it.'],
      ['Pursuers stopped', 'Every pursuer has crashed, stands with no able driver, or has broken off (R13).'],
      ['Undecided', 'The last round is over. The quarry has held out.'],
    ],
  ],
  'If no prize is named, every quarry is one. The chase then lasts until they all have an outcome in the same round, and the best one for the quarry counts: escaped, pursuers stopped, quarry stopped, quarry crashed.',
)

const effects = ownRule(
  'R10',
  'Lasting effects',
  'An effect, such as fire, smoke or a daze, lasts some rounds on a person or a vehicle. A new one of the same name takes the place of the old. Its modifier applies to the attacks and Driver checks of that person, or to all that are made from or for that vehicle. It changes neither AC nor initiative.',
  'As a round ends, and before the ending is judged (R7), each effect does its damage and has a round less to run. There is no save. None is rolled for the dead, or for a vehicle, which has no hit points. If the damage leaves the driver of a moving vehicle unconscious or dead, the vehicle crashes (C2).',
  `A weapon that burns sets fire to anyone who loses hit points to it. The fire does the weapon’s burning dice for ${BURNING_ROUNDS} rounds.`,
)

const STUNT_CHECKS = `Driving is a Driver check, agility a Ref save, notice a Detection check and grit a Fort save, at DC ${USUAL_DC} unless another is set. Nothing is measured here, so ground becomes an effect on the vehicle until the next round ends: 1 for each ${FEET_PER_POINT} feet gained or lost, and ${MOST_POINTS} at most. To lose control is to make a DC ${HIT_DC} Driver check or crash (C3). Damage to a vehicle does nothing.`

export const rulebook: Rulebook = {
  summary:
    'A chase decided by initiative, evasion and a single block. Nothing is measured, and only people have hit points.',
  rules: [...combatRules, ...chaseRules, ending, effects, ...scenarioRules(STUNT_CHECKS)],
}
