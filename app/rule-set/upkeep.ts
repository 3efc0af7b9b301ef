import type { Person, Vehicle } from '../encounter/cast'
import type { Command } from '../encounter/context'
import type { MarkKind, Tone } from '../encounter/log'
import { LIMITS } from '../input/limits'

/** The fields of a record that wear, and so carry from one encounter to the next. */
export type Wear = Record<string, number | string | boolean>

/** One thing wrong with a record, for lists: "2 flat tires". */
export interface Ailment {
  text: string
  /** With what it does, where there is room. */
  detail?: string
  tone: Tone
}

/** Something that can be done to a record between encounters. */
export interface Remedy {
  key: string
  /** For a button: "Change tires". */
  label: string
  /** For the service record: "Tires changed". */
  cause: string
  kind: MarkKind
  /** It asks how many, from 1 to `most`. */
  amount?: { label: string; most: number; usual: number }
  /** A d20 that it may call for, which can be typed: "Death save, 12+". */
  roll?: string
  /** The values to set, or the command that the rules carry out. */
  effect(amount: number): { values: Wear } | { command: Command & Record<string, unknown> }
}

export interface Care<S> {
  wear(subject: S): Wear
  /** The timed conditions that it has, as they are once their time is up. */
  wearsOff(subject: S): Wear
  /** Worst first; none if it is sound. */
  ailments(subject: S): Ailment[]
  remedies(subject: S): Remedy[]
  /** The remedies that can be given a price, by their keys, with what one of each is called: "A tire". */
  priced: Record<string, string>
}

/** How a system's vehicles and people fare between encounters. Ammunition is the same in all, and is not here. */
export interface Upkeep<V extends Vehicle = Vehicle, P extends Person = Person> {
  vehicle: Care<V>
  person: Care<P>
  /** The fields of a vehicle that it takes a workshop to change. */
  figures: readonly string[]
}

/** The key of the remedy that lets an hour pass, which is applied to everyone who is offered it. */
export const HOUR = 'hour'

export const REGAIN_HP = 'hp'
export const REVIVE = 'revive'

/** One that asks nothing and sets these values. */
export function remedy(key: string, label: string, cause: string, values: Wear, kind: MarkKind = 'repair'): Remedy {
  return { key, label, cause, kind, effect: () => ({ values }) }
}

type WithHp = Pick<Person, 'id' | 'hp' | 'maxHp'>

export function regainHp({ id, hp, maxHp }: WithHp, label: string, cause: string): Remedy {
  return {
    key: REGAIN_HP,
    label,
    cause,
    kind: 'repair',
    amount: { label: 'Hit points', most: Math.min(LIMITS.hp, maxHp - hp), usual: Math.min(LIMITS.hp, maxHp - hp) },
    effect: (amount) => ({ command: { do: 'heal', target: id, amount } }),
  }
}

export function loseHp({ id }: WithHp, kind: MarkKind, cause: string): Remedy {
  return {
    key: 'damage',
    label: 'Lose hit points',
    cause,
    kind,
    amount: { label: 'Hit points lost', most: LIMITS.hp, usual: 1 },
    effect: (amount) => ({ command: { do: 'damage', target: id, amount } }),
  }
}

export function revive({ hp }: WithHp): Remedy {
  return remedy(REVIVE, 'Bring back to life', 'Brought back', { hp: Math.max(1, hp), condition: 'ok' })
}

export const DIE_OFF_SCREEN = remedy('die', 'They died', 'Died off-screen', { condition: 'dead' }, 'death')

/** Those whose tests hold. */
export function whichApply<T>(...options: [applies: boolean, option: T][]): T[] {
  return options.flatMap(([applies, option]) => (applies ? [option] : []))
}
