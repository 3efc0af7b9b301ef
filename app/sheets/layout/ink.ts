import type { CanvasElement, Content, ContentText } from 'pdfmake/interfaces'
import type { Silhouette } from '../../encounter/cast'
import { type Point, placedPath, type Shape, type ShapeTone, short } from '../../text/shapes'
import type { FontMetrics } from './font-metrics'
import { type Piece, piecesOf, widthOf } from './lines'
import { BLACK, LABEL_GREY, RULE_GREY, SMALLEST_TYPE, type Style, type Text, TINT } from './text'

/** The fonts and drawings, which come from the machine. */
export interface Supplies {
  type: FontMetrics
  /** An SVG of 150 by 80 around the origin, facing right. */
  silhouette(name: Silhouette): string
  /** False for one that is missing or broken. */
  hasPicture(name: string): boolean
}

export interface Pen {
  lineWidth: number
  lineColor: string
  /** The fill. */
  color?: string
  dash?: { length: number; space: number }
}

export const PENS = {
  hair: { lineWidth: 0.5, lineColor: RULE_GREY },
  dashed: { lineWidth: 0.5, lineColor: RULE_GREY, dash: { length: 2, space: 2.5 } },
  cut: { lineWidth: 0.5, lineColor: LABEL_GREY, dash: { length: 2, space: 2 } },
  grey: { lineWidth: 0.7, lineColor: '#888888' },
  thin: { lineWidth: 0.7, lineColor: BLACK },
  firm: { lineWidth: 1.1, lineColor: BLACK },
  thick: { lineWidth: 2, lineColor: BLACK },
  white: { lineWidth: 0.7, lineColor: BLACK, color: '#ffffff' },
  shaded: { lineWidth: 0.7, lineColor: BLACK, color: RULE_GREY },
} satisfies Record<string, Pen>

export type Align = 'left' | 'center' | 'right'

export const ALIGNMENT: Record<Align, number> = { left: 0, center: 0.5, right: 1 }
export const PLAIN: Required<Style> = { weight: 'regular', size: SMALLEST_TYPE, color: BLACK, spacing: 0, boxed: false }

/** Of the size of the type. */
export const CAP_HEIGHT = 0.69

export const TONES: Record<ShapeTone, string> = {
  ink: BLACK,
  route: BLACK,
  signal: BLACK,
  harm: BLACK,
  muted: LABEL_GREY,
  faint: '#999999',
  ground: '#ffffff',
}

const DASHES = { dashed: { length: 3, space: 2 }, dotted: { length: 1, space: 1.6 } }

const ORIGIN = { x: 0, y: 0 }

/** Collects what is drawn on one page, and gives it as pdfmake content. */
export class Ink {
  readonly #supplies: Supplies
  readonly #tints: CanvasElement[] = []
  readonly #pictures: Content[] = []
  // One path a pen: hundreds of boxes cost pdfmake and the printer as much as one.
  readonly #paths = new Map<Pen, string>()
  readonly #shapes: object[] = []
  readonly #texts: ContentText[] = []
  #bookmark: string | undefined

  constructor(supplies: Supplies) {
    this.#supplies = supplies
  }

  /** The next text drawn gets this bookmark. */
  bookmark(title: string): void {
    this.#bookmark = title
  }

  pieces(pieces: readonly Piece[], left: number, baseline: number): void {
    let x = left
    for (const { text, font, style, width } of pieces) {
      const absolutePosition = { x, y: baseline - this.#supplies.type.ascent(font) * style.size }
      if (style.boxed) this.box(PENS.grey, x, baseline - style.size * 0.88, width, style.size * 1.07)
      x += width
      if (text.trim() === '') continue
      const node: ContentText = { text, font, fontSize: style.size, absolutePosition }
      if (style.color !== BLACK) node.color = style.color
      if (style.spacing) node.characterSpacing = style.spacing
      this.#texts.push(this.#bookmark ? Object.assign(node, { outline: true, outlineText: this.#bookmark }) : node)
      this.#bookmark = undefined
    }
  }

  /** A few characters on one line, whose capitals are centred on `middle`. */
  write(text: Text, x: number, middle: number, align: Align = 'center'): void {
    const pieces = piecesOf(this.#supplies.type, text, PLAIN)
    const size = pieces[0]?.style.size ?? 0
    this.pieces(pieces, x - widthOf(pieces) * ALIGNMENT[align], middle + (size * CAP_HEIGHT) / 2)
  }

  /** `steps` is SVG path data, relative to the point where it starts. */
  path(pen: Pen, x: number, y: number, steps: string): void {
    this.#paths.set(pen, `${this.#paths.get(pen) ?? ''}M${short(x)} ${short(y)}${steps}`)
  }

  line(pen: Pen, x: number, y: number, across: number, down: number = 0): void {
    this.path(pen, x, y, `l${short(across)} ${short(down)}`)
  }

  box(pen: Pen, x: number, y: number, width: number, height: number = width): void {
    this.path(pen, x, y, `h${short(width)}v${short(height)}h${short(-width)}z`)
  }

  circle(pen: Pen, x: number, y: number, radius: number): void {
    const arc = `a${radius} ${radius} 0 0 0`
    this.path(pen, x - radius, y, `${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`)
  }

  tint(x: number, y: number, width: number, height: number): void {
    this.#tints.push({ type: 'rect', x, y, w: width, h: height, color: TINT })
  }

  /** Enlarged about their origin, which is put at the point. Each covers those before it. */
  shapes(shapes: readonly Shape[], at: Point, scale: number): void {
    for (const { path, stroke, width = 1, fill, dash } of shapes) {
      this.#shapes.push({
        type: 'path',
        d: placedPath(path, at, scale),
        lineWidth: width * scale,
        lineColor: stroke && TONES[stroke],
        color: fill && TONES[fill],
        dash: dash && DASHES[dash],
      })
    }
  }

  /** Cropped to fill the box, and framed. */
  picture(name: string, x: number, y: number, width: number, height: number): void {
    this.#pictures.push({ image: name, cover: { width, height }, absolutePosition: { x, y } })
    this.box(PENS.thin, x, y, width, height)
  }

  /** Centred on the point. Tires are lightened to save ink. `body` is the vehicle's own colour. */
  silhouette(
    name: Silhouette,
    x: number,
    y: number,
    length: number,
    facing: 'right' | 'up',
    body?: string | null,
  ): void {
    const drawing = this.#supplies
      .silhouette(name)
      .replace(/<\/?svg[^>]*>/g, '')
      .replaceAll('fill="#333" stroke="none"', 'fill="#ddd"')
      .replaceAll('fill="#333"', 'fill="#ddd"')
      .replaceAll('fill="#fff"', `fill="${body ?? '#fff'}"`)
      .replaceAll('stroke-width="1.4"', `stroke-width="${short(Math.min(1.4, 130 / length))}"`)
    const breadth = (length * 80) / 150
    const [width, height, viewBox, turn] =
      facing === 'up' ? [breadth, length, '-40 -75 80 150', -90] : [length, breadth, '-75 -40 150 80', 0]
    const svg = `<svg viewBox="${viewBox}"><g transform="rotate(${turn})">${drawing}</g></svg>`
    this.#pictures.push({ svg, width, height, absolutePosition: { x: x - width / 2, y: y - height / 2 } })
  }

  content(): Content[] {
    // pdfmake draws paths, though its published types do not list them.
    const lines = [...this.#paths].map(([pen, d]) => ({ type: 'path', d, ...pen }))
    const strokes = [...lines, ...this.#shapes] as unknown as CanvasElement[]
    return [
      { canvas: this.#tints, absolutePosition: ORIGIN },
      ...this.#pictures,
      { canvas: strokes, absolutePosition: ORIGIN },
      ...this.#texts,
    ]
  }
}
