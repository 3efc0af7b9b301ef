import './ListBox.css'
import { type KeyboardEvent, type ReactElement, type ReactNode, useId } from 'react'
import { isPressed } from './shortcut'
import { useKeys } from './useKeys'
import { VirtualList } from './VirtualList'

interface ListBoxProps<T> {
  label: string
  items: readonly T[]
  chosen: string | undefined
  onChoose: (item: T) => void
  /** The heading that an item comes under. Items of one group must be next to each other. */
  groupOf?: (item: T) => string
  onDelete?: () => void
  rowHeight: number
  children: (item: T) => ReactNode
}

/** The list of a list pane. The arrow keys move through it unless the focus is in another pane. */
export function ListBox<T extends { id: string }>(props: ListBoxProps<T>): ReactElement {
  const { items, chosen, onChoose, groupOf } = props
  const id = useId()
  const at = items.findIndex((item) => item.id === chosen)

  function move(step: number): void {
    const item = items[Math.max(0, Math.min(items.length - 1, at + step))]
    if (item) onChoose(item)
  }
  useKeys({ ArrowUp: () => move(-1), ArrowDown: () => move(1) })

  function onKeyDown(event: KeyboardEvent): void {
    const step = { PageUp: -8, PageDown: 8, Home: -items.length, End: items.length }[event.key]
    if (step) move(step)
    else if (isPressed('Delete', event.nativeEvent) && !event.repeat) props.onDelete?.()
    else return
    event.preventDefault()
  }

  return (
    <VirtualList
      className="list-box"
      role="listbox"
      tabIndex={0}
      aria-label={props.label}
      aria-activedescendant={at < 0 ? undefined : `${id}-${at}`}
      items={items}
      keyOf={(item) => item.id}
      rowHeight={props.rowHeight}
      reveal={at}
      onKeyDown={onKeyDown}
    >
      {(item, index) => {
        const above = items[index - 1]
        const group = groupOf?.(item)
        return (
          <>
            {group && (!above || groupOf?.(above) !== group) && (
              <p className={`list-box-group eyebrow clip ${above ? 'list-box-gap' : ''}`} aria-hidden="true">
                {group}
              </p>
            )}
            {/* biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus. */}
            <div
              id={`${id}-${index}`}
              className="list-box-row"
              role="option"
              aria-selected={index === at}
              aria-posinset={index + 1}
              aria-setsize={items.length}
              onClick={() => onChoose(item)}
            >
              {props.children(item)}
            </div>
          </>
        )
      }}
    </VirtualList>
  )
}

/** The plainest content of a row: a name over a few words. */
export function NameAndLine({ name, line }: { name: string; line: string }): ReactElement {
  return (
    <div className="clip">
      <p className="name clip">{name}</p>
      <p className="small muted clip">{line}</p>
    </div>
  )
}
