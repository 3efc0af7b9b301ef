import { findById } from '../../encounter/chase'
import type { Names } from '../../encounter/log'
import type { KeyRoll, RecapContent, Story, TitledChart, Twist } from '../../sheets/story'
import { capitalised, count, feet, figure, gapInWords, listed } from '../../text/words'
import type { Event, Named } from '../events'
import { courseOf, type Pip } from '../route/course'
import { dieToHit } from '../rules/attack'
import { formatNeeds, PURPOSES, type Purpose } from '../rules/drive-check'
import { isOut } from '../rules/ending'
import { leadOver, spotOf } from '../rules/position'
import type { Car, Chase } from '../schema'
import { areRivals, gapChart } from './gap-chart'
import { routeChart } from './route-chart'

export const recap: RecapContent<Chase> = {
  keyRolls,
  twists: (events: readonly Event[]) => events.flatMap(twistOf),
  charts: (story) => [route(story), gapChart(story)].flatMap((chart) => chart ?? []),
  standing,
}

/** What a pass at each kind of thing is called. */
const FEATS: Partial<Record<Purpose, string>> = {
  obstacle: 'gets past',
  corner: 'holds',
  slick: 'crosses',
  spikes: 'dodges',
  jump: 'clears',
}

function keyRolls(events: readonly Event[], names: Names): KeyRoll[] {
  let reached: Named | undefined
  const speed = events.findLast((event) => event.type === 'moved')?.speed
  return events.flatMap((event): KeyRoll | [] => {
    if (event.type === 'reached') reached = event.obstacle
    if (event.type === 'attack') {
      const least = dieToHit(event.toHit, event.defence)
      const { attacker: by, weapon, die, hits: passed } = event
      return { by, what: `to hit with the ${weapon}`, die, needs: `${least}+`, faces: 21 - least, passed, stakes: 0 }
    }
    if (event.type !== 'check' && event.type !== 'leap') return []
    const { driver: by, purpose, method, die, needs, margin } = event
    const thing = FEATS[purpose] ? reached : undefined
    const aim = purpose === 'board' ? 'leap' : purpose === 'cling' ? 'hold on' : PURPOSES[purpose].aim
    return {
      by,
      what: thing ? `to ${aim} ${thing.name}` : `to ${aim}`,
      die,
      needs: formatNeeds(method, needs),
      faces: method === 'roll-under' ? needs : 21 - needs,
      passed: margin >= 0,
      stakes: purpose === 'ram' ? 0 : 4,
      feat: thing && `${names(by)} ${FEATS[purpose]} ${thing.name}${speed ? ` at ${speed} mph` : ''}`,
      at: thing?.id,
    }
  })
}

function twistOf(event: Event): Twist | [] {
  if (!('vehicle' in event) || event.vehicle === null) return []
  const subject = event.vehicle
  const told = (phrase: string, weight: number): Twist => ({ subject, phrase, weight })
  switch (event.type) {
    case 'forked':
      return told(`takes ${event.fork.name}`, 1)
    case 'blowout':
      return told('blows a tire', 1.5)
    case 'motorDamaged':
      return told('damages its motor', 2)
    case 'spin':
      return told('spins', 1)
    case 'halted':
      return event.why === 'pinned' ? [] : told('comes to a stop', 1.5)
    case 'wreck':
      return told(event.driverless ? 'crashes with nobody at the wheel' : 'wrecks', 0.5)
    case 'roll':
      return told('rolls over', 2)
    case 'downed':
      return told('falls from the sky', 3)
    case 'fellShort':
      return told(`falls short at ${event.obstacle.name}`, 2)
    case 'turned':
      return told('turns around', 1.5)
    case 'dropped':
      return told(`drops ${event.obstacle.name.toLowerCase()}`, 0.5)
    case 'placed':
      return event.place === 1 ? told('is first across the line', 5) : []
    default:
      return []
  }
}

function standing(chase: Chase, car: Car): string {
  const [nearest] = chase.vehicles
    .filter((other) => areRivals(chase, car, other) && !isOut(chase, other))
    .map((other) => ({ name: other.name, lead: leadOver(car, other) }))
    .sort((one, other) => Math.abs(one.lead) - Math.abs(other.lead))

  const faults = [car.blownTires > 0 && count(car.blownTires, 'blown tire'), car.motorDamaged && 'a damaged motor']
  const state = listed(
    [car.hp > 0 && `${figure(car.hp)} of ${count(car.maxHp, 'hit point')}`, ...faults].filter((one) => one !== false),
  )
  const plight = car.hp === 0 ? 'disabled' : car.overturned && 'overturned'
  const rival =
    nearest && !chase.ending.race && !plight && car.takenFrom === null
      ? ` ${nearest.name} is ${nearest.lead === 0 ? 'alongside' : gapInWords(-nearest.lead)}.`
      : ''
  return `${[plight, state && `with ${state}`].filter(Boolean).join(', ')}.${rival}`
}

function route({ states, hero, pins, events }: Story<Chase>): TitledChart | undefined {
  const drives = states.flatMap(({ vehicles }) => findById(vehicles, hero) ?? [])
  const [last, start, end] = [states.at(-1), drives[0], drives.at(-1)]
  if (!last || !start || !end) return undefined
  const pips = pins.flatMap(({ number, state, vehicle, at }): Pip | [] => {
    const then = states[state] ?? last
    const obstacle = findById(then.obstacles, at ?? null)
    const spot = obstacle ? spotOf(then, obstacle) : (findById(then.vehicles, vehicle) ?? findById(then.vehicles, hero))
    const mark = {
      id: `moment ${number}`,
      name: '',
      short: String(number),
      kind: 'moment',
      direction: 1,
      singledOut: true,
    } as const
    return spot ? { ...mark, position: spot.position, fork: spot.fork } : []
  })
  const course = courseOf(last)
  const places = [...drives, ...pips].map(({ position }) => position)
  const from = places.reduce((least, one) => Math.min(least, one))
  const to = places.reduce((most, one) => Math.max(most, one), Math.max(from + 100, course.finish?.position ?? from))
  const entered = (events as Event[]).flatMap((event) =>
    event.type === 'forked' && event.vehicle === hero ? event.fork : [],
  )
  const met = new Set(drives.flatMap((car) => car.met))
  const chart = routeChart(
    {
      ...course,
      from,
      to,
      pips,
      signs: course.signs.map((sign) => ({ ...sign, state: met.has(sign.id) ? 'ahead' : 'passed' })),
      finish: course.finish && { ...course.finish, name: capitalised(course.finish.name) },
      travelled: { from: start, to: end, forks: entered.map(({ id }) => id) },
    },
    { names: 'above', ruler: true },
  )
  const by = entered.length > 0 ? `, by ${listed(entered.map(({ name }) => name))}` : ''
  return {
    ...chart,
    title: 'The route',
    hint: 'to scale; the heavy line is the way you went, and the numbers are the moments below',
    words: [`${end.name} went from ${feet(start.position)} to ${feet(end.position)}${by}.`],
  }
}
