import './Records.css'
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react'
import { type Binding, TextField } from '../components'

interface PageHeadProps {
  name: Binding<string>
  description?: Binding<string>
  /** Selects the name, ready to be typed over. */
  fresh: boolean
  children: ReactNode
}

/** A record's name, edited where it stands, and the buttons that act on the record. */
export function PageHead({ name, description, fresh, children }: PageHeadProps): ReactElement {
  const title = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (fresh) title.current?.querySelector('input')?.select()
  }, [fresh])
  return (
    <div className="page-head">
      <div ref={title} className="page-head-title">
        <TextField label="Name" hideLabel required {...name} />
        {description && <TextField label="Description" hideLabel placeholder="Add a description" {...description} />}
      </div>
      <div className="row">{children}</div>
    </div>
  )
}
