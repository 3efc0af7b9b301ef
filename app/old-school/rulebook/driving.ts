import { choice, type Rule, ruling, source } from '../../rulebook/rulebook'
import { signed } from '../../text/words'
import { SKID_RECOVERY, SPIN_RECOVERY } from '../rules/control'
import { BATTERED_MODIFIER, BLOWN_TIRE_MODIFIER, DEX_BONUS_FROM, dexBonus } from '../rules/drive-check'
import { ROLL_ABOVE_MPH, ROLL_MISS, SPIN_MISS } from '../rules/mishap'
import { MOTOR_FAILS_UP_TO, PUSHED_MOVES_PER_ROLL } from '../rules/motor'
import { LANDS_UPRIGHT_FROM } from '../rules/roll'
import {
  FEET_PER_MPH,
  formatBand,
  MPH_PER_DIE,
  PUSH_MPH,
  PUSHING_MODIFIER,
  ROLL_EXTRA_DICE,
  speedBands,
} from '../rules/speed'

const BAD_MISS = `by ${ROLL_MISS} or more at over ${ROLL_ABOVE_MPH} mph`

const DEX_STEPS = [0, ...DEX_BONUS_FROM]

function dexRange(least: number): string {
  const next = DEX_STEPS.find((dex) => dex > least)
  if (next === undefined) return `${least} up`
  return least === 0 ? `Up to ${next - 1}` : `${least}–${next - 1}`
}

const driveCheck: Rule = {
  id: 'O1',
  title: 'Drive check',
  passages: [
    source('Whenever driving gets hard, the driver rolls a d20 against Dexterity, with all of these that apply.', [
      ['Cause', 'Modifier'],
      ['Speed (O2)', `0 to ${signed(PUSHING_MODIFIER)}`],
      ['The vehicle is down to half its hit points', signed(BATTERED_MODIFIER)],
      ['A blown tire', `${signed(BLOWN_TIRE_MODIFIER)} each`],
      ['Class bonus, the road, the situation', 'What the game master enters'],
    ]),
    ruling(
      'The distance between the die and the number it needed is the margin. There is no automatic success or failure on any face.',
    ),
    ruling(
      'Blown tires weigh on all checks. A modifier for an obstacle or a situation weighs on one: the checks that come after it are made without.',
    ),
    ruling(
      'Only a moving vehicle with an able driver is ever checked; calling a check on any other does nothing. Able means having at least 1 hit point.',
    ),
    ruling('Dexterity gives the bonus that old-school games commonly use.', [
      ['Dex', ...DEX_STEPS.map(dexRange)],
      ['Bonus', ...DEX_STEPS.map((dex) => signed(dexBonus(dex)))],
    ]),
  ],
  switches: [
    {
      key: 'driveCheck',
      label: 'How a Drive check is read',
      says: 'The source calls for a Dexterity roll, treats a natural 1–2 as bad and lets the higher roll win.',
      leavesOpen: 'It does not say what number passes.',
      control: choice(
        ['roll-high', 'Roll high', 'Take Dex and the modifiers from 21, and roll that or more. Dex 14 at −4 needs 11.'],
        [
          'roll-under',
          'Roll under',
          'Roll Dex plus modifiers or less. The chances are the same, and a ram fumbles on 19–20.',
        ],
        ['bonus-vs-dc', 'Bonus against a DC', 'Add the Dex bonus and the modifiers to the die, and meet the Drive DC.'],
      ),
    },
    {
      key: 'driveDc',
      label: 'Drive DC',
      says: 'The source names no number to beat.',
      leavesOpen: 'A table that adds bonuses to the die needs one.',
      control: {
        kind: 'amount',
        min: -100,
        max: 100,
        means: 'Used only when checks are read as a bonus against a DC.',
      },
    },
  ],
}

const BAND_NAMES = [
  'Half the top speed (rounded up) or less',
  'Three quarters of it or less',
  'The top speed or less',
  `Pushing, by ${PUSH_MPH} mph at most`,
]

const speed: Rule = {
  id: 'O2',
  title: 'Speed',
  passages: [
    source(
      `Each mph carries a vehicle ${FEET_PER_MPH} feet in a round. Going fast is no reason for a check, but it makes every check harder. No vehicle goes faster than the last band.`,
      [
        ['Band', 'Modifier', 'At a top speed of 120'],
        ...speedBands({ maxSpeed: 120, motorDamaged: false }).map((band, index) => [
          BAND_NAMES[index] ?? '',
          signed(band.modifier),
          formatBand(band),
        ]),
      ],
    ),
    source(`Impacts are rolled in speed dice: a d6 for every ${MPH_PER_DIE} mph.`),
    source(
      `After each ${PUSHED_MOVES_PER_ROLL} finished moves of pushing, roll a d6 for the motor. On ${MOTOR_FAILS_UP_TO} or less it is damaged, and the driver wrecks (O4) unless they make a check at ${signed(PUSHING_MODIFIER)}. However that goes, the vehicle has half its top speed, rounded up, until it is repaired. It slows to that speed, and its bands shrink to match.`,
    ),
    ruling(
      `The motor check’s ${signed(PUSHING_MODIFIER)} is the modifier for pushing, not a second one. Pushing a damaged motor brings the same roll and check, but its top speed is halved only once.`,
    ),
  ],
  switches: [
    {
      key: 'maxSpeedChange',
      label: 'Most change of speed in a move',
      says: 'The source gives top speeds only.',
      leavesOpen: 'It has no rule for speeding up or braking.',
      control: {
        kind: 'amount',
        min: 0,
        max: 10_000,
        unit: 'mph',
        empty: 'No limit',
        means: 'With no limit, a driver picks any speed that the vehicle can do, every round.',
      },
    },
    {
      key: 'pushRounds',
      label: 'Counting pushed moves',
      says: `The source tests the motor after ${PUSHED_MOVES_PER_ROLL} rounds of pushing.`,
      leavesOpen: 'It does not say whether easing off starts the count again.',
      control: choice(
        ['total', 'All of them', 'Every pushed move in the encounter counts.'],
        ['consecutive', 'In a row', 'A round without pushing clears the count.'],
      ),
    },
  ],
}

const losingControl: Rule = {
  id: 'O3',
  title: 'Losing control',
  passages: [
    source('The worse a driver misses, the worse the mishap.', [
      ['Miss', 'Mishap'],
      [`1–${SPIN_MISS - 1}`, 'Skid'],
      [`${SPIN_MISS}–${ROLL_MISS - 1}`, 'Spin'],
      [`${ROLL_MISS} up`, `Roll, at over ${ROLL_ABOVE_MPH} mph`],
    ]),
    ruling(
      `Any check made to avoid losing control is read on this table, with no second roll. At ${ROLL_ABOVE_MPH} mph or less the worst result is a spin, though the game master can still call a roll.`,
    ),
    source(
      `In a skid the vehicle slides one foot for every 2 mph. The driver then checks at ${signed(SKID_RECOVERY.value)}, and either carries on or comes to a stop.`,
    ),
    source(
      `A spin costs the round. A d8 shows where the nose points, counting clockwise from 1 for straight ahead. The driver checks at ${signed(SPIN_RECOVERY.value)} to hold their speed; otherwise the vehicle slides as in a skid and stops at that angle.`,
    ),
    source(
      `In a roll the vehicle tumbles 1d6 feet for each mph and ends at rest. Its damage is a single roll of the speed dice and ${ROLL_EXTRA_DICE}d6 more, which those aboard share (O9). A d6 of ${LANDS_UPRIGHT_FROM} or more leaves it on its wheels.`,
    ),
    source(
      'Sliding or tumbling as far as an obstacle that the vehicle has yet to meet (O10) means hitting it at the speed it was going, after any damage from the roll itself. That ends the mishap with the vehicle stopped and no more checks, unless it hit pedestrians or something with less armor.',
    ),
    ruling(
      'A driver who recovers from a skid still slides the whole way, as part of the round’s move. One who recovers from a spin goes on in the old direction. A skid that ploughs through slower traffic is recovered at the traffic’s speed. A spin, or any mishap that ends in a stop, spends the move.',
    ),
    ruling(
      'A failed recovery is not looked up on the table again. With nobody able at the wheel there is no recovery, only the slide and the stop.',
    ),
    ruling(
      'Armor makes no difference to the damage of a roll. A vehicle on its roof stays put until someone rights it.',
    ),
  ],
  switches: [
    {
      key: 'rolloverChance',
      label: 'Chance of rolling after a bad recovery',
      says: `The source says that a vehicle may roll when the check to recover from a skid or spin is missed ${BAD_MISS}.`,
      leavesOpen: 'It puts no figure on the chance.',
      control: {
        kind: 'amount',
        min: 0,
        max: 100,
        unit: '%',
        means: 'After the slide, a d100 of this or less turns the stop into a roll. At 0 and 100 the die is skipped.',
      },
    },
  ],
}

const wreck: Rule = {
  id: 'O4',
  title: 'Wreck',
  passages: [
    source(
      'Hit points stop at 0. There a vehicle is disabled: it halts on the spot and needs repair before it runs again.',
    ),
    ruling(
      'When an impact disables a vehicle, its driver has no check to make and no control to lose. A roll that has already begun is played out.',
    ),
    ruling('Wrecking spends the vehicle’s move for the round.'),
  ],
  switches: [
    {
      key: 'wreck',
      label: 'What a wreck is',
      says: 'The source has drivers check to avoid a wreck after a blown tire, a damaged motor or a lost ramming duel.',
      leavesOpen: 'It does not say what happens in one.',
      control: choice(
        [
          'crash',
          'A crash',
          `The vehicle stops on the spot and takes its speed dice whatever its armor, and those aboard share them (O9). A miss ${BAD_MISS} is a roll instead.`,
        ],
        ['lose-control', 'Losing control', 'The miss gives a skid, a spin or a roll (O3).'],
      ),
    },
  ],
}

export const drivingRules = [driveCheck, speed, losingControl, wreck]
