import { type ReactElement, useState } from 'react'
import type { Subject } from '../../app/encounter/cast'
import { dotted } from '../../app/text/words'
import { Menu, type MenuItem, Picker } from '../components'
import type { Kind } from './kinds'
import { type ListView, tagsIn } from './listing'

interface ViewMenuProps {
  kind: Kind
  records: readonly Subject[]
  view: ListView
  onChange: (view: ListView) => void
}

function statusLabel(kind: Kind, show: ListView['show']): string {
  return { active: 'In use', ailing: kind.ailing, archived: 'Archived', deleted: 'Deleted' }[show]
}

/** How the list is narrowed, if it is: "Archived · Police". */
export function viewLabel(kind: Kind, { show, tag }: ListView): string {
  return dotted(show !== 'active' && statusLabel(kind, show), tag)
}

export function ViewMenu({ kind, records, view, onChange }: ViewMenuProps): ReactElement {
  const [choosingTag, setChoosingTag] = useState(false)
  const showing = (show: ListView['show']): MenuItem => ({
    label: statusLabel(kind, show),
    checked: view.show === show,
    onSelect: () => onChange({ ...view, show }),
  })
  const order = (sort: ListView['sort'], label: string): MenuItem => ({
    label,
    checked: view.sort === sort,
    onSelect: () => onChange({ ...view, sort }),
  })
  return (
    <>
      <Menu
        label="Filter, sort"
        variant="link"
        items={[
          showing('active'),
          showing('ailing'),
          showing('archived'),
          showing('deleted'),
          { label: 'With a tag…', separated: true, onSelect: () => setChoosingTag(true) },
          { ...order('tag', 'Group by first tag'), separated: true },
          order('name', 'Sort by name'),
          order('condition', 'Worst condition first'),
          order('newest', 'Newest first'),
        ]}
      />
      {choosingTag && (
        <Picker
          title={`Show ${kind.list} with a tag`}
          items={tagsIn(records).map((tag) => ({ id: tag, name: tag }))}
          empty={`There are no tags yet. Add them on a ${kind.kind}’s page.`}
          onPick={({ name }) => onChange({ ...view, tag: name })}
          onClose={() => setChoosingTag(false)}
        />
      )}
    </>
  )
}
