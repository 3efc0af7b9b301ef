import type { Mark, MarkKind, Names } from '../../encounter/log'
import type { Cause, Event, EventOf } from '../events'
import type { Condition } from '../rules/condition'

export function marks(event: Event, names: Names): Mark[] {
  switch (event.type) {
    case 'crash': {
      const cause = `Crashed: ${causeInWords(event.cause, names)}`
      const { vehicle: subject, before } = event
      return [{ subject, kind: 'crash', cause, by: culpritOf(event.cause), field: 'status', before, after: 'crashed' }]
    }
    case 'injured':
      return personMark(event, 'injury', 'hp', causeInWords(event.cause, names), event.cause)
    case 'healed':
      return personMark(event, 'repair', 'hp', 'Patched up during the chase', null)
    case 'xpSpent':
      return personMark(event, 'xp', 'xp', `Spent XP to survive: ${causeInWords(event.cause, names)}`, null)
    case 'condition':
      return conditionMark(event, names)
    default:
      return []
  }
}

type PersonEvent = EventOf<'injured' | 'healed' | 'xpSpent' | 'condition'>

function personMark(event: PersonEvent, kind: MarkKind, field: string, cause: string, source: Cause | null): Mark[] {
  const { person: subject, before, after } = event
  return before === after ? [] : [{ subject, kind, cause, by: source && culpritOf(source), field, before, after }]
}

const FATES: Partial<Record<Condition, string>> = { dead: 'Killed', stunned: 'Stunned' }

/** A stun of one round is over too soon to belong in a service record. */
function conditionMark(event: EventOf<'condition'>, names: Names): Mark[] {
  const { before, after, lasts, cause } = event
  if (lasts === 'round' || (before === 'stunned' && after === 'ok')) return []
  if (!cause) return personMark(event, 'repair', 'condition', 'Came round', null)
  const fate = FATES[after] ?? 'Knocked unconscious'
  const kind = after === 'dead' ? 'death' : 'injury'
  return personMark(event, kind, 'condition', `${fate}: ${causeInWords(cause, names)}`, cause)
}

function causeInWords(cause: Cause, names: Names): string {
  switch (cause.kind) {
    case 'shot':
      return `${cause.weapon}, from ${names(cause.other)}`
    case 'blast':
      return `${cause.weapon} blast, from ${names(cause.other)}`
    case 'driver-down':
      return `${names(cause.driver)} went down while driving`
    case 'crash':
      return `${names(cause.vehicle)} crashed`
    case 'thrown':
      return `Thrown from ${names(cause.vehicle)}`
    case 'blocked':
      return `Blocked by ${names(cause.other)}`
    case 'call':
      return cause.note || 'The game master’s call'
  }
}

function culpritOf(cause: Cause): string | null {
  return 'other' in cause ? cause.other : null
}
