/** From best to worst. */
export const CONDITIONS = ['ok', 'stunned', 'unconscious', 'dead'] as const
export type Condition = (typeof CONDITIONS)[number]

export const DEAD_AT_HP = -10

/** The fewest hit points with which a condition can stand. */
export const LEAST_HP: Record<Condition, number> = { ok: 1, stunned: 1, unconscious: DEAD_AT_HP + 1, dead: -Infinity }

export function worseOf(one: Condition, other: Condition): Condition {
  return CONDITIONS.indexOf(one) > CONDITIONS.indexOf(other) ? one : other
}

/** C2. A crash costs no hit points, so they can only make `stated` worse. */
export function conditionAt(hp: number, stated: Condition = 'ok'): Condition {
  return hp > 0 ? stated : worseOf(stated, hp <= DEAD_AT_HP ? 'dead' : 'unconscious')
}
