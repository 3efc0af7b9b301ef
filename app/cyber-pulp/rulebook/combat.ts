import { choice, type Rule, ruling, source } from '../../rulebook/rulebook'
import { figure } from '../../text/words'
import { DEAD_AT_HP } from '../rules/condition'
import { CRASH_DC, CRASH_SAVE_DC, HELMET_SAVE_DC, RIDER_SAVE_DC } from '../rules/crash'
import { CRASHING_DIE, HIT_DC } from '../rules/hit'
import { CALLED_SHOT_DC, MOUNT_FLOOR, MOVING_FLOOR } from '../rules/shot'
import { BASE_AC, TRAINING_BONUS } from '../rules/skill'

const skill: Rule = {
  id: 'C1',
  title: 'Skill and AC',
  passages: [
    source('For any check or save, add the bonus to a d20 and meet the DC.'),
    source(
      `Whoever drives or flies has a skill bonus, and one of three levels of training: untrained, trained or professional. On the move, a car, cycle or civilian aircraft adds that skill to a base AC of ${BASE_AC}.`,
    ),
    ruling(
      `Every other vehicle works out its AC the same way. Once it has stopped or crashed, or with no able driver, only the ${BASE_AC} is left. A professional can do all that a trained driver can.`,
    ),
    source(
      `Horsemanship comes with a background, or costs 1 XP. It is worth the average of Dex and Wis, plus ${TRAINING_BONUS}.`,
    ),
    ruling(
      'On a horse that figure replaces the driver’s skill, and a rider without horsemanship has 0. As in the author’s other chapters, the average is of ability bonuses and is rounded up.',
    ),
    ruling(
      'Able means not stunned, unconscious or dead. Someone stunned for a round recovers when the next round ends. A turn is some ten minutes in the author’s other chapters, longer than any chase. Of two conditions, only the worse counts.',
    ),
  ],
  switches: [],
}

const shooting: Rule = {
  id: 'C2',
  title: 'Shooting',
  passages: [
    source(
      'Add the attack bonus and modifiers to a d20 and meet the AC. Some shots also need a high enough number on the die itself.',
      [
        ['Shot', 'Least on the die'],
        ['Between two moving vehicles, which is always a Called Shot', `${MOVING_FLOOR}`],
        ['Any shot at a horse or motorcycle', `${MOUNT_FLOOR}`],
        ['Picking out an occupant, a rider or a spot', `${CALLED_SHOT_DC}`],
      ],
    ),
    source('What a hit does depends on the target and the weapon. For horses and motorcycles, see C4.', [
      ['Weapon', 'Car or aircraft', 'Armored car or tank'],
      [
        'Small arms, melee',
        `A crash unless the driver passes DC ${HIT_DC}; no check if the die showed ${CRASHING_DIE} or more`,
        'No effect',
      ],
      ['Explosive', 'A crash', 'No effect'],
      ['High energy, cannon', 'A crash', 'A crash'],
    ]),
    ruling(
      'The source says only what guns do to cars and mounts. We treat other weapons likewise, and it is our reading that high energy and cannon crash armor.',
    ),
    ruling(
      `Following the author’s other chapters, a natural 1 always misses, and a person passes out at 0 hit points and dies at ${figure(DEAD_AT_HP)}.`,
    ),
    ruling(
      'A shot at an occupant uses that person’s AC and does them the weapon’s damage, leaving the vehicle alone. Nobody in an armored car or tank can be picked out. If it puts the driver of a moving vehicle out or kills them, the crash follows straight away.',
    ),
    ruling(
      'Hitting a spot counts as hitting the vehicle. The game master may instead have it stop the vehicle safely, or do something else.',
    ),
    ruling(
      'A parked vehicle shrugs off the hit that would have meant a check. A better hit with small arms or melee ruins it but spares those aboard, as does any such hit on a standing mount. Other weapons crash it as usual, and the driver gets no check.',
    ),
    ruling(
      'A wreck keeps its occupants and is still a target, though it crashes only once. Being unconscious does not cost anyone a save.',
    ),
  ],
  switches: [
    {
      key: 'calledShot',
      label: 'How a Called Shot is read',
      says: `The source sets Called Shots at DC ${CALLED_SHOT_DC}.`,
      leavesOpen: 'That may mean the die or the total.',
      control: choice(
        ['natural', 'The natural die', `The die itself must show ${CALLED_SHOT_DC} or more.`],
        [
          'total',
          'The total',
          `The total must come to ${CALLED_SHOT_DC}. The die must still show ${MOVING_FLOOR} between moving vehicles, and against a mount or its rider.`,
        ],
      ),
    },
    {
      key: 'explosivesHurtArmor',
      label: 'Explosives against armor',
      says: 'The source makes armor proof against weapons up to rocket grenades.',
      leavesOpen: 'Whether that takes in the grenades themselves can be argued.',
      control: choice(
        [false, 'No effect', 'Armored cars and tanks ignore explosives.'],
        [true, 'A crash', 'An explosive that hits crashes them too.'],
      ),
    },
  ],
}

const crash: Rule = {
  id: 'C3',
  title: 'Crash',
  passages: [
    source(
      `A crash writes the vehicle off. What happens to those aboard rests on a DC ${CRASH_DC} Driver check, which only an able driver with training may roll; any other has failed it.`,
      [
        ['Driver check', 'Everyone aboard'],
        ['Passed', 'Is stunned for a round, if they were able'],
        [
          'Failed on the ground',
          `Saves with Fort at DC ${CRASH_SAVE_DC}, and is unconscious for a turn if they pass. Otherwise they spend XP or die.`,
        ],
        ['Failed in the air', 'Spends XP or dies, with no save'],
      ],
    ),
    ruling(
      'The offer to spend XP comes once the dice have fallen, to anyone who can afford it, awake or not. It buys the result of a passed save. Crashes take no hit points. A standing vehicle loses its Driver check only to a hit (C2): a crash that the game master calls allows it.',
    ),
  ],
  switches: [
    {
      key: 'xpToSurvive',
      label: 'XP to survive',
      says: 'The source lets a character spend XP to live through a crash.',
      leavesOpen: 'This chapter gives no price; the default follows the author’s others.',
      control: { kind: 'amount', min: 0, max: 1_000_000, unit: 'XP', means: 'Paid by each person, each time.' },
    },
  ],
}

const mounts: Rule = {
  id: 'C4',
  title: 'Horses and motorcycles',
  passages: [
    source(
      `One hit finishes a mount, and no Driver check can prevent it. Everyone alive on it saves with Fort at DC ${RIDER_SAVE_DC}, or DC ${HELMET_SAVE_DC} with a helmet on. Those who pass are stunned for a turn, and the rest spend XP or die.`,
    ),
    ruling('A mount that crashes for some other reason throws its riders in the same way.'),
    source(
      'A shot that hits only the rider does its damage. They stay in the saddle, but lose the use of Driving or Horsemanship.',
    ),
    ruling('Until the chase is over, that rider counts as untrained with a skill of 0.'),
    ruling('If a shot misses the rider but is good enough for the mount, the mount is hit.'),
  ],
  switches: [],
}

export const combatRules = [skill, shooting, crash, mounts]
