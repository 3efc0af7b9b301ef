import { formatDice, parseDice } from '../../dice/notation'
import { choice, type Rule, ruling, source } from '../../rulebook/rulebook'
import { BLOCK_DCS } from '../rules/block'
import { BLAST_DC, BLAST_FEET, CANNON_CREW, CANNON_DAMAGE } from '../rules/cannon'
import { DETECTION_DC, EVADE_DCS } from '../rules/evade'
import { TRAINING_BONUS } from '../rules/skill'

const chase: Rule = {
  id: 'C5',
  title: 'The chase',
  passages: [
    source(
      'A round goes: initiative, then evading or blocking, then gunfire. For initiative the driver of each moving vehicle adds their skill to a d20. The first shot closes the round to evading and blocking, unless the game master allows it.',
    ),
    ruling(
      'Tied drivers roll off as often as it takes. A vehicle that gets going during the round goes at the end, and one with no able driver does not roll. A blow in melee is not a shot. Mounts and all other vehicles can evade and block, though the source mentions only cars.',
    ),
    source(
      `To evade, a quarry with the initiative makes a Driver check at DC ${EVADE_DCS.equal}, or DC ${EVADE_DCS.slower} when it is significantly slower. Success hides it. In the following round the pursuers can find it again with a Detection check at DC ${DETECTION_DC}; if they fail, it has escaped.`,
    ),
    ruling(
      'Having the initiative means beating all the moving pursuers, and one significantly faster pursuer is enough to raise the DC. The quarry has one try each round and loses nothing by failing.',
    ),
    ruling(
      'A hidden quarry is still moving, but no shots pass either way and nobody can block it. Any able person in a moving pursuer may look for it. It gets away when the checks are used up, or when the round for them ends.',
    ),
    source(
      'To block, a pursuer needs a professional driver with a better initiative than the quarry’s. A chase allows one attempt. Success stops the quarry and stuns its able occupants for a round; failure lets it escape.',
      [
        ['The blocker is', 'Driver check'],
        ['Significantly faster', `DC ${BLOCK_DCS.faster}`],
        ['About as fast', `DC ${BLOCK_DCS.equal}`],
        ['Significantly slower', 'Not allowed'],
      ],
    ),
    ruling('The pursuers share that one attempt among them.'),
  ],
  switches: [
    {
      key: 'significantGap',
      label: 'Significantly faster',
      says: 'The source changes DCs when one vehicle is significantly faster.',
      leavesOpen: 'It does not say by how much.',
      control: {
        kind: 'amount',
        min: 0,
        max: 10_000,
        unit: '%',
        means:
          'One top speed must beat the other by this much, or the two count as equal. The game master can always say otherwise.',
      },
    },
    {
      key: 'detection',
      label: 'Detection checks',
      says: 'The source gives the pursuer a check to find a hidden quarry.',
      leavesOpen: 'It has only one pursuer in mind.',
      control: choice(
        ['one', 'One in all', 'The pursuers have a single check between them.'],
        ['each', 'One a vehicle', 'Each pursuing vehicle has its own.'],
      ),
    },
  ],
}

const armor: Rule = {
  id: 'C6',
  title: 'Tanks and armored cars',
  passages: [
    source(
      'Their armor (C2) and their guns are all that set these apart. Either may carry machine guns, and a tank may carry a cannon.',
    ),
    source(
      `A cannon takes training to fire at all. The gunner attacks with the average of Dex and Int, plus ${TRAINING_BONUS}, worked out as for horsemanship (C1). Its range is long and it must see its target, as the game master judges. With a crew of ${CANNON_CREW} it can fire in every round.`,
    ),
    source(
      `A shell does ${formatDice(parseDice(CANNON_DAMAGE))} to a ${BLAST_FEET}-foot area. A Ref save at DC ${BLAST_DC} halves it.`,
    ),
    ruling('Machine guns count as small arms.'),
    ruling(
      'The driver is not one of the cannon’s crew, and its members must be able. Short-handed, it needs a round between shots. With a full crew, a second shot in one round is allowed with a warning, as any second attack is.',
    ),
    ruling(
      'A hit is rolled for damage once. The game master names who is caught in the blast, from those on foot or on other mounts. Someone who was the target has no save, and a rider whom the blast hurts loses their skill as in C4. The occupants of a vehicle that is hit face the crash (C3, C4) and not the blast, even if they are named.',
    ),
  ],
  switches: [],
}

export const chaseRules = [chase, armor]
