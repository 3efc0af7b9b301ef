import './RecordChecklist.css'
import { type ReactElement, useMemo, useState } from 'react'
import { foldText, matcher } from '../../app/text/search'
import { figure } from '../../app/text/words'
import { Checkbox, LinkButton, SearchBox, VirtualList } from '../components'
import type { Ordering } from './useOrder'

interface Listed {
  id: string
  name: string
  tags: string[]
  archived: boolean
}

interface RecordChecklistProps {
  title: string
  records: readonly Listed[]
  ordering: Ordering
}

/** More than these bring a search box. */
const FEW = 10

/** Records to tick. All and None act on those that the search finds. */
export function RecordChecklist({ title, records, ordering }: RecordChecklistProps): ReactElement {
  const { choices, choose, isTicked } = ordering
  const [query, setQuery] = useState('')
  const found = useMemo(() => {
    const matches = matcher(query)
    return query ? records.filter(({ name, tags }) => matches(foldText([name, ...tags].join(' ')))) : records
  }, [records, query])
  const tick = (some: readonly Listed[], ticked: boolean): void => {
    const ticks = new Map(choices.ticks)
    for (const { id } of some) ticks.set(id, ticked)
    choose({ ticks })
  }
  return (
    <fieldset className="record-checklist" aria-label={title}>
      <div className="row">
        <h3>{title}</h3>
        <span className="small muted">
          {figure(records.filter(isTicked).length)} of {figure(records.length)}
        </span>
        <LinkButton className="push" onClick={() => tick(found, true)}>
          All
        </LinkButton>
        <LinkButton onClick={() => tick(found, false)}>None</LinkButton>
      </div>
      {records.length > FEW && <SearchBox label="Search name or tag" value={query} onChange={setQuery} />}
      {found.length === 0 && <p className="small muted">{query ? 'Nothing matches.' : 'There are none yet.'}</p>}
      <VirtualList items={found} keyOf={({ id }) => id} rowHeight={28}>
        {(record) => (
          <Checkbox label={record.name} checked={isTicked(record)} onChange={(ticked) => tick([record], ticked)} />
        )}
      </VirtualList>
    </fieldset>
  )
}
