import type { Spot } from '../../../app/old-school/rules/position'
import './RouteEditor.css'
import { type KeyboardEvent, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { findById } from '../../../app/encounter/chase'
import { type Course, courseOf, placesOn } from '../../../app/old-school/route/course'
import {
  added,
  type End,
  freePlace,
  GRID_FEET,
  moved,
  onGrid,
  type RouteThing,
  removed,
  roadBeside,
  type Tool,
  thingsOn,
} from '../../../app/old-school/route/editing'
import { layOutRoute } from '../../../app/old-school/route/layout'
import type { RouteChange } from '../../../app/old-school/route/route'
import type { Chase } from '../../../app/old-school/schema'
import { feet } from '../../../app/text/words'
import { useWidth } from '../../components'
import { RouteDrawing } from '../pictures/RouteDrawing'
import { type Drag, useDrag } from '../pictures/useDrag'
import { Handles, type Held } from './Handles'
import { Inspector } from './Inspector'
import { Palette } from './Palette'

/** An open road shows at least this much, and this much past the last thing on it. */
const LEAST_FEET = 3_000
const SPARE_FEET = 600

interface RouteEditorProps {
  chase: Chase
  /** With `done`, the change is one that deserves a word. */
  onChange(change: RouteChange, done?: string): unknown
  /** Opens the whole of a cue, of which the strip edits the place and the text. */
  onCue?(cueId: string): void
  /** The key that finds a thing to add. A dialog has no such keys. */
  findKey?: string
  /** Stands at the end of the row of things to add. */
  children?: ReactNode
}

/** All of the route, whatever has been passed. */
function wholeCourse(chase: Chase): Course {
  const course = courseOf(chase)
  const places = [0, ...placesOn(chase), ...chase.vehicles.map(({ position }) => position)]
  const last = Math.max(...places)
  return {
    ...course,
    from: Math.min(...places),
    to: course.finish ? last + GRID_FEET : Math.max(LEAST_FEET, last + SPARE_FEET),
    signs: course.signs.map((sign) => ({ ...sign, state: 'ahead' })),
    travelled: null,
  }
}

/** The route on its strip, where things are added, dragged and deleted, over the fields of the chosen one. */
export function RouteEditor({ chase, onChange, onCue, findKey, children }: RouteEditorProps): ReactElement {
  const [editor, strip] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)]
  const look = { width: useWidth(strip), names: 'above', notes: true, ruler: true } as const
  const course = wholeCourse(chase)
  const resting = layOutRoute(course, look)
  const [chosenId, choose] = useState<string | null>(null)

  // What is added takes the focus once it is there, so that its name can be typed or its handle moved at once.
  const wanted = useRef<string>(undefined)
  useLayoutEffect(() => {
    const control = wanted.current && editor.current?.querySelector<HTMLElement>(wanted.current)
    if (!control || !findById(thingsOn(chase), chosenId)) return
    wanted.current = undefined
    control.focus()
    if (control instanceof HTMLInputElement) control.select()
  })
  function add([change, id]: [RouteChange, string]): void {
    wanted.current = '.inspector input'
    choose(id)
    onChange(change)
  }

  /** What the drag would do if it ended now. A new thing that is not over the strip does nothing. */
  function outcomeOf({ thing: held, by, at }: Drag<Held | Tool>, newId: string): [RouteChange, string] | null {
    const { roads } = resting
    const snapped = ({ position, fork }: Spot): Spot => ({ position: onGrid(position), fork })
    if (typeof held === 'string') {
      const box = strip.current?.getBoundingClientRect()
      if (!box || at.y < box.top || at.y > box.bottom || at.x < box.left || at.x > box.right) return null
      const point = { x: at.x - box.left, y: at.y - box.top }
      const isOnMainRoad = ['stretch', 'fork', 'cue', 'finish'].includes(held)
      return added(chase, held, snapped(isOnMainRoad ? roads.placeOn(null, point.x) : roads.placeAt(point)), newId)
    }
    const thing = findById(thingsOn(chase), held.id)
    if (!thing) return null
    const from = roads.pointAt(held.place)
    const point = { x: from.x + by.x, y: from.y + by.y }
    const place = thing.type === 'obstacle' ? roads.placeAt(point) : roads.placeOn(null, point.x)
    return [moved(chase, thing, snapped(place), held.end), thing.id]
  }
  const [drag, grip] = useDrag<Held | Tool>((done) => {
    const outcome = outcomeOf(done, crypto.randomUUID())
    if (outcome && typeof done.thing === 'string') add(outcome)
    else if (outcome) onChange(outcome[0])
  })
  const [preview, draggedId] = (drag && outcomeOf(drag, 'dragged')) ?? []
  const shown = { ...chase, ...preview }
  const layout = preview ? layOutRoute({ ...wholeCourse(shown), from: course.from, to: course.to }, look) : resting
  const things = thingsOn(shown)
  const chosen = findById(thingsOn(chase), chosenId)

  function remove(thing: RouteThing): void {
    const neighbour = things.findLast((other) => other.position <= thing.position && other.id !== thing.id)
    const next = thing.type === 'stretch' || thing.type === 'fork' ? undefined : neighbour
    wanted.current = next && '.handle-chosen'
    choose(next?.id ?? null)
    onChange(removed(chase, thing), `Removed ${thing.name}`)
  }

  function onKeyDown(event: KeyboardEvent, thing: RouteThing): void {
    const along = { ArrowLeft: -GRID_FEET, ArrowRight: GRID_FEET }[event.key]
    const across = { ArrowUp: -1, ArrowDown: 1 }[event.key]
    const far = event.shiftKey && 'to' in thing.value ? thing.value.to : undefined
    const end: End | undefined = far === undefined ? undefined : 'to'
    if (along) onChange(moved(chase, thing, { ...thing, position: (far ?? thing.position) + along }, end))
    else if (across && thing.type === 'obstacle') onChange(moved(chase, thing, roadBeside(chase, thing, across)))
    else if (event.key === 'Delete' || event.key === 'Backspace') remove(thing)
    else if (event.key === 'Enter') editor.current?.querySelector<HTMLElement>('.inspector input')?.focus()
    else if (event.key === 'Escape') choose(null)
    else return
    event.preventDefault()
  }

  const marked = findById(things, draggedId ?? chosenId)
  return (
    <section ref={editor} className="route-editor" aria-label="Route">
      <Palette
        hasFinish={chase.ending.finish !== null}
        findKey={findKey}
        grip={grip}
        onAdd={(tool, own) => add(added(chase, tool, freePlace(chase), crypto.randomUUID(), own))}
      >
        {children}
      </Palette>
      <div ref={strip} className="route-editor-strip" style={{ height: layout.height }}>
        {look.width > 0 && (
          <>
            <RouteDrawing layout={layout} still />
            {marked && (
              <div
                className="route-editor-marker"
                style={{ left: layout.roads.pointAt(marked).x, top: layout.roads.pointAt(marked).y }}
              >
                <b>{feet(marked.position)}</b>
              </div>
            )}
            <Handles
              things={things}
              layout={layout}
              chosenId={chosenId}
              grip={grip}
              onChoose={choose}
              onKeyDown={onKeyDown}
            />
          </>
        )}
      </div>
      <Inspector
        key={chosen?.id}
        chase={chase}
        thing={chosen}
        onChange={onChange}
        onCue={onCue}
        onRemove={remove}
        onLeave={() => editor.current?.querySelector<HTMLElement>('.handle-chosen')?.focus()}
        onDone={() => choose(null)}
      />
    </section>
  )
}
