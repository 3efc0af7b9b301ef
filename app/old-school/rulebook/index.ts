import { USUAL_DC } from '../../encounter/scenario'
import type { Rulebook } from '../../rulebook/rulebook'
import { choice, type Rule, ruling, source } from '../../rulebook/rulebook'
import { scenarioRules } from '../../rulebook/scenario'
import { drivingRules } from './driving'
import { fightingRules } from './fighting'
import { harmRules } from './harm'
import { roadRules } from './road'

const chase: Rule = {
  id: 'O10',
  title: 'The chase',
  passages: [
    source(
      'The chase is a line, with each vehicle so many feet along it. A vehicle moves on its driver’s initiative, and the others aboard act on their own unless a side acts together. The game master can let anyone act out of turn, and says when it is over.',
    ),
    source(
      'It takes a Drive check to get past a barricade, a crowd, traffic or anything else in the way. A driver who misses both collides with it (O8) and loses control (O3).',
    ),
    ruling(
      'There is one move a round, in this order: check for a blown tire, set the speed and so the distance, take the obstacles as they come, roll for the motor. A stop or a spin cuts it short.',
    ),
    ruling(
      'Each vehicle meets each obstacle once, at the obstacle’s position and with its modifier. After a miss the collision comes first, and the loss of control follows as it does after a ram (O7). Traffic is only met by something faster.',
      [
        ['Obstacle', 'Impact'],
        ['Standing', 'T-bone'],
        ['Slower traffic', 'Rear'],
        ['Oncoming traffic', 'Head-on'],
        ['Pedestrians', 'They take the speed dice. The vehicle is not stopped, and it and those aboard are unhurt.'],
      ],
    ),
    ruling(
      'All gaps and ranges are taken from where the vehicles stood when the round began. Moving first therefore gains no ground on a vehicle that has yet to move.',
    ),
    ruling(
      'Ramming does not use up the move. The target is within reach if it is alongside, or if the two speeds would close the gap this round. The app warns of a ram from further off, and its own drivers do not attempt one.',
    ),
    ruling(
      'A ram that hits brings the rammer up to the target, skipping the obstacles in between. Its move is then measured from the target’s place at the start of the round, so two that go on at the same speed finish side by side. That holds for a rammer that has already moved, which catches up as the round ends. R1 says more.',
    ),
    ruling(
      'A rammer may name a new speed first, within the usual limits (O2). That lets a standing vehicle ram, but does not give back a move that a stop or a spin has spent.',
    ),
  ],
  switches: [
    {
      key: 'initiative',
      label: 'Who rolls initiative',
      says: 'The source has drivers move on their initiative.',
      leavesOpen: 'It does not say how that is rolled.',
      control: choice(
        [
          'individual',
          'Each person',
          'Everyone able rolls 1d6 and adds their Dex bonus. Higher Dex breaks a tie, and after that the order of the cast.',
        ],
        ['group', 'Each side', 'The quarry and the pursuers roll 1d6 each.'],
      ),
    },
    {
      key: 'initiativeEvery',
      label: 'How often initiative is rolled',
      says: 'The source runs the chase in rounds.',
      leavesOpen: 'It does not say how long an order lasts.',
      control: choice(
        ['round', 'Every round', 'Each round has a new order.'],
        ['encounter', 'Once', 'The first order holds for the whole encounter.'],
      ),
    },
  ],
}

const STUNT_CHECKS = `A driver’s driving is a Drive check (O1), and grit is a Death save. Anything else is a check of Dex alone, as in a leap (R8). Each point of DC above ${USUAL_DC} is −1. Ground is gained or lost at once, past whatever lies between, and leaves the round’s move as it was. A driver who fails at driving loses control by the amount missed (O3); any other loss of control is a skid.`

export const rulebook: Rulebook = {
  summary: 'A chase measured in miles per hour and feet, in which vehicles and people both have hit points.',
  rules: [...drivingRules, ...fightingRules, ...harmRules, chase, ...roadRules, ...scenarioRules(STUNT_CHECKS)],
}
