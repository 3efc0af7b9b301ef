import { banner, caption, cardBody, caseRows, numberRows } from '../../sheets/card-parts'
import type { RuleCard } from '../../sheets/content'
import { type Block, columns, drawing, paragraph, share, stack } from '../../sheets/layout/blocks'
import { PENS } from '../../sheets/layout/ink'
import { type Column, ruledRows } from '../../sheets/layout/ruled-rows'
import { bold, heavy, label, rich, type Text } from '../../sheets/layout/text'
import { capitalised, figure, fraction, signed } from '../../text/words'
import type { Impact } from '../commands'
import { armorFraction, MULTIPLIERS } from '../rules/armor'
import { COVER_BONUS, MOVING_TIRE_MODIFIER, MPH_PER_CROSSING_BONUS, TERRAIN_MODIFIERS, TIRE_AC } from '../rules/attack'
import { SIDESWIPE_DICE } from '../rules/collision'
import { DEAD_AT_HP } from '../rules/condition'
import { SKID_RECOVERY, SPIN_RECOVERY } from '../rules/control'
import {
  BATTERED_MODIFIER,
  BLOWN_TIRE_MODIFIER,
  DEX_BONUS_FROM,
  dexBonus,
  dieNeeded,
  formatNeeds,
} from '../rules/drive-check'
import { halved, occupantShare } from '../rules/occupants'
import { fumbleFaces, RAM_BONUS } from '../rules/ram'
import { FEET_PER_MPH, formatBand, MPH_PER_DIE, PUSH_MPH, speedBands } from '../rules/speed'
import { TIRE_HP } from '../rules/tires'
import { RATINGS, type Rating, type Rulings } from '../rulings'
import { COVERS } from '../schema'
import * as phrases from './phrases'
import { RATING_COLUMNS } from './record-sheet'
import { roadCards } from './road-cards'

export function ruleCards(rulings: Rulings): RuleCard[] {
  return [
    { rule: 'O1', title: 'Drive check', body: driveCheck(rulings) },
    { rule: 'O2', title: 'Speed', body: speed(rulings) },
    { rule: 'O3', title: 'Losing control', body: losingControl(rulings) },
    { rule: 'O4', title: 'Wreck', body: wreck(rulings) },
    { rule: 'O5', title: 'Attacks', body: attacks() },
    { rule: 'O6', title: 'Blown tires', body: blownTires() },
    { rule: 'O7', title: 'Ramming', body: ramming(rulings) },
    { rule: 'O7', title: 'More ramming', body: moreRamming() },
    { rule: 'O8', title: 'Armor', body: armor(rulings) },
    { rule: 'O9', title: 'Occupants', body: occupants(rulings) },
    { rule: 'O10', title: 'The chase', body: chase(rulings) },
    { rule: 'O10', title: 'Obstacles', body: obstacles() },
    ...roadCards(),
  ]
}

const LOWEST_ROLLED_DEX = 3

function driveCheck(rulings: Rulings): Block {
  const example = formatNeeds(rulings.driveCheck, dieNeeded(rulings, 13, -2))
  const steps = [LOWEST_ROLLED_DEX, ...DEX_BONUS_FROM]
  const step = (dex: number): Block => stack([caption(String(dex)), paragraph(bold(signed(dexBonus(dex))), 'center')])
  return cardBody(
    banner(phrases.driveFormula(rulings)),
    caption(`Dex 13 at −2 needs ${example}.*`),
    numberRows('Modifiers add up', [
      ...phrases.BAND_NAMES.map(({ name, modifier }): [Text, string] => [name, modifier]),
      ['Vehicle at half hp or fewer', signed(BATTERED_MODIFIER)],
      ['Each blown tire*', signed(BLOWN_TIRE_MODIFIER)],
    ]),
    'Add any class bonus, and the road’s.',
    columns([stack([label('Dex from'), 'Bonus*']), ...steps.map(step)], { widths: [34, ...steps.map(() => share())] }),
  )
}

function speed(rulings: Rulings): Block {
  const { maxSpeedChange: change } = rulings
  const bands = speedBands({ maxSpeed: 105, motorDamaged: false })
  return cardBody(
    banner(`${FEET_PER_MPH} feet a round per mph`),
    caption(change === null ? 'Name any legal speed each round.*' : `Change speed by at most ${figure(change)} mph.*`),
    ruledRows(
      bands.map((band): Column => ({ title: formatBand(band), align: 'center' })),
      [bands.map(({ modifier }) => bold(signed(modifier)))],
    ),
    'Those are the bands for a top speed of 105. Speed alone calls for no check.',
    rich`<b>Pushing</b> is up to ${PUSH_MPH} mph over top speed. ${phrases.motorRule(rulings)}* Either way, top speed is halved until repair.`,
    rich`<b>Speed dice:</b> 1d6 per ${MPH_PER_DIE} mph. Dice and damage ${phrases.ROUNDINGS[rulings.rounding]}.*`,
  )
}

function losingControl(rulings: Rulings): Block {
  const { MISSES, FAST } = phrases
  const spin = `1d8 facing; check at ${signed(SPIN_RECOVERY.value)}. Pass: keep speed, end the move. Fail: slide half the speed, stop.`
  return cardBody(
    banner('How far did it miss?*'),
    caseRows(25, [
      [MISSES.skid, rich`<b>Skid.</b> Slide half the speed in feet. Check at ${signed(SKID_RECOVERY.value)} or stop.`],
      [MISSES.spin, rich`<b>Spin.</b> ${spin}`],
      [MISSES.roll, rich`<b>Roll,</b> ${FAST}; else spin.* ${phrases.ROLL}`],
    ]),
    `${phrases.rolloverRule(rulings)}*`,
  )
}

function wreck(rulings: Rulings): Block {
  return cardBody(
    banner('Check or wreck'),
    caption('For a blowout, a damaged motor, or the loser of a mutual ram.'),
    caseRows(40, [
      ['Wreck*', `${phrases.wreckRule(rulings)} It uses the round’s move.`],
      [
        'No driver',
        'When its move comes, a moving vehicle takes speed dice and stops, unless a passenger has taken the wheel.*',
      ],
      ['0 hp', 'Disabled: it stops at once, and is out until repaired.'],
      ['Flipped', 'It cannot move until righted.*'],
    ]),
  )
}

function attacks(): Block {
  const { rough, 'very-rough': veryRough } = TERRAIN_MODIFIERS
  const covers = COVERS.map((cover) => `${phrases.COVER_NAMES[cover].toLowerCase()} ${signed(COVER_BONUS[cover])}`)
  return cardBody(
    banner('d20 + bonuses ≥ AC*'),
    caption('A natural 20 hits, a natural 1 misses.*'),
    caseRows(42, [
      ['Vehicle', `AC + driver’s Dex bonus, + 1 per ${MPH_PER_CROSSING_BONUS} mph if crossing. Armor cuts the damage.`],
      ['Occupant', 'Own AC + cover + those two bonuses. Full damage.'],
      ['On foot', 'Own AC. Full damage.'],
    ]),
    rich`<b>Cover:</b> ${covers.join(', ')}. Only heavy armor keeps it against armor-piercing or rated weapons.`,
    rich`<b>From a moving vehicle:</b> ${signed(rough)} on rough ground, ${signed(veryRough)} on very rough.`,
  )
}

function blownTires(): Block {
  return cardBody(
    banner(`AC ${TIRE_AC}; ${signed(MOVING_TIRE_MODIFIER)} to hit if moving`),
    caption('Blunt weapons do nothing.'),
    numberRows('Hit points of a tire', [
      ['Car', String(TIRE_HP.car)],
      ['Heavy truck or aircraft', String(TIRE_HP.heavy)],
    ]),
    rich`<b>It blows:</b> a moving driver checks or wrecks, and again at the start of each move until the vehicle stops.`,
    rich`<b>Each blown tire</b> is ${signed(BLOWN_TIRE_MODIFIER)} on every check.*`,
    'Damage stays on one tire until it blows. None comes off the vehicle’s hp.*',
  )
}

/** The rammer is shaded. Each car is [x, y, across, down]. */
const IMPACT_PICTURES: Record<Impact, [number, number, number, number][]> = {
  rear: [
    [0, 6, 15, 7],
    [17, 6, 15, 7],
  ],
  't-bone': [
    [3, 6, 15, 7],
    [20, 2, 7, 15],
  ],
  'head-on': [
    [0, 6, 15, 7],
    [32, 6, -15, 7],
  ],
  sideswipe: [
    [5, 1.5, 15, 7],
    [11, 10.5, 15, 7],
  ],
}

function impactPicture(impact: Impact): Block {
  return drawing(19, (ink, x, y) => {
    IMPACT_PICTURES[impact].forEach(([left, top, across, down], index) => {
      const nose = Math.sign(across) * 3
      const outline =
        down > Math.abs(across)
          ? `h${across}v${down - 3}q0 3 -3 3h${6 - across}q-3 0 -3 -3zm0 ${down - 7}q${across / 2} 3 ${across} 0`
          : `h${across - nose}q${nose} 0 ${nose} 3v${down - 6}q0 3 ${-nose} 3h${nose - across}zm${across - 2.4 * nose} 0q${nose} ${down / 2} 0 ${down}`
      ink.path(index === 0 ? PENS.shaded : PENS.white, x + left, y + top, outline)
    })
  })
}

function ramming(rulings: Rulings): Block {
  const impact = (name: Impact, text: string): (Block | Text)[] => [
    impactPicture(name),
    rich`<b>${capitalised(name)}.</b> ${text}`,
  ]
  return cardBody(
    banner(`Drive check at ${signed(RAM_BONUS.value)}`),
    rich`<b>Hit:</b> both take damage, then the rammed driver checks or loses control.\n<b>Miss on a ${fumbleFaces(rulings).join('–')}:</b> you check or lose control.`,
    ruledRows(
      [{ width: 33 }, {}],
      [
        impact('rear', 'Speed dice of the difference; the rammer slows.*'),
        impact('t-bone', 'Rammer’s speed dice. The lighter stops; if equal, both.'),
        impact('head-on', 'Both sets of speed dice. Then as a T-bone.'),
        impact('sideswipe', `${SIDESWIPE_DICE}d6, none to occupants. Both keep going.`),
      ],
    ),
  )
}

function moreRamming(): Block {
  return cardBody(
    caseRows(36, [
      [
        'Push',
        'Name what lies there. If the rammed driver fails, the vehicle hits it, or leaves the road, and loses control.*',
      ],
      [
        'Mutual',
        `Both check at ${signed(RAM_BONUS.value)}; head-on.* Both miss: no contact. Else the worse margin checks or wrecks. A tie: each checks or loses control.`,
      ],
      ['On foot', 'The person takes the speed dice, or half with a Death save.*'],
      ['Reach', 'Alongside, or closing the gap this round.*'],
    ]),
    'Armor that takes nothing from the rammer needs no check.*',
  )
}

function armor(rulings: Rulings): Block {
  const grid = (title: string, times: (own: Rating, other: Rating) => number): Block =>
    ruledRows(
      [{ title }, ...RATING_COLUMNS],
      RATINGS.map((own) => [own, ...RATINGS.map((other) => bold(fraction(times(own, other))))]),
      { padding: 1, underTitles: PENS.thin },
    )
  const objects = rulings.objectsMultiply ? 'multiply damage too' : 'count as shots'
  return cardBody(
    'Multiply the roll, by your armor and theirs.*',
    grid('In a crash', (own, other) => MULTIPLIERS[other] * armorFraction(rulings, own, other)),
    grid('When shot', (own, other) => armorFraction(rulings, own, other)),
    rich`<b>Objects</b> ${objects}.* ${phrases.MATERIALS_NOTE}`,
  )
}

function occupants(rulings: Rulings): Block {
  const taken = 21
  const { half, belt, airbag } = occupantShare(rulings, { seatBelts: true, airbags: true }, taken)
  const steps: [number | null, string][] = [
    [taken, rulings.occupantDamage === 'after-armor' ? 'vehicle' : 'roll'],
    [half, 'half'],
    [belt, `belt ${phrases.RESTRAINT}`],
    [airbag, `bag ${phrases.RESTRAINT}`],
    [halved(rulings, airbag ?? half), 'save ½'],
  ]
  const chain = steps.flatMap(([amount, name]) => [
    caption('→'),
    stack([paragraph(heavy(String(amount), 12), 'center'), paragraph(name, 'center')]),
  ])
  return cardBody(
    rich`In a collision, wreck or roll, everyone aboard takes <b>${phrases.crashShare(rulings, 'the vehicle')}.</b>* A seat belt, an airbag and a Death save then cut it, in order:`,
    columns(chain.slice(1), { widths: chain.slice(1).map((_, index) => (index % 2 ? 8 : share())) }),
    caseRows(42, [
      ['0 hp', 'Unconscious.*'],
      [phrases.DYING, 'Death save: critical, or dead. Save again each hour until treated.*'],
      [figure(DEAD_AT_HP), 'Dead at once.'],
    ]),
  )
}

function chase({ initiative, initiativeEvery }: Rulings): Block {
  const each = initiative === 'individual'
  return cardBody(
    banner(each ? 'Initiative: 1d6 + Dex bonus*' : 'Initiative: 1d6 a side*'),
    caption(
      `${initiativeEvery === 'round' ? 'Each round' : 'Once a chase'}.${each ? ' Ties go to the higher Dex.' : ''}`,
    ),
    rich`<b>A vehicle moves once a round,</b> on its driver’s initiative:*`,
    caseRows(8, [
      ['1', 'Check for any blown tire.'],
      ['2', 'Name the new speed.'],
      ['3', 'Meet each obstacle, nearest first.'],
      ['4', 'Roll for the motor, if it is due.'],
    ]),
    'A stop or a spin ends the move. Measure gaps and ranges at the start of the round.*',
  )
}

function obstacles(): Block {
  return cardBody(
    banner('Drive check to avoid'),
    caption('At the obstacle’s own modifier, once.*'),
    rich`<b>Miss:</b> collide with it, then lose control by that miss. A slide or roll hits what it reaches.`,
    caseRows(52, [
      ['Standing', 'A T-bone.*'],
      ['Slower', 'A rear impact.*'],
      ['Oncoming', 'Head-on.*'],
      ['Pedestrians', 'They take the speed dice; the vehicle takes nothing.*'],
    ]),
  )
}
