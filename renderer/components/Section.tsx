import './Section.css'
import { type ReactElement, type ReactNode, useId } from 'react'

interface SectionProps {
  title: string
  /** Shown at the right of the heading; usually a link button. */
  action?: ReactNode
  children?: ReactNode
}

export function Section({ title, action, children }: SectionProps): ReactElement {
  const id = useId()
  return (
    <section className="section" aria-labelledby={id}>
      <div className="section-head">
        <h2 id={id}>{title}</h2>
        {action && <div className="section-action">{action}</div>}
      </div>
      {children}
    </section>
  )
}
