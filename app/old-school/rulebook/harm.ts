import { choice, type Rule, ruling, source } from '../../rulebook/rulebook'
import { capitalised, figure, fraction } from '../../text/words'
import { ARMOR_TABLE, MULTIPLIERS } from '../rules/armor'
import { DEAD_AT_HP } from '../rules/condition'
import { RESTRAINT_LEAVES } from '../rules/occupants'
import { RATINGS } from '../rulings'

const armor: Rule = {
  id: 'O8',
  title: 'Armor',
  passages: [
    source(
      'Both parties to a collision work from the same roll. Multiply it by the figure for what hit you, then by the fraction that your armor lets through from that rating.',
      [
        ['Rating', ...RATINGS.map(capitalised)],
        ['Multiplier', ...RATINGS.map((rating) => `× ${MULTIPLIERS[rating]}`)],
      ],
    ),
    ruling('A multiplier makes a vehicle hit harder. It adds nothing to the damage that the vehicle itself suffers.'),
    source('Weapons have no multiplier. Only the fraction for the weapon’s rating applies.'),
    source(
      'Things by the road are rated like vehicles. Earth and wood have no armor, a thick tree, concrete or a barricade is light, and heavy steel is medium. The game master may rate a fortified one higher. The log shows what the thing takes.',
    ),
    source('A result of no dice is not rolled, and damage that has come down to 0 needs no save.'),
  ],
  switches: [
    {
      key: 'armorTable',
      label: 'The armor table',
      says: 'The source points to a table of what each armor lets through, and its text gives away the cells in bold.',
      leavesOpen: 'The table itself is missing.',
      control: {
        kind: 'grid',
        rows: 'Armor',
        columns: 'Hit by',
        keys: RATINGS,
        usual: ARMOR_TABLE,
        most: 10,
        fixed: [
          ['none', 'none'],
          ['light', 'none'],
          ['light', 'heavy'],
          ['heavy', 'light'],
        ],
        means: 'Each cell is the part of the damage that gets through.',
      },
    },
    {
      key: 'objectsMultiply',
      label: 'Obstacles multiply damage',
      says: 'The source gives objects armor ratings.',
      leavesOpen: 'It does not say whether their multipliers apply.',
      control: choice(
        [true, 'Yes', 'Every obstacle hits with its rating’s multiplier, so concrete does double.'],
        [false, 'No', 'Every obstacle hits at × 1.'],
      ),
    },
    {
      key: 'rounding',
      label: 'Rounding',
      says: 'The source halves and quarters damage, and counts speed dice by tens of mph.',
      leavesOpen: 'How to round is a matter of taste.',
      control: choice(
        ['down', 'Down', 'Drop the fraction from damage and from the number of speed dice, at each step.'],
        ['nearest', 'Nearest', 'Take the nearer whole number at each step; a half goes up.'],
        ['up', 'Up', 'Take the next whole number at each step.'],
      ),
    },
  ],
}

const occupants: Rule = {
  id: 'O9',
  title: 'Occupants',
  passages: [
    source(
      'A collision, wreck or roll does half as much to each living person aboard as it does to the vehicle, even if the vehicle had fewer hit points than that to lose. Each protection then works on what the one before it left.',
      [
        ['Step', 'Leaves', 'From 40 to the vehicle'],
        ['Being aboard', '½', '20'],
        ['Seat belt', fraction(RESTRAINT_LEAVES), '15'],
        ['Airbag', fraction(RESTRAINT_LEAVES), '11'],
        ['Death save', '½', '5'],
      ],
    ),
    ruling(
      'The driver is hurt like anyone else. To make a Death save, roll the person’s Death save number or more on a d20.',
    ),
    source(
      `Below 0 hit points a person makes a Death save. Failure is death; success leaves them critical, which is stable but not awake. At ${figure(DEAD_AT_HP)} or less they die with no save.`,
    ),
    ruling(
      'Exactly 0 is unconscious. The save for going below it waits until the action is over, and is made once however the hit points were lost.',
    ),
    ruling(
      'Someone critical must repeat the save every hour to stay alive. Treatment, which is only for the critical, ends that and leaves them unconscious. The dead can still be shot or run down, but make no saves.',
    ),
    ruling(
      'An able passenger can take the wheel at any moment. If a moving vehicle’s move comes up with nobody able driving, it crashes as in O4.',
    ),
  ],
  switches: [
    {
      key: 'occupantDamage',
      label: 'What occupants take half of',
      says: 'The source gives those aboard half the damage.',
      leavesOpen: 'It does not say whether armor is counted first.',
      control: choice(
        ['after-armor', 'After armor', 'They take half of what the vehicle took.'],
        ['before-armor', 'Before armor', 'They take half of the dice as rolled.'],
      ),
    },
  ],
}

export const harmRules = [armor, occupants]
