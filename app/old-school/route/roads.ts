import { findById } from '../../encounter/chase'
import type { Point } from '../../text/shapes'
import type { Spot } from '../rules/position'
import type { Course, Path } from './course'

/** Between the main road and a fork's loop, and between two loops that overlap. */
export const LOOP_DEPTH = 32
const RAMP = 22
const RAMP_POINTS = 10
const MOST_LOOPS = 3

export interface Loop {
  id: string
  left: number
  right: number
  y: number
}

/** Where the main road and its forks run in a picture. */
export class Roads {
  readonly y: number
  readonly loops: Loop[] = []
  readonly #course: Course
  readonly #left: number
  readonly #pixelsPerFoot: number

  constructor(course: Course, left: number, right: number, y: number, depth: number) {
    this.y = y
    this.#course = course
    this.#left = left
    this.#pixelsPerFoot = (right - left) / Math.max(1, course.to - course.from)
    const ends: number[] = []
    for (const { id, from, to } of course.forks.toSorted((one, other) => one.from - other.from)) {
      const free = ends.findIndex((end) => end <= from)
      const level = Math.min(free < 0 ? ends.length : free, MOST_LOOPS - 1)
      ends[level] = Math.max(to, ends[level] ?? to)
      this.loops.push({ id, left: this.xAt(from), right: this.xAt(to), y: y + depth * (level + 1) })
    }
  }

  xAt(position: number): number {
    return this.#left + (position - this.#course.from) * this.#pixelsPerFoot
  }

  /** On a short cut things stand at their distance from the finish, and on a detour they are squeezed to fit. */
  pointAt({ position, fork }: Spot): Point {
    const { to, squeeze } = this.#scaleOf(fork)
    const x = this.xAt(to - (to - position) * squeeze)
    return { x, y: this.yAt(x, fork) }
  }

  /** The place on the road that passes nearest to the point. */
  placeAt({ x, y }: Point): Spot {
    const beside = this.loops.filter(({ left, right }) => left < x && x < right)
    const roads = [{ id: null, y: this.y }, ...beside].sort((one, other) => Math.abs(one.y - y) - Math.abs(other.y - y))
    return this.placeOn(roads[0]?.id ?? null, x)
  }

  placeOn(fork: string | null, x: number): Spot {
    const { to, squeeze } = this.#scaleOf(fork)
    return { position: to - (to - this.#course.from - (x - this.#left) / this.#pixelsPerFoot) / squeeze, fork }
  }

  yAt(x: number, fork: string | null): number {
    const loop = findById(this.loops, fork)
    if (!loop) return this.y
    const share = Math.max(0, Math.min(1, Math.min(x - loop.left, loop.right - x) / rampOf(loop)))
    return this.y + (loop.y - this.y) * share * share * (3 - 2 * share)
  }

  /** The points of a way, in the order in which it passes them. */
  along({ from, to, forks }: Path): Point[] {
    const loops = this.loops.filter(({ id }) => forks.includes(id) || id === from.fork || id === to.fork)
    return this.between(this.pointAt(from).x, this.pointAt(to).x, loops)
  }

  /** The same from one x to another, within the picture. */
  between(start: number, end: number, loops: readonly Loop[]): Point[] {
    const left = Math.max(Math.min(start, end), this.#left)
    const right = Math.min(Math.max(start, end), this.xAt(this.#course.to))
    if (left > right) return []
    const bends = loops.flatMap((loop) =>
      Array.from({ length: RAMP_POINTS + 1 }, (_, index) => (rampOf(loop) * index) / RAMP_POINTS).flatMap((inset) => [
        loop.left + inset,
        loop.right - inset,
      ]),
    )
    const xs = [left, ...bends.filter((x) => left < x && x < right).sort((one, other) => one - other), right]
    const points = xs.map((x) => ({ x, y: Math.max(this.y, ...loops.map(({ id }) => this.yAt(x, id))) }))
    return start <= end ? points : points.reverse()
  }

  #scaleOf(forkId: string | null): { to: number; squeeze: number } {
    const fork = findById(this.#course.forks, forkId)
    return fork ? { to: fork.to, squeeze: Math.min(1, (fork.to - fork.from) / fork.length) } : { to: 0, squeeze: 1 }
  }
}

function rampOf({ left, right }: Loop): number {
  return Math.max(0.01, Math.min(RAMP, (right - left) / 2))
}
