/** Something with a place on the road. */
export interface Spot {
  feet: number
  /** The width in pixels that it needs to itself. */
  room: number
}

export interface RoadLayout {
  /** More than was asked for when the spots cannot fit. */
  width: number
  /** Of each spot, in the order given. */
  xs: number[]
  /** Of any distance along the road. */
  xAt(feet: number): number
}

/**
 * Places spots, sorted by distance, to scale wherever that leaves each its room. Those too close for that stand side by
 * side, so the road reads the same with vehicles level or miles apart.
 */
export function layOutRoad(spots: readonly Spot[], available: number): RoadLayout {
  const gaps = spots.slice(1).map((spot, index) => {
    const behind = spots[index] ?? spot
    return { feet: spot.feet - behind.feet, least: (spot.room + behind.room) / 2 }
  })
  const margins = ((spots[0]?.room ?? 0) + (spots.at(-1)?.room ?? 0)) / 2
  const widthAt = (scale: number): number =>
    gaps.reduce((sum, gap) => sum + Math.max(gap.least, gap.feet * scale), margins)
  let [fits, overflows] = [0, available]
  for (let halving = 0; halving < 48; halving++) {
    const scale = (fits + overflows) / 2
    if (widthAt(scale) <= available) fits = scale
    else overflows = scale
  }
  const width = Math.max(available, widthAt(fits))
  let x = (width - widthAt(fits) + (spots[0]?.room ?? 0)) / 2
  const xs = spots.map((_, index) => {
    const gap = gaps[index - 1]
    if (gap) x += Math.max(gap.least, gap.feet * fits)
    return x
  })
  return { width, xs, xAt: (feet) => interpolated(spots, xs, feet) }
}

function interpolated(spots: readonly Spot[], xs: readonly number[], feet: number): number {
  const ahead = spots.findIndex((spot) => spot.feet > feet)
  const [from, to] = [spots[ahead - 1], spots[ahead]]
  if (!from || !to) return xs.at(ahead) ?? 0
  const [x0 = 0, x1 = 0] = [xs[ahead - 1], xs[ahead]]
  return x0 + ((x1 - x0) * (feet - from.feet)) / (to.feet - from.feet)
}
