import { hitPointsOf } from '../../app/encounter/cast'
import './Records.css'
import type { ReactElement } from 'react'
import { ailmentsOf } from '../../app/campaign/upkeep/wear'
import type { Subject } from '../../app/encounter/cast'
import { figure } from '../../app/text/words'
import { useSystem } from '../campaign/store'
import { HpGauge } from '../components'

export function ConditionStrip({ record }: { record: Subject }): ReactElement {
  const points = hitPointsOf(record)
  const ailments = ailmentsOf(useSystem(), record)
  return (
    <section className="row condition-strip" aria-label="Condition">
      {points && (
        <>
          <p className="muted nowrap">
            <b>{figure(points.hp)}</b> of {figure(points.maxHp)} hp
          </p>
          <HpGauge hp={points.hp} maxHp={points.maxHp} large />
        </>
      )}
      <ul>
        {ailments.map(({ text, detail, tone }, index) => (
          <li key={text} className={index === 0 ? `tone-${tone}` : 'muted'}>
            {detail ?? text}
          </li>
        ))}
        {ailments.length === 0 && <li className="tone-hold">Ready</li>}
      </ul>
    </section>
  )
}
