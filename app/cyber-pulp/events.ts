import type { Modifier } from '../dice/modifiers'
import type { RuleContext as AnyContext } from '../encounter/context'
import type { Purpose } from './rules/check'
import type { Condition } from './rules/condition'
import type { Shot, Strike } from './rules/shot'
import type { Chase, Status, WeaponClass } from './schema'

/** Why harm was done, for the service record. */
export type Cause =
  | { kind: 'shot' | 'blast'; weapon: string; other: string }
  | { kind: 'driver-down'; driver: string; other: string | null }
  | { kind: 'crash' | 'thrown'; vehicle: string }
  | { kind: 'blocked'; other: string }
  | { kind: 'call'; note: string }

/** Why a vehicle's status changes, short of a crash. */
export type StatusCause = 'evaded' | 'found' | 'lost' | 'blocked' | 'slipped' | 'shot' | 'stopped' | 'started'

export type Event =
  | { type: 'initiative'; vehicle: string; driver: string; die: number; bonus: number; again: boolean }
  | {
      type: 'check'
      person: string
      purpose: Purpose
      die: number
      bonus: number
      dc: number
      passed: boolean
      effects?: Modifier[]
    }
  | { type: 'noCheck'; vehicle: string; why: 'standing' | 'no-driver' | 'untrained' }
  | { type: 'status'; vehicle: string; after: Status; why: StatusCause }
  | { type: 'attack'; attacker: string; target: string; weapon: string; die: number; shot: Shot; strike: Strike }
  | { type: 'unharmed'; vehicle: string; why: 'armor' | 'standing' | 'wreck'; by: WeaponClass }
  | { type: 'spotHit'; vehicle: string; note: string }
  /** `ruined` harms nobody aboard. */
  | { type: 'crash'; vehicle: string; before: Status; how: 'crashed' | 'fell' | 'thrown' | 'ruined'; cause: Cause }
  | { type: 'weaponDamage'; attacker: string; notation: string; rolled: number[]; total: number }
  | { type: 'injured'; person: string; before: number; after: number; cause: Cause }
  | { type: 'healed'; person: string; before: number; after: number }
  /** `lasts` is null for a condition that follows from hit points, or for good. */
  | {
      type: 'condition'
      person: string
      before: Condition
      after: Condition
      lasts: Duration | null
      cause: Cause | null
    }
  | { type: 'xpSpent'; person: string; before: number; after: number; cause: Cause }
  | { type: 'lostSkill'; person: string }

/** A turn is about ten minutes, so it outlasts the chase. */
export type Duration = 'round' | 'turn'

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>
export type RuleContext = AnyContext<Chase, Event>
