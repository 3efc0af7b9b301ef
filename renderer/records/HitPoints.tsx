import type { ReactElement } from 'react'
import { hitPointsOf } from '../../app/campaign/history/hit-points'
import type { Subject } from '../../app/encounter/cast'
import { figure } from '../../app/text/words'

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
