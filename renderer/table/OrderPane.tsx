import type { ComponentProps, ReactElement, ReactNode } from 'react'
import type { Chase } from '../../app/encounter/chase'
import { TurnOrder } from './TurnOrder'

interface OrderPaneProps extends ComponentProps<typeof TurnOrder> {
  chase: Chase
  /** Under the order. */
  children?: ReactNode
}

export function OrderPane({ chase: { round, ending }, children, ...order }: OrderPaneProps): ReactElement {
  return (
    <div className="table-order">
      <h2>
        Round {round} {ending.rounds !== null && round <= ending.rounds && <span>of {ending.rounds}</span>}
      </h2>
      <TurnOrder {...order} />
      {children}
    </div>
  )
}
