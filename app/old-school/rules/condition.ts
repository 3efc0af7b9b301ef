export const CONDITIONS = ['ok', 'unconscious', 'critical', 'dead'] as const
export type Condition = (typeof CONDITIONS)[number]

export const DEAD_AT_HP = -10

/** O9. Between −1 and −9 hit points do not settle it, so `stated` says whether the person was treated, or died. */
export function conditionAt(hp: number, stated: Condition = 'ok'): Condition {
  if (stated === 'dead' || hp <= DEAD_AT_HP) return 'dead'
  if (hp > 0) return 'ok'
  return hp === 0 || stated === 'unconscious' ? 'unconscious' : 'critical'
}
