import type { Mark, MarkKind, Names } from '../../encounter/log'
import type { Impact } from '../commands'
import type { Cause, Event, EventOf } from '../events'

type Value = Mark['before']

export function marks(event: Event, names: Names): Mark[] {
  const mark = (
    subject: string,
    kind: MarkKind,
    cause: Cause | string,
    field: string,
    before: Value,
    after: Value,
  ): Mark[] => {
    const [words, by] = typeof cause === 'string' ? [cause, null] : [causeInWords(cause, names), culpritOf(cause)]
    return before === after ? [] : [{ subject, kind, cause: words, by, field, before, after }]
  }
  switch (event.type) {
    case 'damaged':
      return mark(
        event.vehicle,
        ['shot', 'effect', 'call'].includes(event.cause.kind) ? 'hit' : 'crash',
        event.cause,
        'hp',
        event.before,
        event.after,
      )
    case 'injured':
      return mark(event.person, 'injury', event.cause, 'hp', event.before, event.after)
    case 'condition': {
      const [kind, cause] = conditionMark(event)
      return mark(event.person, kind, cause, 'condition', event.before, event.after)
    }
    case 'tireHit':
      return mark(event.vehicle, 'hit', event.cause, 'tireDamage', event.before, event.after)
    case 'blowout':
      return mark(event.vehicle, 'blowout', event.cause, 'blownTires', event.blownTires - 1, event.blownTires)
    case 'motorDamaged':
      return mark(event.vehicle, 'crash', 'Pushed the motor too far', 'motorDamaged', event.before, true)
    case 'landing':
      return mark(event.vehicle, 'crash', 'Landed overturned', 'overturned', false, !event.upright)
    case 'righted':
      return mark(event.vehicle, 'repair', 'Righted', 'overturned', true, false)
    case 'healed':
      return mark(event.subject, 'repair', 'Patched up during the chase', 'hp', event.before, event.after)
    default:
      return []
  }
}

function conditionMark({ before, after, save }: EventOf<'condition'>): [kind: MarkKind, cause: string] {
  if (after === 'dead') return ['death', save ? 'Failed a Death save' : 'Killed outright']
  if (after === 'ok') return ['repair', 'Came round']
  return before === 'critical' ? ['repair', 'Treated'] : ['injury', 'Knocked unconscious']
}

const RAMMED: Record<Impact, string> = {
  rear: 'Rammed from behind by',
  't-bone': 'T-boned by',
  'head-on': 'Rammed head-on by',
  sideswipe: 'Sideswiped by',
}

const RAMMING: Record<Impact, string> = {
  rear: 'Ran into the back of',
  't-bone': 'T-boned',
  'head-on': 'Ran head-on into',
  sideswipe: 'Sideswiped',
}

function causeInWords(cause: Cause, names: Names): string {
  switch (cause.kind) {
    case 'rammed':
      return `${RAMMED[cause.impact]} ${names(cause.other)}`
    case 'ramming':
      return `${RAMMING[cause.impact]} ${names(cause.other)}`
    case 'obstacle':
      return `Hit ${cause.obstacle.name} at ${cause.speed} mph`
    case 'roll':
      return `Rolled over at ${cause.speed} mph`
    case 'wreck':
      return `Wrecked at ${cause.speed} mph`
    case 'fall':
      return `Fell at ${cause.speed} mph`
    case 'effect':
      return cause.name
    case 'run-down':
      return `Run down by ${names(cause.other)}`
    case 'shot':
      return `${cause.weapon}, from ${names(cause.other)}`
    case 'call':
      return cause.note || 'The game master’s call'
  }
}

function culpritOf(cause: Cause): string | null {
  return 'other' in cause && cause.kind !== 'ramming' ? cause.other : null
}
