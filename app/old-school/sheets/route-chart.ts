import { type Caption, CHART_WIDTH, type Chart } from '../../sheets/chart'
import { placedPath, type Shape } from '../../text/shapes'
import type { Course } from '../route/course'
import { layOutRoute, type RouteLook } from '../route/layout'
import { type Figure, LINE_HEIGHT } from '../route/sketch'

export function routeChart(course: Course, look: Omit<RouteLook, 'width'>): Chart {
  const { height, figures, labels } = layOutRoute(course, { ...look, width: CHART_WIDTH })
  // Paper has no colour, so the way that was travelled stands out by its weight.
  const weighted = (shape: Shape, { kind, id }: Figure): Shape => {
    if (shape.stroke !== 'faint' || (kind !== 'fork' && id !== 'road')) return shape
    return course.travelled ? { ...shape, width: 1.3 } : { ...shape, stroke: 'ink', width: kind === 'fork' ? 1.3 : 3 }
  }
  return {
    height,
    shapes: figures.flatMap((at) =>
      at.shapes.map((shape) => ({ ...weighted(shape, at), path: placedPath(shape.path, at) })),
    ),
    captions: labels.flatMap(({ left, top, width, lines }) =>
      lines.map(
        (line, row): Caption => ({ ...line, x: left + width / 2, y: top + (row + 0.5) * LINE_HEIGHT, align: 'center' }),
      ),
    ),
  }
}
