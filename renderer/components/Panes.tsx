import type { ComponentProps, ReactElement, ReactNode } from 'react'
import './Panes.css'

interface ListPaneProps {
  title: string
  /** The button beside the title. */
  action?: ReactNode
  /** Search and filters, above the list. */
  tools?: ReactNode
  foot?: ReactNode
  children: ReactNode
}

/** A screen made of a list, the chosen item, and perhaps a side pane. */
export function Panes({ children }: { children: ReactNode }): ReactElement {
  return <div className="panes">{children}</div>
}

export function ListPane({ title, action, tools, foot, children }: ListPaneProps): ReactElement {
  return (
    <div className="list-pane">
      <div className="list-pane-head">
        <h1>{title}</h1>
        {action}
      </div>
      {tools && <div className="list-pane-tools">{tools}</div>}
      <div className="list-pane-body">{children}</div>
      {foot && <div className="list-pane-foot">{foot}</div>}
    </div>
  )
}

export function DetailPane({ children }: { children: ReactNode }): ReactElement {
  return <div className="detail-pane">{children}</div>
}

export function SidePane({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <section className="side-pane" aria-label={label}>
      {children}
    </section>
  )
}

/** A named region that scrolls, which the keyboard must therefore be able to reach. Its class gives its overflow. */
export function ScrollRegion({ label, ...rest }: { label: string } & ComponentProps<'section'>): ReactElement {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: only the focus lets the arrow keys scroll it.
  return <section aria-label={label} tabIndex={0} {...rest} />
}
