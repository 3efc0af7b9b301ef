import type { Point, Shape, ShapeTone } from '../../text/shapes'
import { cutToWidth, roughWidth } from '../../text/width'
import type { Spot } from '../rules/position'
import type { Roads } from './roads'
import { type Box, Space } from './space'

/** Of all type in the picture, which is in the condensed face. */
export const TYPE_SIZE = 14
export const LINE_HEIGHT = 15

const WIDEST_LABEL = 170
const LABEL_MARGIN = 3

/** Shapes about one point. */
export interface Figure extends Point {
  kind: 'road' | 'stretch' | 'fork' | 'sign' | 'finish' | 'move' | 'pip'
  /** Of the thing that it stands for. */
  id: string
  /** What it is in words, where its label may be short or missing. */
  title: string
  shapes: Shape[]
  place?: Spot
}

export interface Phrase {
  text: string
  tone: ShapeTone
  bold?: boolean
}

/** Lines of `LINE_HEIGHT`, each centred in the box. */
export interface Label extends Box {
  /** The id of the figure that it names. */
  of: string
  lines: Phrase[]
}

/** The point is the middle of a label's top, its bottom, its left side or its right side. */
export type Anchor = Point & { side: 'top' | 'bottom' | 'left' | 'right' }

/** A picture of the route while it is being laid out. */
export class Sketch {
  readonly figures: Figure[] = []
  readonly labels: Label[] = []
  readonly roads: Roads
  readonly space: Space
  readonly #width: number

  constructor(roads: Roads, width: number, height: number) {
    this.roads = roads
    this.space = new Space(width, height)
    this.#width = width
  }

  /** At the first anchor with room. Where there is none it loses its second line, then is cut short or becomes `brief`, then is left out. */
  label(of: string, phrases: readonly Phrase[], anchors: readonly Anchor[], brief?: string): void {
    const full = phrases.filter(({ text }) => text !== '')
    const first = full.slice(0, 1)
    const shorter = brief ? [first.map((line) => ({ ...line, text: brief }))] : [cut(first, 90), cut(first, 56)]
    const attempts = [cut(full, WIDEST_LABEL), cut(first, WIDEST_LABEL), ...shorter]
    const boxes = attempts.flatMap((lines) => anchors.map((anchor) => ({ of, lines, ...this.#boxAt(anchor, lines) })))
    const label = full.length > 0 && this.space.take(boxes)
    if (label) this.labels.push(label)
  }

  #boxAt({ x, y, side }: Anchor, lines: readonly Phrase[]): Box {
    const width = Math.max(...lines.map(({ text }) => roughWidth(text, TYPE_SIZE))) + 2 * LABEL_MARGIN
    const height = lines.length * LINE_HEIGHT
    if (side === 'left' || side === 'right') {
      return { left: side === 'left' ? x : x - width, top: y - height / 2, width, height }
    }
    const left = Math.max(0, Math.min(this.#width - width, x - width / 2))
    return { left, top: side === 'top' ? y : y - height, width, height }
  }
}

function cut(lines: readonly Phrase[], width: number): Phrase[] {
  return lines.map((line) => ({ ...line, text: cutToWidth(line.text, TYPE_SIZE, width) }))
}

/** The anchor, and then the same a little further to each side in turn, up to `reach`. */
export function near(anchor: Anchor, reach: number): Anchor[] {
  const steps = Math.floor(Math.min(reach, 240) / 8)
  const shifts = Array.from({ length: 2 * steps + 1 }, (_, index) => Math.ceil(index / 2) * (index % 2 ? 8 : -8))
  return shifts.map((shift) => ({ ...anchor, x: anchor.x + shift }))
}
