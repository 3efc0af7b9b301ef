import { type RefObject, useLayoutEffect, useState } from 'react'

function useLength(ref: RefObject<HTMLElement | null>, side: 'clientWidth' | 'clientHeight'): number {
  const [length, setLength] = useState(0)
  useLayoutEffect(() => {
    const element = ref.current
    if (!element) return
    const measure = (): void => setLength(element[side])
    const observer = new ResizeObserver(measure)
    observer.observe(element)
    measure()
    return () => observer.disconnect()
  }, [ref, side])
  return length
}

/** The element's width in pixels, kept up to date. */
export function useWidth(ref: RefObject<HTMLElement | null>): number {
  return useLength(ref, 'clientWidth')
}

export function useHeight(ref: RefObject<HTMLElement | null>): number {
  return useLength(ref, 'clientHeight')
}
