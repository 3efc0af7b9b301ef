import builtIn from '../../resources/library/complications.json' with { type: 'json' }
import { parse } from '../input/parse'
import { Refusal } from '../input/refusal'
import { count, feet, gapInWords, listed } from '../text/words'
import { type Character, isAble, isAboard } from './cast'
import { absent, type Chase, castOf, driverOf, findById, moveCast, occupantsOf } from './chase'
import type { RuleContext } from './context'
import { namesIn } from './log'
import {
  type Complication,
  type Cue,
  complicationsSchema,
  cueSchema,
  MOST_CUES,
  type ScenarioCommandTo,
  type Surroundings,
} from './scenario'
import { playersSide, playersVehicle, settleSides, sideOf } from './sides'
import { stakesInWords, tryStunt } from './stunts'
import type { System } from './system'

/** Between vehicles that arrive together. */
const SPACING_FEET = 20

/** How the id of a drawn complication's cue begins. */
const DRAWN = 'drawn-'

const tables = new Map<Surroundings, Complication[]>()

export function builtInComplications(surroundings: Surroundings): Complication[] {
  const table = tables.get(surroundings) ?? parse(complicationsSchema, builtIn[surroundings])
  tables.set(surroundings, table)
  return table
}

/** Refuses a gang, a cue or an ending that names what is not there, or that these rules cannot play. */
export function checkScenario({ name: rules, tactics, scenario }: System, chase: Chase): void {
  const { ending, gangs, cues } = chase
  const { vehicles } = castOf(chase)
  const named = [ending.prize, ...gangs.map(({ target }) => target)]
  for (const { when, arrive } of cues) named.push(...arrive, 'out' in when ? when.out : null)
  for (const id of named) if (id !== null && !findById(vehicles, id)) absent('vehicle', id)
  for (const { gang } of vehicles) if (gang !== null && !findById(gangs, gang)) absent('gang', gang)
  for (const things of [gangs, cues]) {
    const twice = things.find((thing) => findById<{ id: string }>(things, thing.id) !== thing)
    if (twice) throw new Refusal(`The id “${twice.id}” is used twice.`)
  }
  for (const { name, order } of gangs) {
    if (Object.hasOwn(tactics.choices, order)) continue
    throw new Refusal(`“${order}” is no order for ${name}. The orders are ${listed(Object.keys(tactics.choices))}.`)
  }
  if (
    !scenario.distances &&
    (ending.finish !== null || ending.gap !== null || cues.some(({ when }) => 'place' in when))
  ) {
    throw new Refusal(`The ${rules} rules have no distances, so there can be no finish, gap or cue at a place.`)
  }
}

/** Takes those that a cue is to bring in out of the opening. */
export function holdBackArrivals(chase: Chase): void {
  const awaited = chase.cues.flatMap(({ state, arrive }) => (state === 'waiting' ? arrive : []))
  const vehicles = chase.vehicles.filter(({ id }) => awaited.includes(id))
  moveCast({ vehicles, people: vehicles.flatMap((vehicle) => occupantsOf(chase, vehicle)) }, [chase], chase.waiting)
}

/** The first whose time has come. One that was put off comes up again in the next round. */
export function dueCue(system: System, chase: Chase): Cue | undefined {
  for (const cue of chase.cues) {
    if (cue.state === 'waiting' && cue.putOffIn < chase.round && hasCome(system, chase, cue)) return cue
  }
  return undefined
}

function hasCome({ scenario }: System, chase: Chase, { id, when }: Cue): boolean {
  // Once the chase is decided, only what the game master asks for comes up.
  if (chase.outcome !== null && !id.startsWith(DRAWN)) return false
  if ('round' in when) return chase.round >= when.round
  if ('place' in when) {
    const players = playersVehicle(chase)
    return players !== undefined && scenario.distances !== null && scenario.distances.positionOf(players) >= when.place
  }
  const vehicle = findById(chase.vehicles, when.out)
  return vehicle ? scenario.isOut(chase, vehicle) : findById(chase.departed.vehicles, when.out) !== undefined
}

export function whyNotCue({ cues }: Chase, command: ScenarioCommandTo<'cue' | 'complication'>): string | null {
  if (cues.length >= MOST_CUES && command.do === 'complication') return `A chase can have ${MOST_CUES} cues at most.`
  if (command.do === 'complication') return null
  const { state } = findById(cues, command.cue) ?? absent('cue', command.cue)
  return state === 'waiting' ? null : `That cue has already been ${state}.`
}

/** The game master may play a cue before its time. */
export function playCue(system: System, context: RuleContext, { cue: id, answer }: ScenarioCommandTo<'cue'>): void {
  const { chase } = context
  const cue = findById(chase.cues, id) ?? absent('cue', id)
  if (answer === 'later') cue.putOffIn = chase.round
  else cue.state = answer === 'go' ? 'played' : 'skipped'
  if (answer !== 'go') return
  const complication = complicationOf(cue)
  context.tell({ type: 'cue', name: complication?.name ?? 'Cue', text: textOf(cue) })
  arrive(system, context, cue)
  for (const thing of secretsOf(system, chase, cue)) {
    thing.secret = false
    context.tell({ type: 'revealed', subject: thing.id, name: thing.name })
  }
  const person = complication && whoTries(system, chase, complication)
  if (person) tryStunt(system, context, person, complication)
  else if (!complication && cue.complication && chase.cues.length < MOST_CUES) draw(context, cue.complication)
}

/** The cue's complication, if it has only one and so needs no draw. */
function complicationOf({ complication }: Cue): Complication | undefined {
  return Array.isArray(complication) && complication.length === 1 ? complication[0] : undefined
}

function textOf(cue: Cue): string {
  return [cue.text, complicationOf(cue)?.text].filter(Boolean).join(' ')
}

function secretsOf(
  { scenario }: System,
  chase: Chase,
  { reveal }: Cue,
): { id: string; name: string; secret: boolean }[] {
  const things = reveal.length > 0 ? [...castOf(chase).vehicles, ...(scenario.distances?.propsOf(chase) ?? [])] : []
  return things.filter(({ id, secret }) => secret && reveal.includes(id))
}

function arrive(system: System, context: RuleContext, { arrive: ids, gap }: Cue): void {
  const { chase } = context
  const vehicles = chase.waiting.vehicles.filter(({ id }) => ids.includes(id))
  if (vehicles.length === 0) return
  const people = chase.waiting.people.filter(({ id }) => vehicles.some((vehicle) => isAboard(vehicle, id)))
  const players = playersVehicle(chase)
  for (const [index, vehicle] of vehicles.entries()) {
    if (players)
      system.scenario.distances?.putBeside(chase, vehicle, players, gap + Math.sign(gap) * index * SPACING_FEET)
  }
  moveCast({ vehicles, people }, [chase.waiting], chase)
  system.reconcile(chase, null)
  settleSides(chase)
  context.tell({ type: 'arrived', vehicles: vehicles.map(({ id }) => id) })
}

/** A drawn complication is a cue that is due at once, so it can be read aloud before it is rolled, or skipped. */
export function draw(context: RuleContext, from: Surroundings | Complication[]): void {
  const { chase } = context
  const table = typeof from === 'string' ? builtInComplications(from) : from
  const used = chase.cues.map((cue) => complicationOf(cue)?.name)
  const unused = table.filter(({ name }) => !used.includes(name))
  const pool = unused.length > 0 ? unused : table
  const sides = pool.length
  const question = { title: `Roll a d${sides} for the complication`, topic: 'Complication', rule: 'R12' }
  // It is by no person or side, so the app always rolls it: nobody owns a d19.
  const roll = { for: 'complication', by: 'table', count: 1, sides, question: () => question }
  const drawn = pool[sides > 1 ? context.dice.roll(roll) - 1 : 0]
  if (!drawn) return
  let number = chase.cues.length
  while (findById(chase.cues, DRAWN + number)) number++
  const cue = cueSchema.parse({ id: DRAWN + number, when: { round: chase.round } })
  chase.cues = [{ ...cue, complication: [drawn] }, ...chase.cues]
  context.tell({ type: 'drawn', name: drawn.name })
}

/** Someone in the players' vehicle. Passengers take the work in turn, and the players among them come first. */
function whoTries({ scenario }: System, chase: Chase, { who }: Complication): Character | undefined {
  const vehicle = playersVehicle(chase)
  if (!vehicle || scenario.isOut(chase, vehicle)) return undefined
  const side = playersSide(chase)
  const crew = occupantsOf(chase, vehicle).filter((person) => isAble(person) && sideOf(chase, person) === side)
  const driver = crew.find((person) => person === driverOf(chase, vehicle))
  const passengers = crew.filter((person) => person !== driver)
  const players = passengers.filter(({ player }) => player)
  const hands = players.length > 0 ? players : passengers
  const passenger = hands[chase.cues.length % hands.length]
  return who === 'driver' ? (driver ?? passenger) : (passenger ?? driver)
}

/** "Round 3 begins" */
export function triggerInWords(chase: Chase, { when }: Cue): string {
  if ('round' in when) return `Round ${when.round} begins`
  return 'place' in when ? `The players reach ${feet(when.place)}` : `${namesIn(chase)(when.out)} is out`
}

export interface CueWords {
  /** The complication's name, or else the trigger. */
  title: string
  /** To read aloud. */
  text: string
  /** What Go brings about, a sentence each. */
  effects: string[]
}

export function cueInWords(system: System, chase: Chase, cue: Cue): CueWords {
  const { arrive: ids, gap, complication: from } = cue
  const complication = complicationOf(cue)
  const who = ids.length > 3 ? count(ids.length, 'vehicle') : listed(ids.map(namesIn(chase)))
  const away = gap === 0 ? ' alongside' : ` ${gapInWords(gap)}`
  const secrets = secretsOf(system, chase, cue).map(({ name }) => name)
  const person = complication && whoTries(system, chase, complication)
  const check = person && system.scenario.checkFor(chase, person, complication)
  const effects = [
    ids.length > 0 && `${who} ${ids.length > 1 ? 'arrive' : 'arrives'}${system.scenario.distances ? away : ''}.`,
    secrets.length > 0 && `${listed(secrets)} ${secrets.length > 1 ? 'come' : 'comes'} into sight.`,
    check && `${person.name} makes a ${check.topic}, and needs ${check.needs}.`,
    complication && stakesInWords(system, chase, person, complication),
    from && !complication && 'A complication is drawn.',
  ].flatMap((effect) => effect || [])
  return { title: complication?.name ?? triggerInWords(chase, cue), text: textOf(cue), effects }
}
