import { type ReactElement, useState } from 'react'
import type { Chase } from '../../../app/old-school/schema'
import { Button } from '../../components/Button'
import { Section } from '../../components/Section'
import { CallButton } from '../../table/calls/CallButton'
import { RouteDialog } from '../route-editor/RouteDialog'

export function RoadCalls({ chase }: { chase: Chase }): ReactElement {
  const [editing, setEditing] = useState(false)
  return (
    <Section title="The road">
      <div className="row">
        <Button onClick={() => setEditing(true)}>Change the route…</Button>
        <CallButton command={{ do: 'rollInitiative' }}>Roll initiative</CallButton>
        <CallButton command={{ do: 'passHour' }}>Let an hour pass</CallButton>
      </div>
      {editing && <RouteDialog chase={chase} onClose={() => setEditing(false)} />}
    </Section>
  )
}
