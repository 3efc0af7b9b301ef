import { findById } from '../../encounter/chase'
import { type Point, placedPath, polyline, type Shape, type ShapeTone } from '../../text/shapes'
import { capitalised, dotted, feet, figure } from '../../text/words'
import type { Spot } from '../rules/position'
import type { Course, Sign } from './course'
import { drawPips, labelPips } from './pips'
import { LOOP_DEPTH, Roads } from './roads'
import { arrowhead, FINISH_FLAG, hatching, SIGN_SIZE, signShapes } from './shapes'
import { type Anchor, type Figure, type Label, LINE_HEIGHT, near, type Phrase, Sketch } from './sketch'
import { centred } from './space'

export interface RouteLook {
  width: number
  /** Where signs have their names. */
  names: 'beside' | 'above' | 'none'
  /** Whether a name has its note under it: "safe at 30". */
  notes?: boolean
  /** Whether a scale in feet runs along the bottom. */
  ruler?: boolean
  /** Leaves out every vehicle's name. */
  barePips?: boolean
}

/** In pixels at `TYPE_SIZE`; paper and the television scale the whole. Figures are in the order of drawing. */
export interface RouteLayout {
  width: number
  height: number
  figures: Figure[]
  /** No label overlaps another, a sign or a pip. One that has no room is left out. */
  labels: Label[]
  roads: Roads
}

const MARGIN = { left: 16, right: 22 }
const STEM = 28
const RULER_HEIGHT = 26
const ORIGIN = { x: 0, y: 0 }

/** The whole course at one scale. */
export function layOutRoute(course: Course, look: RouteLook): RouteLayout {
  const { width } = look
  const lines = look.notes ? 2 : 1
  const y = STEM + SIGN_SIZE / 2 + 4 + (look.names === 'above' ? lines * LINE_HEIGHT : 0)
  const depth = LOOP_DEPTH + (look.notes ? 12 : 0)
  const roads = new Roads(course, MARGIN.left, Math.max(MARGIN.left + 1, width - MARGIN.right), y, depth)
  const lowest = Math.max(y + 12 + 2 * LINE_HEIGHT, ...roads.loops.map((loop) => loop.y + 10 + LINE_HEIGHT))
  const height = lowest + (look.ruler ? RULER_HEIGHT : 0)
  const sketch = new Sketch(roads, width, height)
  const isInView = (place: Spot): boolean => {
    const { x } = roads.pointAt(place)
    return x >= roads.xAt(course.from) - 1 && x <= roads.xAt(course.to) + 1
  }

  if (look.ruler) drawRuler(sketch, course, height)
  drawRoads(sketch, course)
  const moveEnd = drawMove(sketch, course)
  const pips = drawPips(sketch, course.pips.filter(isInView), width, height)
  const signs = drawSigns(sketch, course.signs.filter(isInView))

  // Labels are given room in the order of their worth.
  if (!look.barePips) labelPips(sketch, pips)
  if (course.finish && look.names === 'above') {
    const { name, position } = course.finish
    const anchor: Anchor = { x: roads.xAt(position) + 6, y: y - STEM - SIGN_SIZE / 2 - 1, side: 'bottom' }
    sketch.label('finish', phrases({ name: capitalised(name), note: feet(position) }, 'ink', look), [anchor])
  }
  for (const { sign, at } of signs) if (sign.fork === null) labelSign(sketch, sign, at, look)
  labelSections(sketch, course, look)
  for (const { sign, at } of signs) if (sign.fork !== null) labelSign(sketch, sign, at, look)
  if (course.move && moveEnd && !look.barePips) {
    const { x, y: top } = roads.pointAt(course.move.from)
    const reach = Math.abs(moveEnd.x - x) / 2 + 24
    const anchors = [top + 9, top + 26, top + 41].flatMap((down) =>
      near({ x: (x + moveEnd.x) / 2, y: down, side: 'top' }, reach),
    )
    sketch.label(
      'move',
      [{ text: `this move, ${feet(course.move.feet)}`, tone: 'route', bold: true }],
      anchors,
      feet(course.move.feet),
    )
  }
  const isPip = ({ kind }: Figure): number => Number(kind === 'pip')
  const figures = sketch.figures.toSorted((one, other) => isPip(one) - isPip(other))
  return { width, height, figures, labels: sketch.labels, roads }
}

function drawRoads({ figures, roads, space }: Sketch, course: Course): void {
  const [left, right, { y }] = [roads.xAt(course.from), roads.xAt(course.to), roads]
  const line = (points: readonly Point[], stroke: ShapeTone, width: number): Shape => ({
    path: polyline(points),
    stroke,
    width,
  })
  for (const { id, name, note, from, to } of course.stretches) {
    const [start, end] = [Math.max(left, roads.xAt(from)), Math.min(right, roads.xAt(to))]
    if (start >= end) continue
    const shapes: Shape[] = [{ path: hatching(start, end), stroke: 'faint', width: 1 }]
    figures.push({ kind: 'stretch', id, title: dotted(name, note), x: 0, y, shapes })
  }
  for (const loop of roads.loops) {
    const points = roads.between(loop.left, loop.right, [loop])
    const fork = findById(course.forks, loop.id)
    if (points.length === 0) continue
    const shapes = [line(points, 'faint', 2)]
    figures.push({ kind: 'fork', id: loop.id, title: dotted(fork?.name, fork?.note), ...ORIGIN, shapes })
    space.reserve({ left: loop.left + 12, top: loop.y - 2, width: loop.right - loop.left - 24, height: 4 })
    for (const x of [loop.left + 11, loop.right - 11]) space.reserve(centred(x, (y + loop.y) / 2, 12, loop.y - y))
  }
  const shapes = [line(roads.between(left, right, []), 'faint', 3.5)]
  if (course.travelled) shapes.push(line(roads.along(course.travelled), 'route', 4))
  figures.push({ kind: 'road', id: 'road', title: '', ...ORIGIN, shapes })
  space.reserve({ left, top: y - 3, width: right - left, height: 6 })
  if (!course.finish) return
  const x = roads.xAt(course.finish.position)
  figures.push({ kind: 'finish', id: 'finish', title: course.finish.name, x, y, shapes: FINISH_FLAG })
  space.reserve({ left: x - 2, top: y - 36, width: 21, height: 42 })
}

/** Gives the point at which the move ends. */
function drawMove({ figures, roads, space }: Sketch, { move }: Course): Point | undefined {
  const points = move ? roads.along(move) : []
  const [start, end] = [points[0], points.at(-1)]
  if (!start || !end || start.x === end.x) return undefined
  const path = polyline(points)
  const head = placedPath(arrowhead(Math.sign(end.x - start.x), 9), end)
  const shapes: Shape[] = [
    { path, stroke: 'ground', width: 6 },
    { path, stroke: 'route', width: 4, dash: 'dotted' },
    { path: head, fill: 'route' },
  ]
  figures.push({ kind: 'move', id: 'move', title: '', ...ORIGIN, shapes })
  space.reserve(centred(end.x, end.y, 16))
  return end
}

function toneOf({ state }: Sign): ShapeTone {
  return state === 'next' ? 'signal' : state === 'passed' ? 'faint' : 'ink'
}

/** A sign leans aside to make room, but never past its neighbours. One with no room at all is only a tick. */
function drawSigns({ figures, roads, space }: Sketch, signs: readonly Sign[]): { sign: Sign; at: Point }[] {
  const standing: { sign: Sign; foot: Point; at: Point }[] = []
  const rank = ({ state }: Sign): number => ['next', 'ahead', 'passed'].indexOf(state)
  for (const sign of signs.toSorted((one, other) => rank(one) - rank(other) || one.position - other.position)) {
    const foot = roads.pointAt(sign)
    const keepsOrder = ({ x }: Point): boolean =>
      standing.every((other) => other.sign.fork !== sign.fork || (other.foot.x - foot.x) * (other.at.x - x) >= 0)
    const y = sign.fork === null ? foot.y - STEM : foot.y
    const spots = near({ x: foot.x, y, side: 'top' }, 2 * SIGN_SIZE).filter(keepsOrder)
    // A sign on a fork stands on its line, whose room is taken already.
    const isApart = ({ x }: Point): boolean =>
      standing.every(({ at }) => Math.abs(at.x - x) >= SIGN_SIZE || Math.abs(at.y - y) >= SIGN_SIZE)
    const at = spots.find(
      (spot) => isApart(spot) && (sign.fork !== null || space.take([centred(spot.x, y - 3, SIGN_SIZE - 2, 22)])),
    )
    const tone = toneOf(sign)
    const title = dotted(sign.name, sign.note)
    const tick: Shape = { path: 'M0 -9L0 3', stroke: tone, width: 2 }
    const stem = (from: Point): Shape => ({
      path: polyline([ORIGIN, { x: foot.x - from.x, y: foot.y - from.y }]),
      stroke: tone === 'signal' ? tone : 'faint',
      width: 1.5,
    })
    const shapes = at ? [stem(at), ...signShapes(sign.kind, tone, sign.secret)] : [tick]
    figures.push({ kind: 'sign', id: sign.id, title, x: (at ?? foot).x, y: (at ?? foot).y, shapes, place: sign })
    if (at) standing.push({ sign, foot, at })
  }
  for (const { at } of standing) space.reserve(centred(at.x, at.y, SIGN_SIZE))
  return standing
}

function phrases({ name, note }: { name: string; note: string }, tone: ShapeTone, { notes }: RouteLook): Phrase[] {
  return [
    { text: name, tone, bold: tone !== 'muted' },
    { text: notes ? note : '', tone: 'muted' },
  ]
}

function labelSign(sketch: Sketch, sign: Sign, { x, y }: Point, look: RouteLook): void {
  if (look.names === 'none' || sign.kind === 'cue' || (sign.state === 'passed' && look.names === 'beside')) return
  const edge = SIGN_SIZE / 2 + 1
  const beside = (down: number): Anchor[] => [
    { x: x + edge, y: y + down, side: 'left' },
    { x: x - edge, y: y + down, side: 'right' },
  ]
  const above = look.names === 'above' ? near({ x, y: y - edge, side: 'bottom' }, 32) : []
  const under = sign.state === 'next' ? near({ x, y: y + STEM + 9, side: 'top' }, 24) : []
  const byLoop = [...(look.notes ? beside(-20) : []), ...beside(17), ...beside(-13)]
  const tone = sign.state === 'passed' ? 'muted' : toneOf(sign)
  sketch.label(
    sign.id,
    phrases(sign, tone, look),
    sign.fork === null ? [...above, ...beside(0), ...beside(-4), ...under] : byLoop,
  )
}

function labelSections(sketch: Sketch, course: Course, look: RouteLook): void {
  const { roads } = sketch
  const tone = look.names === 'beside' ? 'muted' : 'ink'
  for (const section of [...course.forks, ...course.stretches]) {
    const [left, right] = [roads.xAt(Math.max(course.from, section.from)), roads.xAt(Math.min(course.to, section.to))]
    if (left >= right) continue
    const row = (y: number): Anchor[] => near({ x: (left + right) / 2, y, side: 'top' }, (right - left) / 2 + 16)
    const loop = findById(roads.loops, section.id)
    const inside = loop ? row(loop.y - 4 - LINE_HEIGHT * (look.notes ? 2 : 1)) : row(roads.y + 10)
    // Inside its loop, a fork's name leaves the other end to what lies on it.
    if (loop && course.signs.some(({ fork }) => fork === loop.id)) inside.sort((one, other) => one.x - other.x)
    const below = loop ? row(loop.y + 8) : []
    const name = look.notes || loop ? section.name : dotted(section.name, section.note)
    const anchors = look.names === 'beside' ? [...below, ...inside] : [...inside, ...below]
    sketch.label(section.id, phrases({ name, note: section.note }, tone, look), anchors)
  }
}

/** The least of 1, 2, 5, 10, 20… that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)))
  return power * ([1, 2, 5].find((times) => power * times >= least) ?? 10)
}

function drawRuler(sketch: Sketch, { from, to }: Course, bottom: number): void {
  const { roads } = sketch
  const step = roundStep((to - from) / 10)
  const y = bottom - 1
  let path = polyline([from, to].map((position) => ({ x: roads.xAt(position), y })))
  for (let fifth = Math.ceil((from * 5) / step); (fifth * step) / 5 <= to; fifth++) {
    const position = (fifth * step) / 5
    const [x, isNumbered] = [roads.xAt(position), fifth % 5 === 0]
    path += placedPath(isNumbered ? 'M0 0L0 -7' : 'M0 0L0 -4', { x, y })
    const text = position === 0 ? feet(0) : figure(position)
    if (isNumbered) sketch.label('ruler', [{ text, tone: 'muted' }], [{ x, y: y - 9, side: 'bottom' }])
  }
  sketch.figures.push({
    kind: 'road',
    id: 'ruler',
    title: '',
    ...ORIGIN,
    shapes: [{ path, stroke: 'faint', width: 1 }],
  })
}
