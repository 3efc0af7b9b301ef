import './Shapes.css'
import type { ReactElement } from 'react'
import type { Shape } from '../../app/text/shapes'

const DASHES = { dashed: '3 3', dotted: '0 8' }

/** For an SVG of the class `drawing`, which gives each tone its colour. */
export function Shapes({ shapes }: { shapes: readonly Shape[] }): ReactElement[] {
  return shapes.map(({ path, stroke, width, fill, dash }, index) => (
    <path
      // biome-ignore lint/suspicious/noArrayIndexKey: a figure's shapes keep their order.
      key={index}
      d={path}
      fill={fill ? `var(--drawn-${fill})` : 'none'}
      stroke={stroke && `var(--drawn-${stroke})`}
      strokeWidth={width}
      strokeDasharray={dash && DASHES[dash]}
    />
  ))
}
