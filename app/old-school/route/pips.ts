import { circle, numberRing, type Point, type Shape } from '../../text/shapes'
import { listed } from '../../text/words'
import type { Pip } from './course'
import { arrowhead } from './shapes'
import { type Anchor, LINE_HEIGHT, near, type Sketch } from './sketch'
import { centred, Space } from './space'

const MOST_THAT_TOUCH = 3
const TOUCHING = 13
/** Pips nearer than this share a label. */
const NEIGHBOURS = 24
const STACK_STEP = 15

/** One pip as drawn, which may stand for several vehicles. */
interface Drawn extends Point {
  lead: Pip
  members: Pip[]
}

function shapesOf({ lead: { kind, direction }, members }: Drawn): Shape[] {
  if (kind === 'moment') return [numberRing()]
  if (kind === 'aircraft') return [{ path: arrowhead(direction, 7), fill: 'ink' }]
  if (kind === 'wreck') {
    return [
      { path: circle(6), fill: 'ground' },
      { path: 'M-4 -4L4 4M4 -4L-4 4', stroke: 'harm', width: 2 },
    ]
  }
  const [tone, radius] =
    kind === 'players' ? (['route', 9.5] as const) : (['ink', members.length > 1 ? 7 : 5.5] as const)
  const path = direction < 0 ? arrowhead(direction, radius * 1.4) : circle(radius)
  const pip: Shape = { path, stroke: 'ground', width: 2, fill: tone }
  return kind === 'players' ? [pip, { path: circle(3), fill: 'ground' }] : [pip]
}

function sizeOf({ kind }: Pip): number {
  return kind === 'moment' ? 20 : kind === 'players' ? 17 : 12
}

function standsAlone({ kind, singledOut }: Pip): boolean {
  return singledOut || kind === 'players' || kind === 'moment'
}

/** Runs of pips of one kind on one road, each nearer to the last than `reach`. */
function runsOf(pips: readonly Drawn[], reach: number): Drawn[][] {
  const runs: Drawn[][] = []
  for (const pip of pips.toSorted((one, other) => one.x - other.x)) {
    const joins = (last: Drawn | undefined): boolean =>
      last?.lead.kind === pip.lead.kind && last.lead.fork === pip.lead.fork && pip.x - last.x < reach
    const run = runs.findLast((one) => joins(one.at(-1)))
    if (run) run.push(pip)
    else runs.push([pip])
  }
  return runs
}

/** "W1, W2", or for more "W×6". */
function tally(members: readonly Pip[]): string {
  if (members.length <= MOST_THAT_TOUCH) return members.map(({ short }) => short).join(', ')
  const initials = members.map(({ short }) => short.replace(/\d+$/, ''))
  const kinds = [...new Set(initials)]
  if (kinds.length > 2) return `×${members.length}`
  return kinds.map((kind) => `${kind}×${initials.filter((initial) => initial === kind).length}`).join(' ')
}

/** Pips sit on their road and aircraft above it. Level ones are stacked, and many that touch become one. */
export function drawPips(sketch: Sketch, pips: readonly Pip[], width: number, height: number): Drawn[] {
  const each = pips.map((pip): Drawn => ({ ...sketch.roads.pointAt(pip), lead: pip, members: [pip] }))
  const alone = each.filter(({ lead }) => standsAlone(lead))
  const merged = runsOf(
    each.filter(({ lead }) => !standsAlone(lead)),
    TOUCHING,
  ).flatMap((run) => {
    const middle = run[Math.floor(run.length / 2)]
    return middle && run.length > MOST_THAT_TOUCH ? { ...middle, members: run.map(({ lead }) => lead) } : run
  })
  const stacks = new Space(width, height)
  const isPlayers = ({ lead }: Drawn): number => Number(lead.kind === 'players')
  return [...alone.sort((one, other) => isPlayers(other) - isPlayers(one)), ...merged].map((pip) => {
    const { lead } = pip
    const size = sizeOf(lead)
    const rows = lead.kind === 'aircraft' ? [-1, -2] : [0, 1, 2, -1, 3]
    const spots =
      lead.kind === 'moment'
        ? [0, 1, -1, 2, -2, 3, -3].map((column) => centred(pip.x + column * size, pip.y, size))
        : rows.map((row) => centred(pip.x, pip.y + row * STACK_STEP, size))
    const box = stacks.take(spots) ?? centred(pip.x, pip.y, size)
    sketch.space.reserve(box)
    const drawn = { ...pip, x: box.left + size / 2, y: box.top + size / 2 }
    const title = listed(pip.members.map(({ name }) => name))
    sketch.figures.push({
      kind: 'pip',
      id: lead.id,
      title,
      x: drawn.x,
      y: drawn.y,
      shapes: shapesOf(drawn),
      place: lead,
    })
    if (lead.kind === 'moment') {
      const lines = [{ text: lead.short, tone: 'ink', bold: true } as const]
      sketch.labels.push({ of: lead.id, lines, ...centred(drawn.x, drawn.y, size, LINE_HEIGHT) })
    }
    return drawn
  })
}

function anchorsAround(run: readonly Drawn[], above: boolean): Anchor[] {
  const [xs, ys] = [run.map(({ x }) => x), run.map(({ y }) => y)]
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)]
  const x = (left + right) / 2
  const over = near({ x, y: top - 11, side: 'bottom' }, above ? 48 : 8)
  const under = [9, 9 + LINE_HEIGHT].flatMap((down) => near({ x, y: bottom + down, side: 'top' }, 16))
  const beside: Anchor[] = [
    { x: right + 6, y: bottom, side: 'left' },
    { x: left - 6, y: bottom, side: 'right' },
  ]
  if (run[0]?.lead.kind === 'aircraft') return [...beside, ...over]
  return above ? [...over, ...under] : [...beside, ...under, ...over]
}

/** The players' vehicle has its whole name, and the others their short ones. */
export function labelPips(sketch: Sketch, pips: readonly Drawn[]): void {
  const players = pips.filter(({ lead }) => lead.kind === 'players')
  for (const pip of players) {
    sketch.label(pip.lead.id, [{ text: pip.lead.name, tone: 'route', bold: true }], anchorsAround([pip], true))
  }
  const others = pips.filter(({ lead }) => lead.kind !== 'players' && lead.kind !== 'moment')
  for (const run of runsOf(others, NEIGHBOURS)) {
    const members = run.flatMap((pip) => pip.members)
    const isOut = members[0]?.kind === 'wreck'
    const line = { text: tally(members), tone: isOut ? 'muted' : 'ink', bold: !isOut } as const
    sketch.label(
      members[0]?.id ?? '',
      [line],
      anchorsAround(run, false),
      members.length > 1 ? `×${members.length}` : undefined,
    )
  }
}
