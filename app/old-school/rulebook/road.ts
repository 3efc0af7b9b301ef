import { BURNING_ROUNDS } from '../../encounter/effects'
import { ownRule, type Rule } from '../../rulebook/rulebook'
import { signed } from '../../text/words'
import { FALL_MISS, MPH_PER_LEAP_PENALTY } from '../rules/boarding'
import { DROP_MODIFIER, DROPPED_FEET_BEHIND } from '../rules/drop'
import { MPH_PER_CORNER_PENALTY } from '../rules/hazards'
import { FREE_TURN_UP_TO_MPH, TURN_MODIFIER } from '../rules/move'
import { ROLL_EXTRA_DICE } from '../rules/speed'
import { PLAIN_OBSTACLE } from '../schema'

export const roadRules: Rule[] = [
  ownRule(
    'R1',
    'Rams and newcomers',
    'After a ram hits a vehicle, the two are level. Until the round ends, every gap and range to the rammer is the same as to its target.',
    'A ram on an obstacle earns no extra ground. If the rammer has yet to move, that move is still measured from where it began the round. If it has moved already, it waits at the obstacle.',
    'A vehicle that joins in the middle of a round is placed as if the round were just beginning, and gets a full move.',
  ),
  ownRule(
    'R2',
    'Hazards',
    [
      'A hazard is a place that tests the driver, with nothing there to hit or to ram. A move comes to it just as to any obstacle (O10): once, in its turn along the road. Each has a modifier of its own for the check. After a pass, or a skid that is recovered, the move continues.',
      [
        ['Hazard', 'Check', 'On a miss'],
        [
          'Corner',
          `Only above its safe speed, usually ${PLAIN_OBSTACLE.safeSpeed} mph, with a further −1 for each whole ${MPH_PER_CORNER_PENALTY} mph too fast`,
          'Lose control (O3)',
        ],
        ['Slick', 'Always', 'Lose control'],
        ['Spikes', 'If the vehicle has a tire left to blow', 'One tire blows (O6)'],
        ['Jump', `At its least speed, usually ${PLAIN_OBSTACLE.minSpeed} mph, or faster`, 'Lose control'],
      ],
    ],
    'A vehicle that is too slow for a jump gets no check. It crashes there (O4), and takes the speed dice of the jump’s least speed.',
    'A vehicle that slides or rolls across a hazard is not tested by it, then or later.',
  ),
  ownRule(
    'R3',
    'Stretches',
    'A stretch is a part of the main road with its own modifier to Drive checks and its own ground for attacks (O5). These take the place of the encounter’s, from the stretch’s first foot until just before its end. Where stretches overlap, the one listed last applies.',
    'What counts is where the vehicle is at the moment of the check or the attack, and not where it began the round.',
  ),
  ownRule(
    'R4',
    'Forks',
    'A fork is a side road that leaves the main road and rejoins it further on. It has its own length, modifier, ground and obstacles, and is a short cut or a detour by its length. No fork leads off another.',
    'A driver names the forks to take when choosing a speed. The vehicle turns in as it comes to one, after any obstacle at the turning, even on the last foot of its move. One that it slides past is missed. A vehicle that nobody has driven by the end of the round never turns off.',
    'A position always says how far there is left to go. On turning in, a vehicle’s position therefore jumps forward by what a short cut saves, or back by what a detour costs. It then uses the rest of its move, and meets only what lies on its own road.',
    'Vehicles that began the round on different roads can neither see nor reach each other, and the app warns of any attempt. If a ram hits anyway, the rammer is on its target’s road, and has used as much of its move as the target has.',
  ),
  ownRule(
    'R5',
    'Turning around',
    `An able driver may spend the round’s move on turning around. Any check for a blown tire comes first (O6). At ${FREE_TURN_UP_TO_MPH} mph or less the turn is automatic. Above that it takes a check at ${signed(TURN_MODIFIER.value)}, and a driver who misses loses control (O3) without having turned. The vehicle keeps its speed, and gains no ground unless it slides.`,
    'After turning, a vehicle meets again the obstacles that it has passed, except any at the spot where it turned. While it heads back, slower traffic is oncoming and oncoming traffic is going its way. It cannot turn into a fork, and it leaves one by the way it came in.',
    'A ram between vehicles that head opposite ways is head-on unless the game master names another impact, and is never from the rear. A hit ends the rammer’s move. If the two ram each other, that is the move of the one whose action it is.',
  ),
  ownRule(
    'R6',
    'Flying',
    'An aircraft passes over obstacles, hazards and forks, and neither the road nor the ground affects it. As long as it is moving, those below can shoot at it but cannot ram or board it.',
    `If an attack, a ram or a lasting effect disables it in flight, it falls. That does its speed dice and ${ROLL_EXTRA_DICE}d6 more, whatever its armor, and those aboard share the damage (O9).`,
  ),
  ownRule(
    'R7',
    'The ending',
    [
      'An encounter may have a finish, a gap that counts as an escape, and a last round. Its prize is the quarry that the chase is about. At the end of each round, the first line of this table that is true gives the outcome. Play may go on afterwards, but the outcome does not change.',
      [
        ['Outcome', 'When'],
        ['Taken', 'The prize has gone over to the pursuers (R8).'],
        ['Finished', 'The prize is at the finish or beyond it.'],
        [
          'Quarry stopped',
          'The prize is out. A vehicle is out if it is disabled, overturned, or standing with nobody able aboard.',
        ],
        ['Pursuers stopped', 'Every pursuer is out, has changed sides or has broken off.'],
        ['Escaped', 'The way it is heading, the prize leads all the pursuers that are left by the gap or more.'],
        ['Undecided', 'The last round is over.'],
      ],
    ],
    'A quarry that has been taken counts as a pursuer of the others. The prize has neither escaped nor stopped its pursuers while one of them is aboard it and able. A finish cannot lie on a part of the road that a fork goes round.',
    'If no prize is named, each vehicle that began as a quarry is one. The chase then lasts until they all have an outcome in the same round, and the best one for the quarry counts: finished, escaped, pursuers stopped, taken, quarry stopped.',
    'A race has a finish and no prize, and every vehicle is a rival. Those that end a round at the finish or beyond it stop, and are placed with the furthest first. A dead heat shares a place, and the next place is skipped. The race is over when every vehicle is placed or out. People keep their sides in a race, so only a boarder of the other side can be shaken off or kept from the wheel (R8).',
  ),
  ownRule(
    'R8',
    'Boarding',
    'People keep their side whatever they ride in. An able passenger may climb out onto the roof or a running board, or back in. Someone outside is still aboard, but has no cover, seat belt or airbag.',
    'A leap check is read like a Drive check (O1), with only the person’s own Dex and lasting effects (R10). Someone who falls takes the vehicle’s speed dice, halved by a Death save, and is left on foot. No dice are rolled for the dead.',
    [
      `An able person may leap to any vehicle that their own could ram. The leap check is at −1 for each whole ${MPH_PER_LEAP_PENALTY} mph between the two speeds, which are added if the vehicles head opposite ways. Between two that stand still there is no check. A driver who leaps leaves the wheel empty.`,
      [
        ['Leap check', 'Result'],
        ['Passed', 'They are outside on the other vehicle.'],
        [`Missed by 1–${FALL_MISS - 1}`, 'They stay where they are.'],
        [`Missed by ${FALL_MISS} or more`, 'They fall from their own vehicle.'],
      ],
    ],
    'To shake off boarders, the driver of a moving vehicle checks or loses control (O3). After a pass, everyone outside who is not on the driver’s side falls, unless they are able and pass a leap check.',
    'In a fight aboard one vehicle, neither its driver’s Dex nor crossing adds to any AC. Cover only protects someone inside from an attacker outside.',
    'Nobody can take the wheel from an able driver of the other side. Whoever does take it is then inside, and the vehicle is on their side.',
    'Like a ram, boarding, climbing and shaking off are actions, and leave the vehicle its move.',
  ),
  ownRule(
    'R9',
    'Dropping',
    `As an action, a moving vehicle with the weapon for it may drop a slick or spikes (R2), which uses a shot. Once all have moved that round, the hazard lies ${DROPPED_FEET_BEHIND} feet behind the vehicle on the same road, and never beyond the end of a fork that the vehicle is on. Its check is usually at ${signed(DROP_MODIFIER)}.`,
  ),
  ownRule(
    'R10',
    'Lasting effects',
    'An effect, such as fire, smoke or a daze, lasts some rounds on a person or a vehicle. A new one of the same name takes the place of the old, and counts as the newest. Its modifier applies to the attacks and Drive checks of that person, or to all that are made from or for that vehicle.',
    'When all have moved, and before the ending is judged (R7), each effect does its damage and has a round less to run. Vehicles come before people, and older effects before newer. Neither armor nor a save lessens the damage, and those aboard do not share a vehicle’s. None is rolled for the dead or the disabled. Ending the round is one action, so someone who is hurt by a move in it and then by an effect makes one save to stay alive (O9).',
    `A weapon that burns sets fire to any vehicle or person that loses hit points to it. The fire does the weapon’s burning dice for ${BURNING_ROUNDS} rounds. A hit on a tire starts none, even if a wreck follows.`,
  ),
]
