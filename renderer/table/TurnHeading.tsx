import type { ReactElement, ReactNode } from 'react'

interface TurnHeadingProps {
  name: string
  /** "drives" */
  verb: string
  vehicle?: string
  /** Shown at the right: a gauge, a status. */
  children?: ReactNode
}

export function TurnHeading({ name, verb, vehicle, children }: TurnHeadingProps): ReactElement {
  return (
    <div className="turn-heading">
      <h2 className="clip">
        {name} <span className="turn-heading-verb">{verb}</span> <span className="tone-route">{vehicle}</span>
      </h2>
      {children}
    </div>
  )
}
