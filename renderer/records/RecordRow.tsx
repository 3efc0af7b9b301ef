import type { ReactElement, ReactNode } from 'react'
import { ailmentsOf } from '../../app/campaign/upkeep/wear'
import type { Subject } from '../../app/encounter/cast'
import { hitPointsOf } from '../../app/encounter/cast'
import { figure } from '../../app/text/words'
import { useSystem } from '../campaign/store'
import { HpGauge } from '../components'
import { isPlayer } from './listing'
import './Records.css'

interface RecordRowProps {
  record: Subject
  picture?: ReactNode
  /** Shown when nothing is wrong. */
  status: string
}

/** A vehicle or person in a list, with its condition at a glance. */
export function RecordRow({ record, picture, status }: RecordRowProps): ReactElement {
  const points = hitPointsOf(record)
  const ailments = ailmentsOf(useSystem(), record)
  const trouble = ailments.map(({ text }) => text).join(' · ')
  return (
    <>
      {picture}
      <div className="record-row">
        <p className="record-row-name">
          <span className="name clip">{record.name}</span>
          {isPlayer(record) && <span className="player-mark">Player</span>}
        </p>
        {points ? (
          <p className="record-row-gauge">
            <HpGauge hp={points.hp} maxHp={points.maxHp} />
            <HitPoints record={record} />
          </p>
        ) : (
          record.description && <p className="muted clip">{record.description}</p>
        )}
        <p className={`clip ${trouble ? `record-row-trouble tone-${ailments[0]?.tone}` : 'muted'}`}>
          {trouble || status}
        </p>
      </div>
    </>
  )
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
