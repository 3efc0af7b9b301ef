import { findById } from '../../encounter/chase'
import { type Caption, CHART_TYPE_SIZE, CHART_WIDTH } from '../../sheets/chart'
import type { Story, TitledChart } from '../../sheets/story'
import { circle, type Point, placedPath, polyline, type Shape } from '../../text/shapes'
import { cutToWidth, roughWidth } from '../../text/width'
import { figure, gapInWords, ordinal } from '../../text/words'
import { roundStep } from '../route/layout'
import { isOut } from '../rules/ending'
import { feetBetween } from '../rules/position'
import type { Car, Chase } from '../schema'

/** A gang or a lone vehicle. `gaps` are by round, the opening first, and missing while it was not in the chase. */
interface Rival {
  name: string
  gaps: (number | undefined)[]
  /** In a race, once it has finished. */
  place: number | null
}

const [LEFT, RIGHT, TOP, BOTTOM] = [92, CHART_WIDTH - 172, 10, 170]
const LABEL_PITCH = 17

/** Lines are told apart by shape and dash, since paper has no colour. */
const STYLES: { marker: string; dash?: Shape['dash'] }[] = [
  { marker: circle(4.2) },
  { marker: 'M-4 -4L4 -4L4 4L-4 4Z', dash: 'dashed' },
  { marker: 'M0 -5L5 4L-5 4Z', dash: 'dotted' },
  { marker: 'M0 -5.5L5.5 0L0 5.5L-5.5 0Z' },
  { marker: 'M0 5L5 -4L-5 -4Z', dash: 'dashed' },
]

/** By the sides that they began on. */
export function areRivals({ ending }: Chase, one: Car, other: Car): boolean {
  return one.id !== other.id && (ending.race || (one.takenFrom ?? one.side) !== (other.takenFrom ?? other.side))
}

/** Those that came nearest, each by its foremost member. A racer who has finished is not followed further. */
function rivalsIn(moments: readonly Chase[], hero: string): Rival[] {
  const rivals = new Map<string, Rival>()
  for (const [round, chase] of moments.entries()) {
    const own = findById(chase.vehicles, hero)
    for (const car of chase.vehicles) {
      const hadFinished = findById(moments[round - 1]?.vehicles ?? [], car.id)?.place
      if (!own || !areRivals(chase, own, car) || hadFinished || isOut(chase, car)) continue
      const { id, name } = findById(chase.gangs, car.gang) ?? car
      const { gaps } = rivals.get(id) ?? { gaps: [] }
      gaps[round] = Math.max(feetBetween(own, car), gaps[round] ?? Number.NEGATIVE_INFINITY)
      rivals.set(id, { name, gaps, place: car.place })
    }
  }
  const nearest = ({ gaps }: Rival): number =>
    Math.min(...gaps.flatMap((gap) => (gap === undefined ? [] : Math.abs(gap))))
  return [...rivals.values()].sort((one, other) => nearest(one) - nearest(other)).slice(0, STYLES.length)
}

/** How far ahead of the players or behind them each rival was, as each round ended. */
export function gapChart({ states, hero }: Story<Chase>): TitledChart | undefined {
  const ends = states.filter(({ round }, index) => round !== states[index - 1]?.round)
  const finished = ends.findIndex(({ vehicles }) => findById(vehicles, hero)?.place)
  const moments = finished < 0 ? ends : ends.slice(0, finished + 1)
  const rivals = rivalsIn(moments, hero)
  const own = findById(
    moments.flatMap(({ vehicles }) => vehicles),
    hero,
  )
  if (!own || moments.length < 2 || rivals.length === 0) return undefined
  const all = rivals.flatMap(({ gaps }) => gaps.flatMap((gap) => gap ?? []))
  const [least, most] = [Math.min(0, ...all), Math.max(0, ...all)]
  const step = roundStep(Math.max(50, (most - least) / 5))
  const [low, high] = [Math.min(Math.floor(least / step), most > 0 ? 0 : -1) * step, Math.ceil(most / step) * step]
  const at = (round: number, gap: number): Point => ({
    x: LEFT + ((RIGHT - LEFT) * round) / (moments.length - 1),
    y: TOP + ((BOTTOM - TOP) * (high - gap)) / (high - low),
  })
  const roundAt = (index: number): string => `Round ${(moments[index]?.round ?? 1) - 1}`
  const [shapes, captions]: [Shape[], Caption[]] = [[], []]
  const line = (points: Point[], look: Omit<Shape, 'path'>): number => shapes.push({ path: polyline(points), ...look })
  for (let round = 0; round < moments.length; round += Math.ceil(moments.length / 10)) {
    line([at(round, high), at(round, low)], { stroke: 'faint', width: 0.4 })
    const text = round === 0 ? 'Start' : roundAt(round)
    captions.push({ text, x: at(round, 0).x, y: BOTTOM + 17, align: 'center', tone: 'muted' })
  }
  for (let gap = low; gap <= high; gap += step) {
    const isOwn = gap === 0
    line(
      [at(0, gap), at(moments.length - 1, gap)],
      isOwn ? { stroke: 'route', width: 4 } : { stroke: 'faint', width: 0.6 },
    )
    captions.push({
      text: gapInWords(gap, figure),
      x: LEFT - 12,
      y: at(0, gap).y,
      align: 'right',
      tone: isOwn ? 'ink' : 'muted',
      bold: isOwn,
    })
  }
  const marker = (index: number, point: Point): Shape => ({
    path: placedPath(STYLES[index]?.marker ?? '', point),
    stroke: 'ink',
    width: 1.3,
    fill: 'ground',
  })
  const tracks = rivals.map(({ gaps }) => gaps.flatMap((gap, round) => (gap === undefined ? [] : at(round, gap))))
  for (const [index, points] of tracks.entries()) line(points, { stroke: 'ink', width: 1.4, dash: STYLES[index]?.dash })
  shapes.push(...tracks.flatMap((points, index) => points.map((point) => marker(index, point))))

  // Each name stands level with the end of its line, or as near as its neighbours allow.
  const keys = [
    { index: -1, name: own.name, note: '', y: at(0, 0).y },
    ...rivals.map(({ name, gaps, place }, index) => {
      const gap = gaps[moments.length - 1]
      const note = place ? ordinal(place) : gap === undefined ? 'out' : figure(Math.abs(gap))
      return { index, name, note, y: tracks[index]?.at(-1)?.y ?? 0 }
    }),
  ].sort((one, other) => one.y - other.y)
  let y = TOP - LABEL_PITCH
  for (const [place, { index, name, note, y: wanted }] of keys.entries()) {
    y = Math.min(Math.max(y + LABEL_PITCH, wanted), BOTTOM - (keys.length - 1 - place) * LABEL_PITCH)
    const swatch: Shape = { path: placedPath('M-6 0L6 0', { x: RIGHT + 20, y }), stroke: 'route', width: 4 }
    shapes.push(index < 0 ? swatch : marker(index, { x: RIGHT + 20, y }))
    const text = cutToWidth(name, CHART_TYPE_SIZE, 96)
    captions.push({ text, x: RIGHT + 31, y, align: 'left', tone: index < 0 ? 'route' : 'ink', bold: true })
    if (note)
      captions.push({ text: note, x: RIGHT + 34 + roughWidth(text, CHART_TYPE_SIZE), y, align: 'left', tone: 'muted' })
  }
  return {
    title: 'How close it was',
    hint: 'feet from the players to each rival, or to the foremost of a gang, as each round ended',
    words: rivals.map(({ name, gaps }) => {
      const joined = gaps.findIndex((gap) => gap !== undefined)
      const since = joined === 0 ? 'the start' : roundAt(joined).toLowerCase()
      return `${name}, from ${since}: ${gaps.flatMap((gap) => (gap === undefined ? [] : gapInWords(gap))).join(', ')}.`
    }),
    height: BOTTOM + 26,
    shapes,
    captions,
  }
}
