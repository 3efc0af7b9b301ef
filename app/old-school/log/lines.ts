import { formatModifiers, totalOf } from '../../dice/modifiers'
import { die, dieWithBonus, type Line, line, type Names, type Span, strong } from '../../encounter/log'
import { feet, figure, fraction, ordinal } from '../../text/words'
import type { Impact } from '../commands'
import type { Cause, Checked, Event, EventOf, Save } from '../events'
import { formatDefence } from '../rules/attack'
import { cannotFail, formatNeeds, PURPOSES } from '../rules/drive-check'
import { sideName } from '../rules/initiative'
import { passes } from '../rules/occupants'

const FACINGS = [
  'ahead',
  'ahead and right',
  'right',
  'back and right',
  'backward',
  'back and left',
  'left',
  'ahead and left',
]

export const IMPACT_NAMES: Record<Impact, string> = {
  rear: 'Rear impact',
  't-bone': 'T-bone',
  'head-on': 'Head-on',
  sideswipe: 'Sideswipe',
}

/** Most events have one line; a few have none, or two. */
export function linesOf(event: Event, names: Names): Line | Line[] {
  switch (event.type) {
    case 'initiative': {
      const name = event.side ? sideName(event.by) : names(event.by)

      return line('O10*', event.side ? [] : [event.by], [strong(name), ' ', ...dieWithBonus(event.die, event.bonus)])
    }
    case 'moved':
      if (event.feet === 0) return []
      return line('O2', [event.vehicle], [`${names(event.vehicle)} covers ${feet(event.feet)} at ${event.speed} mph`], {
        echo: true,
      })
    case 'reached': {
      const text = [`${names(event.vehicle)} meets `, strong(event.obstacle.name), ` after ${feet(event.feet)}`]
      return line('O10', [event.vehicle, event.obstacle.id], text)
    }
    case 'check':
    case 'leap':
      return checkLine(event, names)
    case 'aimed':
      return []
    case 'impact': {
      const roll = event.dice === 0 ? [', too slow for any dice'] : [`, ${event.dice}d6 `, die(event.rolled)]
      const text = [strong(IMPACT_NAMES[event.impact]), ` with ${event.other.name}`, ...roll]
      return line('O7', [event.vehicle, event.other.id], text)
    }
    case 'advantage':
      return line('O7*', event.vehicle ? [event.vehicle] : [], [
        event.vehicle ? `${names(event.vehicle)} has the advantage` : 'Neither has the advantage',
      ])
    case 'objectDamaged':
      return line('O8', [event.obstacle.id], [`Damage to ${event.obstacle.name}: ${figure(event.amount)}`])
    case 'damaged':
      return damageLines(event, names(event.vehicle))
    case 'injured':
      return injuryLine(event, names(event.person))
    case 'condition':
      return conditionLine(event, names(event.person))
    case 'attack':
      return attackLine(event)
    case 'weaponDamage': {
      const total = event.rolled.length === 1 && event.rolled[0] === event.total ? '' : ` gives ${figure(event.total)}`
      const text = [`Damage ${event.notation}`, ...event.rolled.flatMap((faces) => [' ', die(faces)]), total]
      return line('O5', [event.attacker], text)
    }
    case 'tireHit':
      if (event.after === event.before) return line('O5', [event.vehicle], ['The tire is unharmed'])
      return line('O6*', [event.vehicle], ['The tire holds'], {
        change: hpChange(event.tireHp - event.before, event.tireHp - event.after),
      })
    case 'healed':
      // The amount stops at the maximum, so it would tell the players a hidden figure.
      return {
        about: [event.subject],
        text: [`${names(event.subject)} recovers`],
        change: hpChange(event.before, event.after),
      }
    case 'righted':
    case 'climbed':
    case 'turned':
    case 'boarded':
      return []
    case 'fellShort': {
      const text = [strong('Too slow', 'harm'), `: ${event.obstacle.name} needs ${event.minSpeed} mph`]
      return line('R2', [event.vehicle, event.obstacle.id], text)
    }
    case 'dropped': {
      const text = [strong(event.obstacle.name), ` on the road behind ${names(event.vehicle)}`]
      return line('R9', [event.vehicle, event.obstacle.id], text)
    }
    case 'fell': {
      const roll = event.dice > 0 ? [`, ${event.dice}d6 `, die(event.rolled)] : []
      const text = [strong(`${names(event.person)} falls`, 'harm'), ` from ${names(event.vehicle)}`, ...roll]
      return line('R8', [event.person, event.vehicle], text)
    }
    case 'taken':
      return line('R8', [event.vehicle, event.person], [strong(`${names(event.vehicle)} changes sides`, 'spin')])
    default: {
      const [source, ...text] = vehicleWords(event, names(event.vehicle))
      return line(source, [event.vehicle], text)
    }
  }
}

/** What befalls one vehicle and names nobody else. */
type VehicleEvent =
  | EventOf<'noCheck' | 'skid' | 'spin' | 'halted' | 'slowed' | 'rolloverChance' | 'roll' | 'landing' | 'wreck'>
  | EventOf<'motor' | 'motorDamaged' | 'offRoad' | 'blowout' | 'forked' | 'downed' | 'placed'>

function vehicleWords(event: VehicleEvent, name: string): [source: string, ...text: Span[]] {
  switch (event.type) {
    case 'noCheck':
      return ['O1*', 'Only a moving vehicle with an able driver is checked']
    case 'skid':
      return ['O3', strong('Skid', 'skid'), ` for ${feet(event.feet)}`]
    case 'spin':
      return ['O3', strong('Spin', 'spin'), ` to face ${FACINGS[event.facing - 1]}, d8 `, die(event.facing)]
    case 'halted':
      if (event.why === 'pinned') return ['O7*', 'No room to skid or spin']
      if (event.why === 'impact') return ['O7', strong(`${name} stops dead`)]
      return ['O3', strong(event.slid > 0 ? `${name} slides ${feet(event.slid)} and stops` : `${name} stops`)]
    case 'slowed':
      return ['O7*', `${name} slows to ${event.speed} mph`]
    case 'rolloverChance':
      if (event.rolls) return ['O3*', 'Tips over, d100 ', die(event.die), ` ≤ ${event.chance}`]
      return ['O3*', 'Stays upright, d100 ', die(event.die), ` > ${event.chance}`]
    case 'roll':
      if (event.die === null) return ['O3', strong('Roll', 'harm'), ' on the spot']
      return ['O3', strong('Roll', 'harm'), ` ${event.speed} × `, die(event.die), ` = ${feet(event.speed * event.die)}`]
    case 'landing':
      return ['O3', 'Lands ', die(event.die), ' ', event.upright ? 'on its wheels' : strong('overturned', 'harm')]
    case 'wreck': {
      const how = event.driverless ? ' with nobody at the wheel' : ''
      return ['O4*', strong(`${name} wrecks`, 'harm'), ` at ${event.speed} mph${how}`]
    }
    case 'motor':
      return ['O2', `${name}’s motor, d6 `, die(event.die), ' ', event.fails ? strong('gives out', 'harm') : 'holds']
    case 'motorDamaged':
      return ['O2', strong('Motor damaged', 'spin'), `: top speed ${event.topSpeed} mph until it is repaired`]
    case 'offRoad':
      return ['O7*', `${name} is forced off the road`]
    case 'blowout':
      return ['O6', strong(`${name} blows a tire`, 'harm')]
    case 'forked':
      return ['R4', `${name} turns into `, strong(event.fork.name), ` after ${feet(event.feet)}`]
    case 'downed':
      return ['R6', strong(`${name} falls`, 'harm'), ` at ${event.speed} mph`]
    case 'placed':
      return ['R7', strong(`${name} finishes ${ordinal(event.place)}`, 'hold')]
  }
}

function hpChange(before: number, after: number): Line['change'] {
  return { before: figure(before), after: `${figure(after)} hp`, ...(after <= 0 && { tone: 'harm' }) }
}

function checkLine(check: Checked, names: Names): Line {
  const { name, rule } = PURPOSES[check.purpose]
  const verdict = check.margin < 0 ? `missed by ${-check.margin}` : strong('passed', 'hold')
  const label = strong(check.purpose === 'cling' ? `${names(check.driver)}’s grip` : name)
  const text = cannotFail(check.method, check.needs)
    ? [label, ' ', die(check.die), ' cannot fail']
    : [label, ' ', die(check.die), ` needs ${formatNeeds(check.method, check.needs)}, `, verdict]
  const detail = [`${names(check.driver)}: Dex ${check.dex}`, formatModifiers(check.modifiers)]
    .filter(Boolean)
    .join(', ')
  return line(rule.startsWith('O') ? `${rule}*` : rule, [check.vehicle, check.driver], text, { detail })
}

/** Armor (O8) has no part in these. */
const CRASH_SOURCES: Partial<Record<Cause['kind'], string>> = { roll: 'O3', wreck: 'O4*', fall: 'R6', effect: 'R10' }

function damageLines(event: EventOf<'damaged'>, name: string): Line[] {
  const { vehicle, dice, rolled, amount, before, after, cause } = event
  const factors = [event.multiplier, event.fraction].filter((factor) => factor !== 1)
  const sum = factors.length > 0 ? `${[rolled, ...factors].map(fraction).join(' × ')} = ` : ''
  const taken = dice > 0 ? [`${dice}d6 `, die(rolled)] : [sum + figure(amount)]
  const source = CRASH_SOURCES[cause.kind] ?? (factors.length > 0 ? 'O8*' : 'O8')
  const takes = line(
    source,
    [vehicle],
    [`${name} takes `, ...taken],
    after < before ? { change: hpChange(before, after) } : {},
  )
  return after === 0 && before > 0 ? [takes, line('O4', [vehicle], [strong(`${name} is disabled`, 'harm')])] : [takes]
}

function saveSpans(save: Save | null): Span[] {
  if (!save) return []
  if (save.needs <= 1) return [', a sure save']
  return [', save ', die(save.die), ` ${passes(save) ? '≥' : '<'}\u00a0${save.needs}`]
}

function injuryLine({ person, cause, share, save, amount, before, after }: EventOf<'injured'>, name: string): Line {
  const stages = {
    half: share?.half,
    belt: share?.belt,
    airbag: share?.airbag,
    save: save && passes(save) ? amount : null,
  }
  const detail = Object.entries(stages).flatMap(([stage, left]) =>
    typeof left === 'number' ? `${stage} ${figure(left)}` : [],
  )
  const text = [strong(name), ` takes ${figure(amount)}`, ...saveSpans(save)]
  const change = hpChange(before, after)
  if (share) return line('O9*', [person], text, { change, detail: detail.join(' → ') })
  return line(cause.kind === 'fall' ? 'R8' : save ? 'O7*' : 'O5', [person], text, { change })
}

function conditionLine({ person, after, save }: EventOf<'condition'>, name: string): Line {
  const state = after === 'ok' ? strong(`${name} comes round`, 'hold') : strong(`${name} is ${after}`, 'harm')
  return line('O9*', [person], [state, ...saveSpans(save)], after === 'ok' ? {} : { tally: after })
}

function attackLine({ attacker, target, weapon, toHit, defence, hits, die: face }: EventOf<'attack'>): Line {
  const [bonus, ac] = [totalOf(toHit), totalOf(defence)]

  const natural = hits === face + bonus >= ac ? '' : `, but a natural ${face} always ${hits ? 'hits' : 'misses'}`
  const detail = [formatModifiers(toHit), `against ${formatDefence(defence)}`].filter(Boolean).join('; ')
  const text = [strong(weapon), ' ', ...dieWithBonus(face, bonus), `, needs AC ${figure(ac)}${natural}`]
  return line('O5*', [attacker, target], text, { detail })
}
