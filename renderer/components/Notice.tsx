import './Notice.css'
import type { ReactElement, ReactNode } from 'react'

interface NoticeProps {
  /** A problem is red and interrupts a screen reader. */
  problem?: boolean
  /** Something to know before going on. */
  caution?: boolean
  actions?: ReactNode
  children: ReactNode
}

/** A message that stays until its cause has gone. */
export function Notice({ problem, caution, actions, children }: NoticeProps): ReactElement {
  const [look, role] = problem ? ['notice-problem', 'alert'] : caution ? ['notice-caution', 'status'] : ['']
  return (
    <div className={`notice ${look}`} role={role}>
      <div>{children}</div>
      {actions && <div className="row">{actions}</div>}
    </div>
  )
}
