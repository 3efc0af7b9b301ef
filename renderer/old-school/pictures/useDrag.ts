import { type MouseEvent, type PointerEvent, useRef, useState } from 'react'
import type { Point } from '../../../app/text/shapes'

/** A press that wanders less than this is a click. */
const SLACK = 4

export interface Drag<T> {
  thing: T
  /** In pixels, from where the press began. */
  by: Point
  /** The pointer, in the window. */
  at: Point
}

export interface Grip {
  onPointerDown(event: PointerEvent): void
  onPointerMove(event: PointerEvent): void
  onPointerUp(event: PointerEvent): void
  onLostPointerCapture(): void
  onClickCapture(event: MouseEvent): void
}

/** The drag under way, and the props that let an element be dragged as `thing`. A drag is never also a click. */
export function useDrag<T>(onDrop: (drag: Drag<T>) => void): [Drag<T> | null, (thing: T) => Grip] {
  const [drag, setDrag] = useState<Drag<T> | null>(null)
  // The thing is kept as it was when pressed, since it is drawn elsewhere while it is dragged.
  const press = useRef<Point & { thing?: T; dragged: boolean }>({ x: 0, y: 0, dragged: false })
  function follow({ clientX: x, clientY: y }: PointerEvent): Drag<T> | null {
    const { current } = press
    if (current.thing === undefined) return null
    const by = { x: x - current.x, y: y - current.y }
    current.dragged ||= Math.hypot(by.x, by.y) > SLACK
    return current.dragged ? { thing: current.thing, by, at: { x, y } } : null
  }
  const grip = (thing: T): Grip => ({
    onPointerDown(event) {
      if (event.button !== 0) return
      event.currentTarget.setPointerCapture(event.pointerId)
      press.current = { x: event.clientX, y: event.clientY, thing, dragged: false }
    },
    onPointerMove: (event) => setDrag(follow(event)),
    onPointerUp(event) {
      const last = follow(event)
      if (last) onDrop(last)
    },
    onLostPointerCapture() {
      press.current.thing = undefined
      setDrag(null)
    },
    onClickCapture(event) {
      // A click from the keyboard has no `detail`, and follows no press.
      if (press.current.dragged && event.detail > 0) event.stopPropagation()
    },
  })
  return [drag, grip]
}
