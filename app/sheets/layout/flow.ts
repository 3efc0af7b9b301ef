import { type Block, heightOf, type Strip, type Typesetting } from './blocks'
import type { FontMetrics } from './font-metrics'
import { SMALLEST_TYPE } from './text'

const DENSITIES = [
  { size: 8.5, air: 1 },
  { size: 8.5, air: 0.7 },
  { size: 8, air: 0.55 },
  { size: SMALLEST_TYPE, air: 0.4 },
]

export function usualSetting(type: FontMetrics): Typesetting {
  return { type, size: 8.5, air: 1 }
}

/** From the roomiest to the closest. */
export function settingsOf(type: FontMetrics, leastSize: number = 0): Typesetting[] {
  return DENSITIES.filter(({ size }) => size >= leastSize).map((density) => ({ type, ...density }))
}

/** The block at the roomiest setting that fits, if any does. */
export function setToFit(
  block: Block,
  width: number,
  height: number,
  type: FontMetrics,
  leastSize?: number,
): Strip[] | undefined {
  for (const setting of settingsOf(type, leastSize)) {
    const strips = block(width, setting)
    if (heightOf(strips) <= height) return strips
  }
  return undefined
}

/** Shares strips out among frames, each as high as `heightAt` says. `opening` heads each frame after the first. */
export function poured(
  strips: readonly Strip[],
  heightAt: (frame: number) => number,
  opening: readonly Strip[] = [],
): Strip[][] {
  let frame: Strip[] = []
  const frames = [frame]
  let used = 0
  let isFresh = true
  for (const group of keptTogether(strips, heightAt(0) - heightOf(opening))) {
    const [first] = group
    if (!isFresh && used + heightOf(group) > heightAt(frames.length - 1)) {
      if (first?.isGap) continue
      frame = first?.header ? [...opening, first.header] : [...opening]
      frames.push(frame)
      used = heightOf(frame)
    }
    frame.push(...group)
    used += heightOf(group)
    isFresh = false
  }
  return frames
}

function keptTogether(strips: readonly Strip[], most: number): Strip[][] {
  const groups: Strip[][] = []
  let open: Strip[] | undefined
  for (const strip of strips) {
    if (open && heightOf(open) + strip.height <= most) open.push(strip)
    else groups.push([strip])
    open = strip.keep || (open && strip.isGap) ? groups.at(-1) : undefined
  }
  return groups
}
