import type { ReactElement } from 'react'
import type { Subject } from '../../app/encounter/cast'
import { figure } from '../../app/words'

/** Null where the rule system gives this kind of record none. */
export function hitPointsOf(record: Subject): { hp: number; maxHp: number } | null {
  const { hp, maxHp }: { name: string; hp?: number; maxHp?: number } = record
  return hp === undefined || maxHp === undefined ? null : { hp, maxHp }
}

export function HitPoints({ record }: { record: Subject }): ReactElement | null {
  const points = hitPointsOf(record)
  return (
    points && (
      <span className="nowrap hit-points">
        <b>{figure(points.hp)}</b>
        <span className="muted">/{figure(points.maxHp)} hp</span>
      </span>
    )
  )
}
