import type { MouseEvent } from 'react'

/** A ref that moves the focus to what the table needs next, so that Enter always carries on. */
export function takeFocus(element: HTMLElement | null): void {
  if (!document.querySelector('dialog:modal')) element?.focus({ preventScroll: true })
}

function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target instanceof Element)) return
  if (!event.target.closest('button:not([data-repeats])')) return
  event.preventDefault()
  event.stopPropagation()
}

/** A ref that scrolls its element into view. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' })
}

/** Props for buttons that act. The second click of a double click would act for the next actor, or take their focus. */
export const SINGLE_CLICKS = { onMouseDownCapture: ignoreDoubleClick, onClickCapture: ignoreDoubleClick }
