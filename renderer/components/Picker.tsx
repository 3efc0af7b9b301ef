import './Picker.css'
import { type KeyboardEvent, type ReactElement, type ReactNode, useId, useMemo, useState } from 'react'
import { FIT, fitTo, foldText, matcher } from '../../app/text/search'
import { Dialog } from './Dialog'
import { SearchBox } from './SearchBox'
import { VirtualList } from './VirtualList'

interface PickerProps<T> {
  title: string
  items: readonly T[]
  /** A few words at the right of a row. They are searched too. */
  detail?: (item: T) => string
  picture?: (item: T) => ReactNode
  /** The part of what is typed that is searched for. */
  sought?: (typed: string) => string
  placeholder?: string
  onPick: (item: T, typed: string) => void
  /** Offers to make a record with the name that was typed. */
  onCreate?: (name: string) => void
  onClose: () => void
  /** Shown when there is nothing to pick at all. */
  empty?: string
  actions?: ReactNode
}

interface Row {
  id: string
  name: string
  detail?: string
  picture?: () => ReactNode
  pick: () => void
}

/** A dialog that finds one record among thousands: type, arrow keys, Enter. It closes itself after a pick. */
export function Picker<T extends { id: string; name: string }>(props: PickerProps<T>): ReactElement {
  const { items, detail, picture, onPick, onCreate, onClose } = props
  const id = useId()
  const [query, setQuery] = useState('')
  const [active, setActive] = useState(0)
  const index = useMemo(
    () =>
      items.map((item) => ({
        item,
        name: foldText(item.name),
        text: foldText(`${item.name} ${detail?.(item) ?? ''}`),
      })),
    [items, detail],
  )
  const sought = props.sought?.(query) ?? query
  const [matches, fit] = [matcher(sought), fitTo(sought)]
  const found = index
    .flatMap(({ item, name, text }) => (matches(text) ? { item, fit: fit(name, text) } : []))
    .sort((one, other) => one.fit - other.fit)
  const rows: Row[] = found.map(({ item }) => ({
    id: item.id,
    name: item.name,
    detail: detail?.(item),
    picture: () => picture?.(item),
    pick: () => onPick(item, query),
  }))
  const name = query.trim()
  // A new name comes before whatever only happens to hold its letters.
  const named = found.filter((one) => one.fit <= FIT.wordsOfName).length
  if (onCreate && name) rows.splice(named, 0, { id: 'new', name: `Create “${name}”`, pick: () => onCreate(name) })

  function pick(row: Row | undefined): void {
    if (!row) return
    onClose()
    row.pick()
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 }[event.key]
    if (step) setActive(Math.max(0, Math.min(rows.length - 1, active + step)))
    else if (event.key === 'Enter') pick(rows[active])
    else return
    event.preventDefault()
  }

  return (
    <Dialog title={props.title} onClose={onClose} actions={props.actions}>
      <SearchBox
        label={props.placeholder ?? (onCreate ? 'Search, or type a new name' : 'Search')}
        value={query}
        maxLength={200}
        role="combobox"
        aria-expanded={rows.length > 0}
        aria-controls={id}
        aria-activedescendant={rows.length > 0 ? `${id}-${active}` : undefined}
        onKeyDown={onKeyDown}
        onChange={(text) => {
          setQuery(text)
          setActive(0)
        }}
      />
      {rows.length === 0 ? (
        <p id={id} className="picker-list muted">
          {name ? `Nothing matches “${name}”.` : (props.empty ?? 'There is nothing to choose from yet.')}
        </p>
      ) : (
        <VirtualList
          id={id}
          className="picker-list"
          role="listbox"
          aria-label={props.title}
          items={rows}
          keyOf={(row) => row.id}
          rowHeight={40}
          reveal={active}
        >
          {(row, at) => (
            <button
              type="button"
              id={`${id}-${at}`}
              className="picker-row"
              role="option"
              tabIndex={-1}
              aria-selected={at === active}
              onClick={() => pick(row)}
            >
              {row.picture?.()}
              <span className="name clip">{row.name}</span>
              <span className="small muted clip push">{row.detail}</span>
            </button>
          )}
        </VirtualList>
      )}
    </Dialog>
  )
}
