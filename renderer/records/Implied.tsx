import './Records.css'
import { Fragment, type ReactElement, type ReactNode } from 'react'

/** A line of figures that follow from the fields above it. */
export function Implied({ lead, parts }: { lead?: string; parts: ReactNode[] }): ReactElement {
  return (
    <p className="small muted implied">
      {lead && `${lead}: `}
      {parts.filter(Boolean).map((part, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the parts are only words, with no state to keep.
        <Fragment key={index}>
          {index > 0 && ' · '}
          <span>{part}</span>
        </Fragment>
      ))}
    </p>
  )
}
