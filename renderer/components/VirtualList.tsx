import './VirtualList.css'
import { useVirtualizer } from '@tanstack/react-virtual'
import { type ComponentProps, type ReactElement, type ReactNode, useCallback, useEffect, useRef } from 'react'

interface VirtualListProps<T> extends Omit<ComponentProps<'div'>, 'children'> {
  items: readonly T[]
  keyOf: (item: T) => string
  /** A first guess in pixels; rows are measured once they are drawn. */
  rowHeight: number
  /** The index of a row to keep in view. */
  reveal?: number
  /** Called when the last row is drawn, to fetch another page. */
  onEnd?: () => void
  children: (item: T, index: number) => ReactNode
}

/** A scrolling list that draws only the rows in view. It fills a flex column, or takes a height from its class. */
export function VirtualList<T>({
  items,
  keyOf,
  rowHeight,
  reveal = -1,
  onEnd,
  children,
  className = '',
  ...rest
}: VirtualListProps<T>): ReactElement {
  const scroller = useRef<HTMLDivElement>(null)
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: useCallback(() => rowHeight, [rowHeight]),
    overscan: 4,
    useFlushSync: false,
  })
  const rows = virtualizer.getVirtualItems()
  const atEnd = rows.at(-1)?.index === items.length - 1
  useEffect(() => {
    if (reveal >= 0) virtualizer.scrollToIndex(reveal)
  }, [reveal, virtualizer])
  useEffect(() => {
    if (atEnd) onEnd?.()
  }, [atEnd, onEnd])
  return (
    <div ref={scroller} className={`virtual-list ${className}`} {...rest}>
      <div style={{ height: virtualizer.getTotalSize(), paddingTop: rows[0]?.start }}>
        {rows.map(({ index }) => {
          const item = items[index]
          return (
            item !== undefined && (
              <div key={`${index} ${keyOf(item)}`} ref={virtualizer.measureElement} data-index={index}>
                {children(item, index)}
              </div>
            )
          )
        })}
      </div>
    </div>
  )
}
