import { ScrollRegion } from '../components/ScrollRegion'
import './Log.css'
import { Fragment, memo, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { accountOf } from '../../app/encounter/accounts'
import type { Names } from '../../app/encounter/log'
import type { Step } from '../../app/encounter/step'
import type { System } from '../../app/encounter/system'
import { Button } from '../components/Button'
import { AccountView } from './AccountView'

/** Only the latest are drawn, so that step 1,000 costs what step 10 does. */
const PAGE = 24

interface LogProps {
  system: System
  steps: readonly Step[]
  /** How many of the steps to tell. */
  cursor: number
  names: Names
  onRule?: (rule: string) => void
  /** To be read from the first step on, and not followed at its end. */
  fromStart?: boolean
  /** Shown last: the action that is waiting for a roll. */
  children?: ReactNode
}

export function Log({ system, steps, cursor, names, onRule, fromStart, children }: LogProps): ReactElement {
  const [shown, setShown] = useState(PAGE)
  const scroller = useRef<HTMLDivElement>(null)
  // biome-ignore lint/correctness/useExhaustiveDependencies: anything new at the end is brought into view.
  useLayoutEffect(() => {
    if (!fromStart) scroller.current?.scrollTo({ top: 0 })
  }, [cursor, children, fromStart])
  const first = fromStart ? 0 : Math.max(0, cursor - shown)
  return (
    <ScrollRegion ref={scroller} className={fromStart ? 'log log-from-start' : 'log'} label="Log">
      <div>
        {first > 0 && (
          <Button variant="link" onClick={() => setShown(shown + 4 * PAGE)}>
            Show earlier steps
          </Button>
        )}
        {cursor === 0 && !children && <p className="muted">Each step is told here, with its arithmetic.</p>}
        {steps.slice(first, cursor).map((step, offset) => {
          const number = first + offset
          return (
            <Fragment key={number}>
              {step.round !== steps[number - 1]?.round && <h2 className="log-round eyebrow">Round {step.round}</h2>}
              <Told system={system} step={step} names={names} onRule={onRule} />
            </Fragment>
          )
        })}
        {children}
      </div>
    </ScrollRegion>
  )
}

const Told = memo(function Told(props: { step: Step } & Pick<LogProps, 'system' | 'names' | 'onRule'>): ReactElement {
  return <AccountView account={accountOf(props.system, props.step, props.names)} onRule={props.onRule} />
})
