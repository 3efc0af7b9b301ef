import './Log.css'
import { ChevronDown, ChevronRight } from 'lucide-react'
import { Fragment, memo, type ReactElement, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react'
import { accountOf } from '../../app/encounter/accounts'
import type { Chase } from '../../app/encounter/chase'
import { briefOf, foldsOf } from '../../app/encounter/folds'
import type { Names } from '../../app/encounter/log'
import type { Step } from '../../app/encounter/step'
import type { System } from '../../app/encounter/system'
import { LinkButton, ScrollRegion } from '../components'
import { AccountView } from './AccountView'

/** Only the latest steps are drawn, so that step 1,000 costs what step 10 does. */
const PAGE = 120

interface LogProps {
  system: System
  /** Says who is a player, and who is in which gang. */
  chase: Chase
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

export function Log({ steps, cursor, fromStart, children, ...telling }: LogProps): ReactElement {
  const [pages, setPages] = useState(1)
  const scroller = useRef<HTMLDivElement>(null)
  // biome-ignore lint/correctness/useExhaustiveDependencies: anything new at the end is brought into view.
  useLayoutEffect(() => {
    if (!fromStart) scroller.current?.scrollTo({ top: 0 })
  }, [cursor, children, fromStart])
  // A page begins with a round, so that no fold is cut in two.
  const round = steps[cursor - pages * PAGE]?.round
  const first = fromStart || round === undefined ? 0 : steps.findIndex((step) => step.round === round)
  const { chase } = telling
  const folds = useMemo(() => foldsOf(chase, steps.slice(first, cursor)), [chase, steps, first, cursor])
  return (
    <ScrollRegion ref={scroller} className={fromStart ? 'log log-from-start' : 'log'} label="Log">
      <div>
        {first > 0 && <LinkButton onClick={() => setPages(pages + 2)}>Show earlier steps</LinkButton>}
        {cursor === 0 && !children && <p className="muted">Each step is told here, with its arithmetic.</p>}
        {folds.map((fold, place) => (
          <Fragment key={first + fold.start}>
            {fold.round !== folds[place - 1]?.round && <h2 className="log-round eyebrow">Round {fold.round}</h2>}
            <FoldView {...telling} title={fold.title} steps={fold.steps} />
          </Fragment>
        ))}
        {children}
      </div>
    </ScrollRegion>
  )
}

type FoldViewProps = Pick<LogProps, 'system' | 'chase' | 'steps' | 'names' | 'onRule'> & { title: string | null }

/** One step in full, or several under a title as a few lines that unfold. */
const FoldView = memo(
  function FoldView({ system, chase, title, steps, names, onRule }: FoldViewProps): ReactNode {
    const [isOpen, setOpen] = useState(false)
    const Chevron = isOpen ? ChevronDown : ChevronRight
    const inFull = (): ReactElement[] =>
      // biome-ignore lint/suspicious/noArrayIndexKey: the steps of a fold never move.
      steps.map((step, place) => <AccountView key={place} account={accountOf(system, step, names)} onRule={onRule} />)
    if (title === null) return inFull()
    // The turn order already shows what initiative came to.
    const brief = steps[0]?.command.do === 'rollInitiative' ? [] : briefOf(system, chase, steps)
    return (
      <article className="account log-fold">
        <h3>
          <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <Chevron size={16} /> {title}
          </button>
        </h3>
        {isOpen ? inFull() : brief.map((line) => <p key={line}>{line}</p>)}
      </article>
    )
  },
  // The chase changes at every step, and adds nothing to the telling of an earlier one but its names.
  (one, other) =>
    one.names === other.names &&
    one.title === other.title &&
    one.steps[0] === other.steps[0] &&
    one.steps.at(-1) === other.steps.at(-1),
)
