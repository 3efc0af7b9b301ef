import type { Rectangle } from 'electron'

function sharedArea(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(width, 0) * Math.max(height, 0)
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most)
}

/** Puts a window wholly on the screen that it was mostly on or, if that is gone, in the middle of `fallback`. */
export function placeOnScreen(
  wanted: Pick<Rectangle, 'width' | 'height'> | Rectangle,
  screens: Rectangle[],
  fallback: Rectangle,
): Rectangle {
  const was = 'x' in wanted ? wanted : undefined
  const [home] = was
    ? screens.filter((each) => sharedArea(each, was) > 0).sort((a, b) => sharedArea(b, was) - sharedArea(a, was))
    : []
  const area = home ?? fallback
  const width = Math.min(wanted.width, area.width)
  const height = Math.min(wanted.height, area.height)
  const spareX = area.width - width
  const spareY = area.height - height
  if (!was || !home) return { x: area.x + Math.round(spareX / 2), y: area.y + Math.round(spareY / 2), width, height }
  return { x: clamp(was.x, area.x, area.x + spareX), y: clamp(was.y, area.y, area.y + spareY), width, height }
}
