import { formatModifiers, totalOf } from '../../dice/modifiers'
import { die, dieWithBonus, type Line, line, type Names, strong, type Tone } from '../../encounter/log'
import { capitalised, figure, spelledOut } from '../../text/words'
import type { Duration, Event, EventOf, StatusCause } from '../events'
import { dieNeeded, formatNeeds, modifiersOf, PURPOSES } from '../rules/check'
import { formatDemands } from '../rules/shot'
import { BASE_AC } from '../rules/skill'

const NO_CHECK = {
  standing: 'No Driver check for a standing vehicle',
  'no-driver': 'No able driver, so the Driver check fails',
  untrained: 'An untrained driver fails the Driver check',
}

const STATUS_WORDS: Record<StatusCause, [source: string, word: string, rest: string, tone?: Tone]> = {
  evaded: ['C5*', 'is hidden', '; the pursuers look for it next round', 'hold'],
  found: ['C5', 'is found', ', and the chase resumes', 'spin'],
  lost: ['C5', 'has escaped', ': nobody found it', 'hold'],
  blocked: ['C5', 'is stopped', '', 'spin'],
  slipped: ['C5', 'has escaped', ' past the block', 'hold'],
  shot: ['C2*', 'is stopped', ' without a crash', 'spin'],
  stopped: ['C1*', 'stands', `, at AC ${BASE_AC}`],
  started: ['C5*', 'is moving', ', last in this round’s order'],
}

const CRASHES: Record<EventOf<'crash'>['how'], [source: string, word: string, rest: string]> = {
  crashed: ['C3', 'crashes', ': a total loss'],
  fell: ['C3', 'falls from the sky', ': a total loss'],
  thrown: ['C4', 'goes down', ', ruined'],
  ruined: ['C2*', 'is ruined', ' where it stands; nobody aboard is harmed'],
}

export function lineOf(event: Event, names: Names): Line {
  switch (event.type) {
    case 'initiative': {
      const who = [strong(names(event.vehicle)), event.again ? ' breaks the tie ' : ' ']
      return line(
        event.again ? 'C5*' : 'C5',
        [event.vehicle, event.driver],
        [...who, ...dieWithBonus(event.die, event.bonus)],
      )
    }
    case 'check':
      return checkLine(event, names)
    case 'noCheck':
      return line(event.why === 'standing' ? 'C2*' : 'C3', [event.vehicle], [NO_CHECK[event.why]])
    case 'status': {
      const [source, word, rest, tone] = STATUS_WORDS[event.why]
      return line(source, [event.vehicle], [`${names(event.vehicle)} `, strong(word, tone), rest])
    }
    case 'attack':
      return attackLine(event)
    case 'unharmed':
      return unharmedLine(event, names(event.vehicle))
    case 'spotHit':
      return line('C2*', [event.vehicle], ['The chosen spot is hit', event.note && `: ${event.note}`])
    case 'crash': {
      const [source, word, rest] = CRASHES[event.how]
      const text = [`${names(event.vehicle)} `, strong(word, 'harm'), rest]
      if (event.cause.kind !== 'driver-down') return line(source, [event.vehicle], text)
      return line('C2*', [event.vehicle], text, { detail: `${names(event.cause.driver)} was driving` })
    }
    case 'weaponDamage': {
      const dice = event.rolled.flatMap((faces) => [die(faces), ' '])
      return line('C2', [event.attacker], [`Damage ${event.notation} `, ...dice, '= ', strong(figure(event.total))])
    }
    case 'injured':
    case 'healed': {
      const amount = figure(Math.abs(event.after - event.before))
      const hurt = event.type === 'injured'
      const change: Line['change'] = {
        before: figure(event.before),
        after: `${figure(event.after)} hp`,
        tone: hurt ? 'harm' : 'hold',
      }
      const text = [strong(names(event.person)), hurt ? ` takes ${amount}` : ' recovers']
      return line(hurt && event.cause.kind === 'blast' ? 'C6' : 'C2', [event.person], text, { change })
    }
    case 'condition':
      return conditionLine(event, names(event.person))
    case 'xpSpent': {
      const text = [`${names(event.person)} `, strong(`spends ${figure(event.before - event.after)} XP`), ' to survive']
      return line('C3*', [event.person], text, {
        change: { before: figure(event.before), after: `${figure(event.after)} XP` },
      })
    }
    case 'lostSkill': {
      const text = [`${names(event.person)} has `, strong('skill 0', 'spin'), ' for the rest of the chase']
      return line('C4*', [event.person], text)
    }
  }
}

function checkLine(check: EventOf<'check'>, names: Names): Line {
  const { person, purpose, die: face, bonus, dc, passed } = check
  const { rule, topic } = PURPOSES[purpose]
  const verdict = passed ? strong('passes', 'hold') : strong('fails', 'harm')
  const text = [`${names(person)} `, verdict, ` the ${topic} `, ...dieWithBonus(face, bonus)]
  const needs = dieNeeded({ bonus, dc })
  const odds = needs === 1 ? 'cannot fail' : needs > 20 ? 'cannot pass' : `needs ${formatNeeds(needs)}`
  return line(rule, [person], text, {
    detail: [`${odds} against DC ${figure(dc)}`, formatModifiers(modifiersOf(check))].filter(Boolean).join('; '),
  })
}

function attackLine({ attacker, target, weapon, die: face, shot, strike }: EventOf<'attack'>): Line {
  const verdict = strike === 'miss' ? strong('Miss') : strong(strike === 'hit' ? 'Hit' : 'Hits the mount', 'harm')
  const demands = `needs ${formatNeeds(shot.needs)} against ${formatDemands(shot)}`
  const mount = strike === 'mount' && shot.mountNeeds !== null && `${formatNeeds(shot.mountNeeds)} for the mount`
  const detail = [demands, mount, formatModifiers(shot.toHit)].filter(Boolean).join('; ')
  const text = [verdict, ` with ${weapon} `, ...dieWithBonus(face, totalOf(shot.toHit))]
  return line(strike === 'mount' ? 'C4*' : 'C2', [attacker, target], text, { detail })
}

function unharmedLine({ vehicle, why, by }: EventOf<'unharmed'>, name: string): Line {
  const reasons = {
    armor: `${capitalised(by === 'explosive' ? 'explosives' : spelledOut(by))} cannot harm armor`,
    standing: 'A standing vehicle has no control to lose',
    wreck: 'A wreck cannot crash again',
  }
  const text = [strong('No effect'), ` on ${name}`]
  return line(why === 'armor' ? 'C2' : 'C2*', [vehicle], text, { detail: reasons[why] })
}

const DURATIONS: Record<Duration, string> = { round: ' until the next round ends', turn: ' for a turn' }

function conditionLine({ person, before, after, lasts, cause }: EventOf<'condition'>, name: string): Line {
  if (after === 'ok') {
    const text = [`${name} `, strong(before === 'stunned' ? 'shakes off the stun' : 'comes round', 'hold')]
    return line('C3*', [person], text)
  }
  const rules: Record<string, string> = { crash: 'C3', thrown: 'C4', blocked: 'C5' }
  const duration = lasts ? DURATIONS[lasts] : ''
  const text = [`${name} is `, strong(after, after === 'stunned' ? 'spin' : 'harm'), duration]
  return line(rules[cause?.kind ?? ''] ?? 'C2*', [person], text, { tally: after })
}
