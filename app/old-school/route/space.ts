export interface Box {
  left: number
  top: number
  width: number
  height: number
}

export function overlaps(one: Box, other: Box): boolean {
  return (
    one.left < other.left + other.width &&
    other.left < one.left + one.width &&
    one.top < other.top + other.height &&
    other.top < one.top + one.height
  )
}

export function centred(x: number, y: number, width: number, height: number = width): Box {
  return { left: x - width / 2, top: y - height / 2, width, height }
}

/** A picture's free room, which is given out first come, first served, so that nothing overlaps. */
export class Space {
  readonly #width: number
  readonly #height: number
  readonly #taken: Box[] = []

  constructor(width: number, height: number) {
    this.#width = width
    this.#height = height
  }

  reserve(box: Box): void {
    this.#taken.push(box)
  }

  /** Takes the first of the boxes that is free and inside the picture. */
  take<T extends Box>(boxes: readonly T[]): T | undefined {
    const free = boxes.find((box) => this.#holds(box) && !this.#taken.some((taken) => overlaps(box, taken)))
    if (free) this.reserve(free)
    return free
  }

  #holds({ left, top, width, height }: Box): boolean {
    return left >= 0 && top >= 0 && left + width <= this.#width && top + height <= this.#height
  }
}
