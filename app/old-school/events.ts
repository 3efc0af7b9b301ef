import type { Modifier } from '../dice/modifiers'
import type { Side } from '../encounter/cast'
import type { RuleContext as AnyContext } from '../encounter/context'
import type { Impact } from './commands'
import type { Condition } from './rules/condition'
import type { Purpose } from './rules/drive-check'
import type { Rulings } from './rulings'
import type { Chase } from './schema'

/** An obstacle can be taken off the road, so events keep its name. */
export interface Named {
  id: string
  name: string
}

export function named({ id, name }: Named): Named {
  return { id, name }
}

export type Crash = { kind: 'roll' | 'wreck' | 'fall'; speed: number }

/** Why damage was taken, for the service record. */
export type Cause =
  | { kind: 'rammed' | 'ramming'; impact: Impact; other: string }
  | { kind: 'obstacle'; obstacle: Named; speed: number }
  | Crash
  | { kind: 'run-down'; other: string }
  | { kind: 'shot'; weapon: string; other: string }
  | { kind: 'effect'; name: string }
  | { kind: 'call'; note: string }

export interface Save {
  die: number
  needs: number
}

/** What is left of an occupant's damage after each protection; null where the vehicle has none. */
export interface Share {
  half: number
  belt: number | null
  airbag: number | null
}

/** A check that has been rolled. In a leap, `driver` is whoever leaps or holds on. */
export interface Checked {
  vehicle: string
  driver: string
  purpose: Purpose
  method: Rulings['driveCheck']
  dex: number
  modifiers: Modifier[]
  die: number
  needs: number
  margin: number
}

export type Event =
  | { type: 'initiative'; by: string; side: boolean; die: number; bonus: number }
  | { type: 'moved'; vehicle: string; speed: number; feet: number }
  | { type: 'reached'; vehicle: string; obstacle: Named; feet: number }
  | ({ type: 'check' } & Checked)
  | ({ type: 'leap' } & Checked)
  | { type: 'noCheck'; vehicle: string }
  | { type: 'skid'; vehicle: string; feet: number }
  | { type: 'spin'; vehicle: string; facing: number }
  | { type: 'halted'; vehicle: string; why: 'skid' | 'impact' | 'pinned'; slid: number }
  | { type: 'slowed'; vehicle: string; speed: number }
  | { type: 'rolloverChance'; vehicle: string; die: number; chance: number; rolls: boolean }
  | { type: 'roll'; vehicle: string; speed: number; die: number | null }
  | { type: 'landing'; vehicle: string; die: number; upright: boolean }
  | { type: 'wreck'; vehicle: string; speed: number; driverless: boolean }
  | { type: 'motor'; vehicle: string; die: number; fails: boolean }
  | { type: 'motorDamaged'; vehicle: string; before: boolean; topSpeed: number }
  | { type: 'aimed'; obstacle: Named }
  | { type: 'impact'; vehicle: string; other: Named; impact: Impact; dice: number; rolled: number }
  | { type: 'advantage'; vehicle: string | null }
  | { type: 'offRoad'; vehicle: string }
  | { type: 'objectDamaged'; obstacle: Named; amount: number }
  | {
      type: 'damaged'
      vehicle: string
      cause: Cause
      /** The d6 behind `rolled`, when no impact or attack has told of them. */
      dice: number
      rolled: number
      multiplier: number
      fraction: number
      amount: number
      before: number
      after: number
    }
  | {
      type: 'injured'
      person: string
      cause: Cause
      share: Share | null
      save: Save | null
      amount: number
      before: number
      after: number
    }
  | { type: 'condition'; person: string; before: Condition; after: Condition; save: Save | null }
  | {
      type: 'attack'
      attacker: string
      target: string
      weapon: string
      die: number
      toHit: Modifier[]
      defence: Modifier[]
      hits: boolean
    }
  | { type: 'weaponDamage'; attacker: string; notation: string; rolled: number[]; total: number }
  | { type: 'tireHit'; vehicle: string; cause: Cause; before: number; after: number; tireHp: number }
  | { type: 'blowout'; vehicle: string; cause: Cause; blownTires: number }
  | { type: 'healed'; subject: string; before: number; after: number }
  | { type: 'righted'; vehicle: string }
  | { type: 'forked'; vehicle: string; fork: Named; feet: number }
  | { type: 'fellShort'; vehicle: string; obstacle: Named; minSpeed: number }
  | { type: 'turned'; vehicle: string; speed: number }
  | { type: 'downed'; vehicle: string; speed: number }
  | { type: 'dropped'; vehicle: string; obstacle: Named }
  | { type: 'boarded'; person: string; vehicle: string }
  | { type: 'fell'; person: string; vehicle: string; dice: number; rolled: number }
  | { type: 'climbed'; person: string; outside: boolean }
  | { type: 'placed'; vehicle: string; place: number }
  | { type: 'taken'; vehicle: string; person: string; side: Side }

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>
export type RuleContext = AnyContext<Chase, Event>
