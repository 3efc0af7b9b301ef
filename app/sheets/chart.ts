import type { Point, Shape, ShapeTone } from '../text/shapes'
import { type Block, drawing } from './layout/blocks'
import { type Align, TONES } from './layout/ink'
import { styled } from './layout/text'

/** Every chart is laid out at this width and size of type, and then scaled to its page or window. */
export const CHART_WIDTH = 880
export const CHART_TYPE_SIZE = 14

/** One line, whose capitals are centred on `y`. */
export interface Caption extends Point {
  text: string
  align: Align
  tone: ShapeTone
  bold?: boolean
}

/** A drawing that paper and the screen both show. */
export interface Chart {
  height: number
  shapes: Shape[]
  captions: Caption[]
}

export function chartBlock({ height, shapes, captions }: Chart): Block {
  return (width, setting) => {
    const scale = width / CHART_WIDTH
    return drawing(height * scale, (ink, left, top) => {
      ink.shapes(shapes, { x: left, y: top }, scale)
      for (const { text, x, y, align, tone, bold } of captions) {
        const color = TONES[tone === 'faint' ? 'muted' : tone]
        const words = styled(text, { size: CHART_TYPE_SIZE * scale, color, weight: bold ? 'bold' : 'regular' })
        ink.write(words, left + x * scale, top + y * scale, align)
      }
    })(width, setting)
  }
}
