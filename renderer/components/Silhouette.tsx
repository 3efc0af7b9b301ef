import './Silhouette.css'
import { type ComponentProps, type CSSProperties, type ReactElement, useCallback } from 'react'

const FILES = import.meta.glob<string>('../../resources/silhouettes/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
})

const drawings = new Map<string, Element>()

function drawingOf(name: string): Element {
  const source = FILES[`../../resources/silhouettes/${name}.svg`]
  if (source === undefined) return drawingOf('sedan')
  const drawing = drawings.get(name) ?? new DOMParser().parseFromString(source, 'image/svg+xml').documentElement
  drawings.set(name, drawing)
  return drawing
}

interface SilhouetteProps extends ComponentProps<'svg'> {
  name: string
  /** `route` is for the quarry or the chosen one, `outline` for where a vehicle was, `harm` for a wreck. */
  tint?: 'plain' | 'route' | 'outline' | 'harm'
  /** The vehicle's own colour, which takes the place of any tint but a wreck's or an outline's. */
  colour?: string | null
  width?: number
}

/** A vehicle from above, facing right, 150 by 80. It nests in another SVG, given `x` and `y`. */
export function Silhouette({
  name,
  tint = 'plain',
  colour,
  width = 72,
  className = '',
  ...rest
}: SilhouetteProps): ReactElement {
  const draw = useCallback(
    (svg: SVGSVGElement | null): void =>
      svg?.replaceChildren(...[...drawingOf(name).children].map((part) => part.cloneNode(true))),
    [name],
  )
  return (
    <svg
      ref={draw}
      className={`silhouette silhouette-${tint} ${className}`}
      style={colour && (tint === 'plain' || tint === 'route') ? ({ '--body': colour } as CSSProperties) : undefined}
      viewBox="-75 -40 150 80"
      width={width}
      height={(width * 80) / 150}
      aria-hidden="true"
      {...rest}
    />
  )
}
