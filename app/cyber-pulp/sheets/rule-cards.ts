import { formatDice, parseDice } from '../../dice/notation'
import { USUAL_DC } from '../../encounter/scenario'
import { banner, caption, cardBody, caseRows, numberRows, scenarioRows } from '../../sheets/card-parts'
import type { RuleCard } from '../../sheets/content'
import type { Block } from '../../sheets/layout/blocks'
import { label, rich, styled, type Text } from '../../sheets/layout/text'
import { figure } from '../../text/words'
import { BLOCK_DCS } from '../rules/block'
import { BLAST_DC, BLAST_FEET, CANNON_CREW, CANNON_DAMAGE } from '../rules/cannon'
import { DEAD_AT_HP } from '../rules/condition'
import { CRASH_DC, HELMET_SAVE_DC, RIDER_SAVE_DC } from '../rules/crash'
import { EVADE_DCS } from '../rules/evade'
import { CALLED_SHOT_DC, MOUNT_FLOOR, MOVING_FLOOR } from '../rules/shot'
import { BASE_AC, TRAINING_BONUS } from '../rules/skill'
import type { Rulings } from '../rulings'
import * as phrases from './phrases'

export function ruleCards(rulings: Rulings): RuleCard[] {
  return [
    { rule: 'C1', title: 'Skill and AC', body: skill() },
    { rule: 'C2', title: 'Shooting', body: shooting(rulings) },
    { rule: 'C2', title: 'Hits', body: hits(rulings) },
    { rule: 'C3', title: 'Crash', body: crash(rulings) },
    { rule: 'C4', title: 'Mounts', body: mounts(rulings) },
    { rule: 'C5', title: 'The chase', body: chase(rulings) },
    { rule: 'C6', title: 'Cannon', body: cannon() },
    { rule: 'R7 R10', title: 'Endings and effects', body: ownRules(), isOwn: true },
  ]
}

function withNote(name: string, note: string): Text {
  return [name, '\n', styled(label(note), { size: 8 })]
}

function skill(): Block {
  return cardBody(
    banner(`AC ${BASE_AC} + skill; standing, ${BASE_AC}*`),
    caption('A check is d20 + bonus against a DC.'),
    caseRows(54, [
      ['Untrained', 'Cannot soften a crash.'],
      ['Trained', 'May soften a crash.'],
      ['Professional', 'May also block.*'],
    ]),
    rich`<b>Horsemanship</b> is (Dex + Wis bonus) / 2 + ${TRAINING_BONUS}, halves up. Without it, skill on a horse is 0.*`,
    rich`<b>A stun</b> of a round lasts to the end of the next. A <b>turn</b> outlasts the chase.*`,
  )
}

function shooting(rulings: Rulings): Block {
  const natural = rulings.calledShot === 'natural'
  return cardBody(
    banner('d20 + bonuses ≥ AC'),
    caption('A natural 1 misses.'),
    numberRows('The natural die must also reach', [
      ['Moving vehicle at moving vehicle', String(MOVING_FLOOR)],
      ['At a horse or motorcycle', String(MOUNT_FLOOR)],
      natural && ['At an occupant, rider or spot*', String(CALLED_SHOT_DC)],
    ]),
    !natural && rich`<b>At an occupant, rider or chosen spot,</b> the total must reach ${CALLED_SHOT_DC}.*`,
    rich`<b>An occupant</b> is hit against their own AC: unconscious at 0 hp, dead at ${figure(DEAD_AT_HP)}. If the driver falls, a moving vehicle crashes.*`,
    rich`<b>A spot</b> is a hit on the vehicle, or what the game master says.*`,
  )
}

function hits(rulings: Rulings): Block {
  const { hitInWords } = phrases
  return cardBody(
    banner('What was hit?'),
    caseRows(34, [
      ['Car, aircraft', `Small arms or melee: ${hitInWords(rulings, 'car', 'small-arms')} Anything heavier: crash.`],
      ['Mount', hitInWords(rulings, 'horse', 'small-arms')],
      [
        'Armor',
        `High energy or cannon: crash.* Explosives: ${hitInWords(rulings, 'tank', 'explosive').toLowerCase()}* Anything less: nothing.`,
      ],
    ]),
    rich`<b>Standing,</b> small arms and melee call for no check, and a worse hit only ruins it. Other hits crash it with no Driver check.*`,
  )
}

function crash(rulings: Rulings): Block {
  return cardBody(
    banner(`Driver check, DC ${CRASH_DC}`),
    caption('Able, trained drivers only; others fail.\nThe vehicle is a total loss either way.'),
    caseRows(32, [
      ['Pass', 'All able: stunned for a round.'],
      [withNote('Fail', 'on land'), phrases.LAND_SAVE],
      [withNote('Fail', 'flying'), phrases.FALL],
    ]),
    rich`<b>${phrases.xpPrice(rulings)}*</b> to survive a failed save, with the result of a pass. A crash costs no hp.`,
  )
}

function mounts(rulings: Rulings): Block {
  return cardBody(
    banner(`Fort save, DC ${RIDER_SAVE_DC}`),
    caption(`DC ${HELMET_SAVE_DC} in a helmet.`),
    'A hit stops and ruins a horse or motorcycle, with no Driver check. Each rider saves.',
    caseRows(32, [
      ['Pass', 'Stunned for a turn.'],
      ['Fail', rich`Dead. <b>${phrases.xpPrice(rulings)}*</b> to survive.`],
    ]),
    rich`<b>A rider hit alone</b> takes the damage and rides on with skill 0, untrained, for the rest of the chase.* A shot that misses the rider may still hit the mount.*`,
  )
}

function chase(rulings: Rulings): Block {
  return cardBody(
    banner('Initiative: d20 + skill'),
    caption('Each round. Evade and block before gunfire.'),
    caseRows(38, [
      [
        withNote(`DC ${EVADE_DCS.equal}`, `${EVADE_DCS.slower} if any pursuer is faster`),
        rich`<b>Evade.</b> Beat every moving pursuer’s initiative. Pass: hidden. Next round ${phrases.search(rulings)};* if all fail, you escape.`,
      ],
      [
        withNote(`DC ${BLOCK_DCS.equal}`, `${BLOCK_DCS.faster} if you are faster`),
        rich`<b>Block.</b> Once a chase, by a professional ahead in initiative; not if the quarry is faster. Pass: it stops, all aboard stunned a round. Fail: it escapes.`,
      ],
    ]),
    rich`<b>Faster</b> means a top speed at least ${figure(rulings.significantGap)}% above the other’s.*`,
  )
}

function cannon(): Block {
  return cardBody(
    banner(`${formatDice(parseDice(CANNON_DAMAGE))} in ${BLAST_FEET} feet`),
    caption(`Half with a DC ${BLAST_DC} Ref save.`),
    caseRows(34, [
      ['Who', 'Only a trained gunner, in a tank, with line of sight.'],
      ['Bonus', `(Dex + Int bonus) / 2 + ${TRAINING_BONUS}.`],
      ['Rate', `Every round with ${CANNON_CREW} able crew besides the driver; otherwise every other.*`],
      ['Blast', 'For people in the open. A direct hit allows no save.*'],
    ]),
    'Machine guns are small arms. People inside armor cannot be aimed at.*',
  )
}

function ownRules(): Block {
  return cardBody(
    rich`<b>An effect</b> counts for attacks and Driver checks. As a round ends it does its damage to a person, with no save.`,
    rich`<b>The prize</b> is then judged: it is the quarry whose fate decides the chase.`,
    scenarioRows(`a check or save at DC ${USUAL_DC}`),
  )
}
