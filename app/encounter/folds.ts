import { groupedBy } from '../text/groups'
import { capitalised, count, dotted, figure, listed } from '../text/words'
import { accountOf, marksOf } from './accounts'
import { type Chase, castOf, findById, rideOf } from './chase'
import type { Command, Logged } from './context'
import { type Mark, type MarkKind, type Names, namesIn } from './log'
import { playersOf, playersSide } from './sides'
import type { LoggedStep } from './step'
import type { System } from './system'

/** Steps that the log shows as one entry. */
export interface Fold<S extends LoggedStep = LoggedStep> {
  /** The place of its first step among those given. */
  start: number
  round: number
  /** "Jackals": shown over `briefOf` its steps, until it is unfolded. Null for one step that is told in full. */
  title: string | null
  steps: S[]
}

/** Turns in a row by one side, with no player among them, are one fold. A pass or an uneventful round's end is left out. */
export function foldsOf<S extends LoggedStep>(chase: Chase, steps: readonly S[]): Fold<S>[] {
  const partyOf = parties(chase)
  const folds: (Fold<S> & { party: Party | null })[] = []
  for (const [start, step] of steps.entries()) {
    const { command, round, events } = step
    if (command.do === 'endTurn' || (command.do === 'endRound' && events.length === 0)) continue
    const party = partyOf(command)
    const last = folds.at(-1)
    if (party && last?.party?.side === party.side && last.round === round) {
      last.steps.push(step)
      if (last.party.name !== party.name) last.party = { side: party.side, name: party.side }
      last.title = last.party.name
    } else
      folds.push({ start, round, title: command.do === 'rollInitiative' ? 'Initiative' : null, steps: [step], party })
  }
  return folds.map(({ party: _party, ...fold }) => fold)
}

/** Who took a turn, as the log names them. */
interface Party {
  side: string
  name: string
}

function parties(chase: Chase): (command: Command) => Party | null {
  const cast = castOf(chase)
  const players = new Set(playersOf(chase).map(({ id }) => id))
  const own = playersSide(chase)
  return (command: Command & Partial<Record<'attacker' | 'person' | 'vehicle', string>>) => {
    if (!Object.hasOwn(ACTION_NOUNS, command.do)) return null
    const person = findById(cast.people, command.attacker ?? command.person ?? null)
    const vehicle = person ? rideOf(cast, person.id) : findById(cast.vehicles, command.vehicle ?? null)
    const actor = person ?? vehicle
    if (!actor || players.has(person?.id ?? vehicle?.driver ?? '')) return null
    const ofSide = actor.side ?? vehicle?.side
    const side = ofSide === own && !chase.ending.race ? 'Allies' : chase.ending.race ? 'Rivals' : SIDE_NAMES[own]
    return { side, name: findById(chase.gangs, actor.gang)?.name ?? side }
  }
}

/** The other side, by that of the players. */
const SIDE_NAMES = { quarry: 'Pursuers', pursuer: 'The quarry' }

/** What each command counts as. Those that are not here are nobody's turn. */
const ACTION_NOUNS: Record<string, string> = {
  drive: 'move',
  turnAround: 'move',
  start: 'move',
  stop: 'stop',
  attack: 'attack',
  ram: 'ram',
  board: 'leap',
  evade: 'evasion',
  block: 'block',
  detect: 'look',
  takeWheel: 'stunt',
  climb: 'stunt',
  shakeOff: 'stunt',
  drop: 'stunt',
}

const WEIGHTS: Partial<Record<MarkKind, number>> = { death: 8, crash: 4, blowout: 3, injury: 2, hit: 1 }
const MOST_NAMED = 3

/** In three lines at most: how much was done, the steps that mattered most, and what they cost. */
export function briefOf(system: System, chase: Chase, steps: readonly LoggedStep[]): string[] {
  const names = namesIn(chase)
  const told = steps.map((step) => ({
    step,
    ...accountOf(system, step, names),
    marks: marksOf(system, step.events, names),
  }))
  const [only] = told
  if (only?.step.command.do === 'rollInitiative' && told.length === 1) return [orderOf(only.step.events, names)]
  const actions = steps.filter(({ command }) => Object.hasOwn(ACTION_NOUNS, command.do))
  const areFew = actions.length <= MOST_NAMED
  const weighed = told.map(({ step, title, marks }) => {
    const isRoutine = !actions.includes(step) || (step.command.do === 'drive' && !areFew)
    const harm = marks.reduce((sum, { kind }) => sum + (WEIGHTS[kind] ?? 0), 0)
    const changesSomething = step.events.some(({ type }) => TURNS_OF_FORTUNE.has(type))
    return { title, weight: harm + (changesSomething ? 5 : 0) + (isRoutine ? 0 : 0.5) }
  })
  const notable = weighed.filter(({ weight }) => weight > 0).sort((one, other) => other.weight - one.weight)
  const chosen = weighed.filter((one) => notable.slice(0, MOST_NAMED).includes(one))
  const titles = [...new Set(chosen.map(({ title }) => title))].join('; ')
  const marks = told.flatMap((one) => one.marks)
  return [tallyOf(areFew ? [] : actions, steps), titles, costsOf(marks, names)].filter(Boolean)
}

/** The fields of either system's initiative event. A roll made `again` only breaks a tie. */
type InitiativeRoll = Logged &
  Partial<{ by: string; side: boolean; vehicle: string; die: number; bonus: number; again: boolean }>

/** "Mara (7) · Jackals (5)" */
function orderOf(rolls: readonly InitiativeRoll[], names: Names): string {
  const totals = rolls.flatMap(({ vehicle = '', by = vehicle, side, die = 0, bonus = 0, again }) =>
    again ? [] : { name: side ? capitalised(by) : names(by), total: die + bonus },
  )
  return dotted(
    ...totals.sort((one, other) => other.total - one.total).map(({ name, total }) => `${name} (${figure(total)})`),
  )
}

/** Events that matter although they hurt nobody. */
const TURNS_OF_FORTUNE = new Set(['boarded', 'taken', 'fell', 'spin', 'halted', 'status', 'placed', 'cue'])

function tallyOf(actions: readonly LoggedStep[], steps: readonly LoggedStep[]): string {
  const tally = groupedBy(actions, ({ command }) => ACTION_NOUNS[command.do] ?? command.do)
  const counts = listed([...tally].map(([noun, { length }]) => count(length, noun)))
  const ended = steps.findLast(({ command }) => command.do === 'endRound')
  const rolled = steps.some(({ command }) => command.do === 'rollInitiative')
  return capitalised(dotted(counts, ended && `round ${ended.round} ends`, rolled && 'initiative is rolled'))
}

/** "Rig: 44 → 31 hp, tire blown · Mara: dead" */
function costsOf(marks: readonly Mark[], names: Names): string {
  const subjects = [...groupedBy(marks, ({ subject }) => subject)].map(([subject, own]) => {
    const costs = [...groupedBy(own, ({ field }) => field)].flatMap(([field, changes]) => {
      const [before, after] = [changes[0]?.before, changes.at(-1)?.after]
      if (field === 'hp') return `${figure(Number(before))} → ${figure(Number(after))} hp`
      if (typeof after === 'string') return after === 'ok' ? 'comes round' : after
      return (after && COSTS[field]) || []
    })
    return costs.length > 0 && `${names(subject)}: ${costs.join(', ')}`
  })
  return dotted(...subjects)
}

const COSTS: Record<string, string> = {
  blownTires: 'tire blown',
  motorDamaged: 'motor damaged',
  overturned: 'overturned',
}
