import { Fragment, type KeyboardEvent, type ReactElement } from 'react'
import { findById } from '../../../app/encounter/chase'
import type { End, RouteThing } from '../../../app/old-school/route/editing'
import type { RouteLayout } from '../../../app/old-school/route/layout'
import { type Box, centred } from '../../../app/old-school/route/space'
import type { Spot } from '../../../app/old-school/rules/position'
import { feet } from '../../../app/text/words'
import type { Grip } from '../pictures/useDrag'

const SIGN_HANDLE = 34
/** It takes in the name that stands inside the loop. */
const FORK_HANDLE = 44

/** A thing that is being dragged, and the place at which it was taken hold of. */
export interface Held {
  id: string
  place: Spot
  end?: End
}

interface HandlesProps {
  things: readonly RouteThing[]
  layout: RouteLayout
  chosenId: string | null
  grip(held: Held): Grip
  onChoose(id: string): void
  onKeyDown(event: KeyboardEvent, thing: RouteThing): void
}

function boxOf(thing: RouteThing, { figures, roads }: RouteLayout): Box {
  const { x, y } = findById(figures, thing.id) ?? roads.pointAt(thing)
  if (thing.type === 'finish') return centred(x + 6, y - 16, SIGN_HANDLE, 50)
  if (!('to' in thing.value)) return centred(x, y, SIGN_HANDLE)
  const [left, right] = [roads.xAt(thing.value.from), roads.xAt(thing.value.to)]
  const loop = findById(roads.loops, thing.id)
  return loop
    ? { left, top: loop.y - FORK_HANDLE + 6, width: right - left, height: FORK_HANDLE }
    : centred((left + right) / 2, roads.y, right - left, 20)
}

/** A button over each thing of the drawing, in the order of the road, and a grip at each end of a stretch or a fork. */
export function Handles({ things, layout, chosenId, grip, onChoose, onKeyDown }: HandlesProps): ReactElement[] {
  const { roads } = layout
  return things.map((thing) => {
    const { id, name, type, value } = thing
    return (
      <Fragment key={id}>
        <button
          type="button"
          className={`handle handle-${type} ${id === chosenId ? 'handle-chosen' : ''}`}
          style={boxOf(thing, layout)}
          title={name}
          aria-label={`${name}, at ${feet(thing.position)}`}
          aria-pressed={id === chosenId}
          onFocus={() => onChoose(id)}
          onClick={() => onChoose(id)}
          onKeyDown={(event) => onKeyDown(event, thing)}
          {...grip({ id, place: thing })}
        />
        {'to' in value &&
          (['from', 'to'] as const).map((end) => (
            <span
              key={end}
              className="handle-end"
              style={centred(roads.xAt(value[end]), roads.y, 9, 16)}
              {...grip({ id, end, place: { position: value[end], fork: null } })}
            />
          ))}
      </Fragment>
    )
  })
}
