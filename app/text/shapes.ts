// Line drawings as data, which the screen and paper each draw in their own way.

/** `faint` is for lines that recede. Paper prints `route` and `signal` as it does `ink`. */
export type ShapeTone = 'ink' | 'muted' | 'faint' | 'route' | 'signal' | 'harm' | 'ground'

export interface Point {
  x: number
  y: number
}

export interface Shape {
  /** SVG path data in absolute M, L, Q, C and Z only, so that every number belongs to a point. */
  path: string
  stroke?: ShapeTone
  /** Of the stroke. */
  width?: number
  fill?: ShapeTone
  dash?: 'dashed' | 'dotted'
}

/** To the hundredth, which keeps path data short. */
export function short(length: number): number {
  return Math.round(length * 100) / 100
}

/** The path enlarged about its origin, which is then moved to the point. */
export function placedPath(path: string, { x, y }: Point, scale: number = 1): string {
  return path.replace(
    /(-?[\d.]+) (-?[\d.]+)/g,
    (_, across: string, down: string) => `${short(x + Number(across) * scale)} ${short(y + Number(down) * scale)}`,
  )
}

export function polyline(points: readonly Point[]): string {
  return points.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${short(x)} ${short(y)}`).join('')
}

export function segment(x: number, y: number, endX: number, endY: number): string {
  return `M${short(x)} ${short(y)}L${short(endX)} ${short(endY)}`
}

const UNIT_CIRCLE = 'M1 0C1 .55 .55 1 0 1C-.55 1 -1 .55 -1 0C-1 -.55 -.55 -1 0 -1C.55 -1 1 -.55 1 0Z'

export function circle(radius: number, x: number = 0, y: number = 0): string {
  return placedPath(UNIT_CIRCLE, { x, y }, radius)
}

/** The ring around the number of one of a recap's moments. */
export function numberRing(x?: number, y?: number): Shape {
  return { path: circle(9.5, x, y), stroke: 'ink', width: 1.8, fill: 'ground' }
}
