import type { MouseEvent } from 'react'

/** A ref that moves the focus to what the table needs next, so that Enter always carries on. */
export function takeFocus(element: HTMLElement | null): void {
  if (!document.querySelector('dialog:modal')) element?.focus({ preventScroll: true })
}

/** The second click of a double click would land on the next actor's button, and act for them. */
export function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target instanceof Element)) return
  if (!event.target.closest('button:not([data-repeats])')) return
  event.preventDefault()
  event.stopPropagation()
}

/** A ref that scrolls its element into view. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' })
}
