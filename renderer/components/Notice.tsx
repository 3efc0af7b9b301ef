import './Notice.css'
import type { ReactElement, ReactNode } from 'react'

interface NoticeProps {
  /** A problem is red and interrupts a screen reader. */
  problem?: boolean
  actions?: ReactNode
  children: ReactNode
}

/** A message that stays until its cause has gone. */
export function Notice({ problem, actions, children }: NoticeProps): ReactElement {
  return (
    <div className={`notice ${problem ? 'notice-problem' : ''}`} role={problem ? 'alert' : undefined}>
      <div>{children}</div>
      {actions && <div className="row">{actions}</div>}
    </div>
  )
}
