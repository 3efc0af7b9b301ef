import { castOf, findById } from '../../encounter/chase'
import { type Caption, CHART_TYPE_SIZE, CHART_WIDTH } from '../../sheets/chart'
import type { KeyRoll, RecapContent, Story, TitledChart } from '../../sheets/story'
import { numberRing, placedPath, type Shape, segment } from '../../text/shapes'
import { cutToWidth } from '../../text/width'
import { capitalised } from '../../text/words'
import type { Event, StatusCause } from '../events'
import { dieNeeded, formatNeeds, PURPOSES, type Purpose } from '../rules/check'
import type { Chase, Ride, Status } from '../schema'

const STAKES: Partial<Record<Purpose, number>> = { hit: 6, crash: 5, landing: 6, wreck: 4, thrown: 4 }

const STATUS_WORDS: Partial<Record<StatusCause, string>> = {
  evaded: 'drops out of sight',
  found: 'is found, and the chase is on again',
  lost: 'is gone for good',
  blocked: 'is forced to a stop',
  slipped: 'slips past the block and away',
  shot: 'is brought to a stop',
}

const STANDINGS: Record<Status, string> = {
  moving: 'in one piece, and still on the move',
  stopped: 'at a standstill',
  crashed: 'as a total loss',
  hidden: 'out of sight',
  escaped: 'in one piece',
}

export const recap: RecapContent<Chase> = {
  keyRolls: (events: readonly Event[]) => events.flatMap(keyRollOf),
  twists: (events: readonly Event[]) =>
    events.flatMap((event) => {
      if (event.type === 'xpSpent') return { subject: event.person, phrase: 'spends XP to survive', weight: 4 }
      const phrase = event.type === 'status' && STATUS_WORDS[event.why]
      return phrase ? { subject: event.vehicle, phrase, weight: 6 } : []
    }),
  charts: (story) => [timeline(story)],
  standing: (_, { status }) => `${STANDINGS[status]}.`,
}

function keyRollOf(event: Event): KeyRoll | [] {
  const needing = (least: number): Pick<KeyRoll, 'needs' | 'faces'> => ({
    needs: formatNeeds(least),
    faces: 21 - least,
  })
  if (event.type === 'attack') {
    const { attacker: by, weapon, die, shot, strike } = event
    return { by, what: `to hit with the ${weapon}`, die, ...needing(shot.needs), passed: strike === 'hit', stakes: 0 }
  }
  if (event.type !== 'check') return []
  const { person: by, purpose, die } = event
  const what = `to ${PURPOSES[purpose].aim}`
  return { by, what, die, ...needing(dieNeeded(event)), passed: event.passed, stakes: STAKES[purpose] ?? 0 }
}

const MOST_LANES = 8
const LANE = 30
const [LEFT, RIGHT] = [150, CHART_WIDTH - 80]
const PIN_PITCH = 21

const LINES: Partial<Record<Status, Omit<Shape, 'path'>>> = {
  moving: { stroke: 'ink', width: 3 },
  hidden: { stroke: 'ink', width: 3, dash: 'dotted' },
  stopped: { stroke: 'faint', width: 1.5 },
}

/** These rules have no distances, so each vehicle has a lane through time. */
function timeline({ states, hero, pins }: Story<Chase>): TitledChart {
  const [first = 1, last = first] = [states[0]?.round, states.at(-2)?.round]
  const span = (RIGHT - LEFT) / (last - first + 1)
  // A step ends at its share of the round in which it was taken.
  const xs = states.map((_, index) => {
    const round = states[index - 1]?.round
    if (round === undefined) return LEFT
    const [from, to] = [
      states.findIndex((one) => one.round === round),
      states.findLastIndex((one) => one.round === round),
    ]
    return LEFT + span * (round - first + (index - from) / (to - from + 1))
  })
  const rank = ({ id }: Ride): number => (id === hero ? 2 : Number(pins.some(({ vehicle }) => vehicle === id)))
  const cast = states.slice(-1).flatMap((state) => castOf(state).vehicles)
  const rides = cast.sort((one, other) => rank(other) - rank(one)).slice(0, MOST_LANES)
  const height = rides.length * LANE + 22
  const [shapes, captions, words]: [Shape[], Caption[], string[]] = [[], [], []]
  for (let round = first; round <= last; round += Math.ceil(70 / span)) {
    const x = LEFT + span * (round - first)
    shapes.push({ path: segment(x, 0, x, height), stroke: 'faint', width: 0.6 })
    captions.push({ text: `Round ${round}`, x: x + 6, y: height - 8, align: 'left', tone: 'muted' })
  }
  for (const [lane, { id, name, status }] of rides.entries()) {
    const y = (lane + 0.5) * LANE
    const statuses = states.map(({ vehicles }) => findById(vehicles, id)?.status)
    const turns = statuses.flatMap((now, index) => (index > 0 && now === statuses[index - 1] ? [] : { now, index }))
    for (const [turn, { now, index }] of turns.entries()) {
      const [x = LEFT, end = RIGHT] = [xs[index], xs[turns[turn + 1]?.index ?? states.length]]
      const line = now && LINES[now]
      if (line) shapes.push({ path: segment(x, y, end, y), ...line })
      const mark = now === 'crashed' ? 'M-7 -7L7 7M7 -7L-7 7' : now === 'escaped' && 'M-9 -7L0 0L-9 7'
      if (mark)
        shapes.push({ path: placedPath(mark, { x, y }), stroke: now === 'crashed' ? 'harm' : 'ink', width: 2.5 })
    }
    let free = LEFT
    for (const { number, state } of pins.filter(({ vehicle }) => vehicle === id)) {
      // A pin stands just before what it led to.
      const x = Math.max(free, (xs[state] ?? LEFT) - PIN_PITCH)
      shapes.push(numberRing(x, y))
      captions.push({ text: String(number), x, y, align: 'center', tone: 'ink', bold: true })
      free = x + PIN_PITCH
    }
    captions.push(
      {
        text: cutToWidth(name, CHART_TYPE_SIZE, LEFT - 16),
        x: 0,
        y,
        align: 'left',
        tone: id === hero ? 'route' : 'ink',
        bold: true,
      },
      { text: capitalised(status), x: CHART_WIDTH, y, align: 'right', tone: 'muted' },
    )
    const told = turns.flatMap(({ now, index }) =>
      now ? `${now}${index > 0 ? ` in round ${states[index - 1]?.round}` : ''}` : [],
    )
    words.push(`${name}: ${told.join(', then ')}.`)
  }
  const hint = 'a dotted line is out of sight, and the numbers are the moments below'
  return { title: 'Round by round', hint, words, height, shapes, captions }
}
