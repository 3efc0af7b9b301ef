import type { ComponentProps, ReactElement } from 'react'
import { Key } from '../components/Key'
import { TurnOrder } from './TurnOrder'

export function OrderPane({ round, ...order }: { round: number } & ComponentProps<typeof TurnOrder>): ReactElement {
  return (
    <div className="table-order">
      <h2>Round {round}</h2>
      <p className="eyebrow">Turn order</p>
      <TurnOrder {...order} />
      {order.onChoose && (
        <p className="row small muted">
          <Key shortcut="ArrowUp" />
          <Key shortcut="ArrowDown" /> Act out of turn
        </p>
      )}
    </div>
  )
}
