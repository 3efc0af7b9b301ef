import './Route.css'
import { type ComponentProps, type ReactElement, useLayoutEffect, useRef } from 'react'
import type { RouteLayout } from '../../../app/old-school/route/layout'
import type { Roads } from '../../../app/old-school/route/roads'
import { type Figure, LINE_HEIGHT, TYPE_SIZE } from '../../../app/old-school/route/sketch'
import type { Point } from '../../../app/text/shapes'
import { Shapes } from '../../components'

const SLIDE_MS = 300

interface RouteDrawingProps {
  layout: RouteLayout
  /** What a vehicle's pip does under the pointer. */
  pipProps?(figure: Figure): ComponentProps<'g'>
  /** Pips jump to their places, as they must while something is dragged. */
  still?: boolean
}

export function RouteDrawing({ layout, pipProps, still }: RouteDrawingProps): ReactElement {
  const { width, height, figures, labels, roads } = layout
  return (
    <svg className="drawing route-drawing" width={width} height={height} fontSize={TYPE_SIZE} aria-hidden="true">
      {figures.map((figure) => (
        <FigureView
          key={`${figure.kind} ${figure.id}`}
          figure={figure}
          roads={still ? undefined : roads}
          {...(figure.kind === 'pip' && pipProps?.(figure))}
        />
      ))}
      {labels.flatMap(({ of, lines, left, top, width: room }) =>
        lines.map(({ text, tone, bold }, row) => (
          <text
            key={`${of} ${left} ${top} ${text}`}
            className={`route-${tone}`}
            x={left + room / 2}
            y={top + LINE_HEIGHT * (row + 0.8)}
            fontWeight={bold ? 700 : 400}
          >
            {text}
          </text>
        )),
      )}
    </svg>
  )
}

function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`
}

/** With `roads`, a pip slides along them to each new place. */
function FigureView({ figure, roads, ...rest }: { figure: Figure; roads?: Roads } & ComponentProps<'g'>): ReactElement {
  const element = useRef<SVGGElement>(null)
  const last = useRef(figure)
  useLayoutEffect(() => {
    const was = last.current
    last.current = figure
    const [from, to] = [was.place, figure.place]
    if (figure.kind !== 'pip' || !roads || !from || !to || from.position === to.position || was.x === figure.x) return
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return
    const shareOf = ({ x }: Point): number => (x - was.x) / (figure.x - was.x)
    const bends = roads.along({ from, to, forks: [] }).filter((point) => shareOf(point) > 0 && shareOf(point) < 1)
    const frames = [was, ...bends.sort((one, other) => shareOf(one) - shareOf(other)), figure]
    element.current?.animate(
      frames.map((point) => ({ transform: translation(point), offset: Math.abs(shareOf(point)) })),
      { duration: SLIDE_MS, easing: 'ease-in-out' },
    )
  })
  return (
    <g ref={element} className={`route-${figure.kind}`} style={{ transform: translation(figure) }} {...rest}>
      {figure.title && <title>{figure.title}</title>}
      {figure.kind === 'pip' && <circle r={9} fill="transparent" />}
      <Shapes shapes={figure.shapes} />
    </g>
  )
}
