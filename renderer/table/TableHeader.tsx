import type { ReactElement, ReactNode } from 'react'
import { LinkButton, Logo } from '../components'

interface TableHeaderProps {
  back: { label: string; go: () => void }
  name: string
  subtitle: string
  children: ReactNode
}

export function TableHeader({ back, name, subtitle, children }: TableHeaderProps): ReactElement {
  return (
    <div className="table-header">
      <div className="table-title">
        <Logo />
        <LinkButton onClick={back.go}>{back.label}</LinkButton>
        <span className="muted" aria-hidden="true">
          /
        </span>
        <h1 className="clip">{name}</h1>
        <p className="muted clip">{subtitle}</p>
      </div>
      {children}
    </div>
  )
}
