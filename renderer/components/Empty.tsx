import './Empty.css'
import type { ReactElement, ReactNode } from 'react'

interface EmptyProps {
  title: string
  /** What to do next. */
  children?: ReactNode
  actions?: ReactNode
  picture?: ReactNode
}

export function Empty({ title, children, actions, picture }: EmptyProps): ReactElement {
  return (
    <div className="empty">
      {picture}
      <h2>{title}</h2>
      {children && <p className="muted">{children}</p>}
      {actions && <div className="row">{actions}</div>}
    </div>
  )
}
