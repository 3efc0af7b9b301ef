import type { ComponentProps, ReactElement, ReactNode } from 'react'
import type { Chase } from '../../app/encounter/chase'
import { count } from '../../app/text/words'
import { TurnOrder } from './TurnOrder'

interface OrderPaneProps extends ComponentProps<typeof TurnOrder> {
  chase: Chase
  /** Under the order. */
  children?: ReactNode
}

export function OrderPane({ chase, children, ...order }: OrderPaneProps): ReactElement {
  const { round, ending, outcome } = chase
  const isOver = outcome !== null && chase.order.length === 0
  return (
    <div className="table-order">
      <h2>
        {isOver ? count(round - 1, 'round') : `Round ${round}`}{' '}
        {!isOver && ending.rounds !== null && round <= ending.rounds && <span>of {ending.rounds}</span>}
      </h2>
      <TurnOrder {...order} />
      {children}
    </div>
  )
}
