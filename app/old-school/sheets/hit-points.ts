import { boxScale, tickBox } from '../../sheets/boxes'
import { type Block, drawing } from '../../sheets/layout/blocks'
import { PENS } from '../../sheets/layout/ink'
import { bold, label } from '../../sheets/layout/text'
import { figure } from '../../text/words'
import { halfHp } from '../rules/vehicle'
import type { Entry } from './entry'

export interface HpBoxes {
  /** What each box stands for. */
  each: number
  /** The hit points at the top of each box, most first. */
  tops: number[]
  /** How many lie above the half-way line. */
  upper: number
  across: number
}

/** Each half is counted out by itself, so that the half-way line falls between two boxes at any scale. */
export function hpBoxes(maxHp: number): HpBoxes {
  const half = halfHp({ maxHp })
  const across = maxHp < 1_000 ? 10 : 5
  const each = boxScale(maxHp - half, across * 4)
  const countDown = (from: number, to: number): number[] =>
    Array.from({ length: Math.ceil((from - to) / each) }, (_, box) => from - box * each)
  const upper = countDown(maxHp, half)
  return { each, tops: [...upper, ...countDown(half, 0)], upper: upper.length, across }
}

/** Numbered boxes in at most this height. A card's are too small for numbers. */
export function hpGrid({ vehicle, blank }: Entry, height: number, numbered: boolean = true): Block {
  const { tops, upper, across } = hpBoxes(vehicle.maxHp)
  const rows = Math.ceil(tops.length / across)
  const pitch = numbered ? Math.min(19.5, Math.max(8.5, height / rows)) : Math.min(10, height / rows)
  const [apart, middle] = numbered ? [1.6, 3] : [0, 0]
  // Low rows touch, to leave their numbers room.
  const inset = pitch < 12 ? 0 : apart
  return drawing(rows * pitch + 1, (ink, x, y, width) => {
    const step = (width + apart - middle) / across
    const left = (box: number): number => x + (box % across) * step + (box % across >= 5 ? middle : 0)
    const top = (box: number): number => y + 1 + Math.floor(box / across) * pitch
    tops.forEach((hp, box) => {
      const struck = (tops[box + 1] ?? 0) >= vehicle.hp
      const isNow = !blank && !struck && hp >= vehicle.hp && vehicle.hp < vehicle.maxHp
      tickBox(ink, left(box), top(box) + inset, step - apart, pitch - 2 * inset, struck)
      if (numbered) ink.write((isNow ? bold : label)(figure(hp)), left(box) + (step - apart) / 2, top(box) + pitch / 2)
    })
    if (blank) return
    const corner = left(upper) - apart / 2 - x
    const end = upper < across ? Math.min(width, left(tops.length - 1) + step - x) : width
    if (corner <= 0) ink.line(PENS.thick, x, top(upper), width)
    else ink.path(PENS.thick, x, top(upper) + pitch, `h${corner}v${-pitch}h${Math.max(0, end - corner)}`)
  })
}
