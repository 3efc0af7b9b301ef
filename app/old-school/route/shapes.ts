import { circle, placedPath, type Shape, type ShapeTone } from '../../text/shapes'

const SQUARE = 'M-9 -12L9 -12Q12 -12 12 -9L12 9Q12 12 9 12L-9 12Q-12 12 -12 9L-12 -9Q-12 -12 -9 -12Z'
const DIAMOND = 'M-2 -14Q0 -16 2 -14L14 -2Q16 0 14 2L2 14Q0 16 -2 14L-14 2Q-16 0 -14 -2Z'
const BUBBLE = 'M-8 -12L8 -12Q11 -12 11 -9L11 6Q11 9 8 9L4 9L0 14L-4 9L-8 9Q-11 9 -11 6L-11 -9Q-11 -12 -8 -12Z'

/** Squares are things to hit, diamonds are hazards, and a bubble is a cue. */
const SIGNS = {
  solid: { frame: SQUARE, lines: 'M-8 -5L8 -5L8 2L-8 2ZM-5 2L-5 7M5 2L5 7M-5 2L-1 -5M1 2L5 -5', solid: '' },
  traffic: {
    frame: SQUARE,
    lines: 'M-7.5 -1L7.5 -1L7.5 5L-7.5 5ZM-6 -1L-4 -6.5L4 -6.5L6 -1M-5 5L-5 7.5M5 5L5 7.5',
    solid: circle(1.2, -4, 2) + circle(1.2, 4, 2),
  },
  pedestrians: {
    frame: SQUARE,
    lines: 'M0 -3L-1 2.5L-4.5 8M-1 2.5L2.5 4.5L3 8M-4.5 1L-3.5 -2L0 -3L2 0L5 1',
    solid: circle(2, 1, -6.8),
  },
  corner: { frame: DIAMOND, lines: 'M-3.5 6.5L-3.5 1Q-3.5 -2.5 0 -2.5L3 -2.5', solid: 'M2 -6.5L7 -2.5L2 1.5Z' },
  slick: { frame: DIAMOND, lines: 'M-2 -7C-8 -2 2 2 -4 7M4 -7C-2 -2 8 2 2 7', solid: '' },
  spikes: { frame: DIAMOND, lines: '', solid: 'M-7.5 4L-5 -4L-2.5 3L0 -5L2.5 3L5 -4L7.5 4Z' },
  jump: { frame: DIAMOND, lines: 'M-6 -.5L1 -4.5', solid: 'M-7 5.5L5 -.5L5 5.5ZM-.5 -7L5 -6.5L2.5 -2Z' },
  cue: { frame: BUBBLE, lines: 'M-6 -6L6 -6M-6 -1.5L6 -1.5M-6 3L1 3', solid: '' },
}
export type SignKind = keyof typeof SIGNS

/** Every sign fits a square of this side about its origin. */
export const SIGN_SIZE = 30

/** A secret sign is dashed, and the one that the table is waiting for is filled. */
export function signShapes(kind: SignKind, tone: ShapeTone = 'ink', secret: boolean = false): Shape[] {
  const { frame, lines, solid } = SIGNS[kind]
  const [face, mark]: [ShapeTone, ShapeTone] = tone === 'signal' ? [tone, 'ground'] : ['ground', tone]
  const shapes: Shape[] = [
    { path: frame, stroke: tone, width: 1.5, fill: face, dash: secret ? 'dashed' : undefined },
    { path: lines, stroke: mark, width: 1.5 },
    { path: solid, fill: mark },
  ]
  return shapes.filter(({ path }) => path !== '')
}

const CHECKS = [0, 2, 4, 6, 8]
  .map((cell) => placedPath('M0 0L6 0L6 6L0 6Z', { x: (cell % 3) * 6, y: Math.floor(cell / 3) * 6 - 35 }))
  .join('')

/** It stands on the road at its origin. */
export const FINISH_FLAG: Shape[] = [
  { path: 'M0 -35L18 -35L18 -17L0 -17Z', stroke: 'ink', width: 1, fill: 'ground' },
  { path: CHECKS, fill: 'ink' },
  { path: 'M0 0L0 -35', stroke: 'ink', width: 2 },
  { path: circle(6), stroke: 'ink', width: 2.5, fill: 'ground' },
]

/** Points along the road ahead (1) or back (−1). */
export function arrowhead(direction: number, size: number): string {
  return placedPath('M-.8 -.85L1 0L-.8 .85L-.4 0Z', { x: 0, y: 0 }, size * direction)
}

/** Slanted strokes across a road from one x to another. */
export function hatching(left: number, right: number): string {
  const strokes = Math.max(1, Math.floor((right - left) / 7))
  return Array.from({ length: strokes }, (_, index) => placedPath('M0 7L6 -7', { x: left + index * 7, y: 0 })).join('')
}
