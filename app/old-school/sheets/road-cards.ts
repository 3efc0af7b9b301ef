import { BURNING_ROUNDS } from '../../encounter/effects'
import { banner, caption, cardBody, caseRows, scenarioRows } from '../../sheets/card-parts'
import type { RuleCard } from '../../sheets/content'
import { type Block, drawing } from '../../sheets/layout/blocks'
import { ruledRows } from '../../sheets/layout/ruled-rows'
import { rich, type Text } from '../../sheets/layout/text'
import { signed } from '../../text/words'
import { type SignKind, signShapes } from '../route/shapes'
import { FALL_MISS, MPH_PER_LEAP_PENALTY } from '../rules/boarding'
import { DROP_MODIFIER, DROPPED_FEET_BEHIND } from '../rules/drop'
import { MPH_PER_CORNER_PENALTY } from '../rules/hazards'
import { FREE_TURN_UP_TO_MPH, TURN_MODIFIER } from '../rules/move'
import { ROLL_EXTRA_DICE } from '../rules/speed'

/** The rules that Motorpool adds to the source's. */
export function roadCards(): RuleCard[] {
  return [
    { rule: 'R1', title: 'Rams and arrivals', body: levelling() },
    { rule: 'R2', title: 'Hazards', body: hazards() },
    { rule: 'R3 R4', title: 'Stretches and forks', body: forks() },
    { rule: 'R5 R6', title: 'Turning and flying', body: turning() },
    { rule: 'R7', title: 'The ending', body: ending() },
    { rule: 'R8', title: 'Boarding', body: boarding() },
    { rule: 'R8', title: 'On the roof', body: onTheRoof() },
    { rule: 'R9 R10', title: 'Oil and fire', body: effects() },
    { rule: 'R11', title: 'Stunts and gangs', body: scenarioRows('a Drive check, a Dex check or a Death save') },
  ].map((card) => ({ ...card, isOwn: true }))
}

function levelling(): Block {
  return cardBody(
    banner('A ram that hits draws level'),
    'For the rest of the round, the rammer has the target’s gaps and ranges.',
    rich`<b>Ramming an obstacle</b> gives no fresh move. One still to come counts from where the rammer began the round.`,
    rich`<b>A newcomer</b> is placed as at the start of the round, and has its whole move.`,
  )
}

function hazards(): Block {
  const row = (kind: SignKind, text: Text): (Block | Text)[] => [
    drawing(17, (ink, x, y) => ink.shapes(signShapes(kind), { x: x + 8.5, y: y + 8.5 }, 0.55)),
    text,
  ]
  return cardBody(
    banner('Check, or lose control'),
    caption('Once, at its modifier. Nothing collides.'),
    ruledRows(
      [{ width: 17 }, {}],
      [
        row(
          'corner',
          rich`<b>Corner.</b> No check up to its safe speed; −1 for each full ${MPH_PER_CORNER_PENALTY} mph over.`,
        ),
        row('slick', rich`<b>Slick.</b> Always a check.`),
        row('spikes', rich`<b>Spikes.</b> A miss blows one tire instead.`),
        row('jump', rich`<b>Jump.</b> Under its least speed, crash with that speed’s dice.`),
      ],
    ),
    'After a pass or a recovered skid the move goes on. A slide or roll passes over a hazard.',
  )
}

function forks(): Block {
  return cardBody(
    rich`<b>A stretch</b> has its own road and terrain, for checks and attacks made on it.`,
    banner('Fork: its end − its length'),
    caption('That is your position as you enter it.'),
    'Name the fork as you drive, and go on with the feet that are left. You meet only what lies on your own road.',
    rich`<b>Those who began the round on different roads</b> are out of each other’s reach and sight.`,
  )
}

function turning(): Block {
  return cardBody(
    banner(`Turn around: check at ${signed(TURN_MODIFIER.value)}`),
    caption(`No check up to ${FREE_TURN_UP_TO_MPH} mph.`),
    'It is the round’s move, keeps the speed and covers no ground. A miss loses control without turning. Opposite headings ram head-on. Heading back, you enter no fork.',
    rich`<b>Flying</b> ignores obstacles, forks, road and terrain. On the move it can be shot but not reached. Disabled in the air, it falls for speed dice + ${ROLL_EXTRA_DICE}d6, armor aside.`,
  )
}

function ending(): Block {
  return cardBody(
    caption('As each round ends, the first that holds:'),
    caseRows(46, [
      ['Taken', 'The prize has changed sides.'],
      ['Finished', 'It has reached the finish.'],
      ['Stopped', 'It is out.'],
      ['Clear', 'Every pursuer is out.'],
      ['Escaped', 'It leads them all by the gap.'],
      ['Undecided', 'The last round is over. With no other goal, the quarry wins.'],
    ]),
    'It is never clear or away with an able pursuer aboard.',
    rich`<b>In a race,</b> those at or past the finish take the next places, the furthest first.`,
  )
}

function boarding(): Block {
  return cardBody(
    banner('Leap: a check on own Dex'),
    caption(`−1 for each full ${MPH_PER_LEAP_PENALTY} mph between the speeds.`),
    'Leap to any vehicle that yours could ram.',
    caseRows(34, [
      ['Pass', 'You are outside on it.'],
      [`By 1–${FALL_MISS - 1}`, 'You stay where you are.'],
      [`By ${FALL_MISS}+`, 'You fall: take the speed dice, or half with a Death save, and are left behind.'],
    ]),
    'Changing seats never changes your side.',
  )
}

function onTheRoof(): Block {
  return cardBody(
    caseRows(36, [
      ['Outside', 'No cover, belt or airbag. An able passenger may climb in or out.'],
      ['Shake off', 'The driver checks or loses control. On a pass, each foe outside makes a leap check or falls.'],
      ['Fighting', 'Aboard one vehicle, its driver’s Dex does not count, and cover only against an attacker outside.'],
      ['The wheel', 'Take it once no able foe has it, and the vehicle comes over to your side.'],
    ]),
  )
}

function effects(): Block {
  return cardBody(
    rich`<b>A dropped slick or spikes</b> lies ${DROPPED_FEET_BEHIND} feet behind the vehicle once the round’s moves are over, usually at ${signed(DROP_MODIFIER)}.`,
    banner('Lasting effects'),
    'As each round ends, an effect does its damage and loses a round. Armor and saves do not reduce it, and those aboard take none of a vehicle’s. Its modifier counts for attacks and Drive checks.',
    rich`<b>A weapon that burns</b> sets what it harms burning for ${BURNING_ROUNDS} rounds.`,
  )
}
