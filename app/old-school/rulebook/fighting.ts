import { type Rule, ruling, source } from '../../rulebook/rulebook'
import { signed } from '../../text/words'
import { COVER_BONUS, MOVING_TIRE_MODIFIER, MPH_PER_CROSSING_BONUS, TERRAIN_MODIFIERS, TIRE_AC } from '../rules/attack'
import { SIDESWIPE_DICE } from '../rules/collision'
import { RAM_BONUS } from '../rules/ram'
import { TIRE_HP } from '../rules/tires'

const RAM = signed(RAM_BONUS.value)

const attacks: Rule = {
  id: 'O5',
  title: 'Attacks',
  passages: [
    source(
      `The attacker says what they aim at, then adds their attack bonus and modifiers to a d20 and compares it with the AC. Shooting on the move is at ${signed(TERRAIN_MODIFIERS.rough)} over rough ground and ${signed(TERRAIN_MODIFIERS['very-rough'])} over very rough ground.`,
      [
        ['Aim', 'AC', 'What a hit does'],
        ['A vehicle', 'Its own, with the two driving bonuses', 'Damage as far as armor lets it through (O8)'],
        ['Someone aboard', 'Their own, with cover and the two driving bonuses', 'All the damage'],
        [
          'A tire',
          `${TIRE_AC}, and the attack takes ${signed(MOVING_TIRE_MODIFIER)} if it is turning`,
          `Blows it after ${TIRE_HP.car} damage, or ${TIRE_HP.heavy} on a heavy truck or an aircraft. A blunt weapon cannot.`,
        ],
        ['Someone on foot', 'Their own', 'All the damage'],
      ],
    ),
    source(
      `The first driving bonus is the Dex bonus of an able driver, even at a standstill. The second is 1 for each whole ${MPH_PER_CROSSING_BONUS} mph of a vehicle that passes across the line of fire.`,
    ),
    source(
      `Cover is worth ${signed(COVER_BONUS.enclosed)} in a closed vehicle, ${signed(COVER_BONUS.open)} in an open one and ${signed(COVER_BONUS.cycle)} on a motorcycle or ATV. Heavy weapons and armor-piercing rounds ignore it, except behind heavy armor.`,
    ),
    ruling('A higher AC is better, and matching it is a hit. A natural 20 always hits; a natural 1 never does.'),
    ruling('Any weapon with a rating of light or more counts as heavy.'),
    ruling('Seat belts, airbags and Death saves do nothing to soften a shot.'),
  ],
  switches: [],
}

const blownTires: Rule = {
  id: 'O6',
  title: 'Blown tires',
  passages: [
    source(
      'A blowout on the move forces a check to avoid a wreck (O4). The driver faces another in every later round for as long as the vehicle keeps going.',
    ),
    ruling(
      'The later check is the first thing in a move, before any change of speed. It is made if the vehicle is already moving and the tire blew in an earlier round or an earlier encounter.',
    ),
    ruling(
      'Hits on tires all go to one tire until that one blows. Spare damage does not pass to the next tire or to the vehicle’s hit points.',
    ),
  ],
  switches: [],
}

const ramming: Rule = {
  id: 'O7',
  title: 'Ramming',
  passages: [
    source(
      `To ram a vehicle, an obstacle or someone on foot, make a Drive check at ${RAM}, leaving out any modifier that the obstacle has. On a hit both sides are damaged (O8), and the other driver must check to keep control (O3). A rammer who misses with a natural 1–2 must make an ordinary check to keep their own.`,
      [
        ['Impact', 'Roll'],
        ['T-bone', 'The speed dice of the rammer'],
        ['Head-on', 'The speed dice of both together'],
        ['Sideswipe', `${SIDESWIPE_DICE}d6, of which nobody aboard takes a share`],
      ],
    ),
    source(
      'After a T-bone or a head-on, vehicles with the same armor are both brought to a halt. If they differ, the bigger one shoves the smaller aside or goes over it.',
    ),
    ruling('Bigger means better armored. That vehicle drives on, and the smaller one stops.'),
    ruling(
      'Only a faster vehicle can ram from the rear. Roll speed dice for the difference between the two speeds; the rammer then drops to the speed that the target was doing.',
    ),
    ruling(`A sideswipe takes the same check at ${RAM}, and stops neither vehicle.`),
    ruling(
      'Any other miss has no effect. A driver whose armor lets nothing through from the other vehicle never checks for being rammed, even when both ram.',
    ),
    ruling(
      'Work out the damage first, so that falling to half hit points tells on the check. Make the checks and play their mishaps next, at the speeds from before the impact. Slow or stop the vehicles last; an impact never makes one faster.',
    ),
    ruling(
      'A vehicle that the impact stops has spent its move. Its driver checks all the same, but only a roll matters, and that happens in place with no die for distance. One that was already standing keeps its move.',
    ),
    source('A ram can also push its target off the road or into something beside it. The rammer says which.'),
    ruling(
      'The push works if the rammed driver misses their check. They then strike that thing like an obstacle they failed to avoid (O10), by the same margin, or go off the road out of control. There is no pushing a vehicle that the ram stops or that has no check to make.',
    ),
    source(
      `When two drivers ram each other, both check at ${RAM}. If neither passes they do not touch, which is the only time that a natural 1–2 matters here. If either does, whoever rolled lower makes an ordinary check to avoid a wreck (O4). On equal rolls both check to keep control.`,
    ),
    ruling(
      'Rolls are compared by their margins. Such a ram is a head-on unless the game master says otherwise, and it damages the winner too.',
    ),
    ruling('Running someone down does them the speed dice, halved by a Death save, and does the vehicle no harm.'),
  ],
  switches: [],
}

export const fightingRules = [attacks, blownTires, ramming]
