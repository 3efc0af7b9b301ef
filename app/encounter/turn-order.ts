import { count } from '../text/words'
import { type Chase, findById, isVehicle, occupantsOf, subjectOf } from './chase'
import type { Command } from './context'
import { dueCue, triggerInWords } from './cues'
import type { Effect } from './effects'
import type { Cue, Gang, ScenarioCommand } from './scenario'
import { playersOf } from './sides'
import type { Actor, System } from './system'
import { type Orders, orderOf, type Pass, USUAL_ORDERS } from './tactics'

/** One line of the turn order: an actor, a crowd, or a whole gang, whose `id` is then the member who would act first. */
export interface TurnRow extends Actor {
  /** The same all round, whoever of a gang or crowd is to act. */
  key: string
  /** Those who are `passed` have nothing to do. They take no key, but can still be picked. */
  state: 'up' | 'next' | 'later' | 'done' | 'passed' | 'out'
  player: boolean
  gang: Gang | null
  /** The actor alone, unless it is a gang. */
  members: Actor[]
  /** A driver's row also has those of the vehicle, and a vehicle's row those of everyone aboard. */
  effects: (Effect & { bearer: string })[]
}

/** What Enter does. */
export interface Suggestion {
  command: Command
  /** "To take the corner safely" */
  reason: string
}

export interface TurnOrder {
  rows: TurnRow[]
  /** Nobody is up before initiative, or once everyone has had their turn. */
  up: TurnRow | undefined
  next: TurnRow | undefined
  /** It comes before whoever is up. */
  cue: Cue | undefined
  usual: Suggestion
}

export function turnOrder(system: System, chase: Chase, orders: Orders = USUAL_ORDERS): TurnOrder {
  const rows = rowsOf(system, chase)
  const acting: TurnRow[] = []
  let usual: Suggestion | null = null
  for (const row of chase.order.length > 0 ? rows : []) {
    if (row.state !== 'later') continue
    const suggestion = firstToAct(system, chase, orders, row)
    row.state = suggestion ? (usual ? 'next' : 'up') : 'passed'
    usual ??= suggestion
    if (suggestion && acting.push(row) === 2) break
  }
  const [up, next] = acting
  const cue = dueCue(system, chase)
  if (cue) usual = { command: go(cue), reason: triggerInWords(chase, cue) }
  return { rows, up, next, cue, usual: usual ?? betweenTurns(system, chase) }
}

/** What tactics would have this actor do, whether or not it is their turn. Null if they have nothing to do. */
export function suggestionFor(
  system: System,
  chase: Chase,
  actorId: string,
  orders: Orders = USUAL_ORDERS,
): Suggestion | null {
  if (!system.canAct(chase, actorId)) return null
  let reason = ''
  const command = system.tactics.turn(chase, actorId, orderOf(chase, orders, actorId), (given) => {
    reason = given
  })
  return command && { command, reason }
}

/** The next command of a chase that plays itself. It is `turnOrder` without the words, and it passes the idle one by one. */
export function nextCommand(system: System, chase: Chase, orders: Orders): Command | Pass {
  const cue = dueCue(system, chase)
  if (cue) return go(cue)
  for (const { id, done } of chase.order) {
    if (done || !system.canAct(chase, id)) continue
    return system.tactics.turn(chase, id, orderOf(chase, orders, id)) ?? { do: 'endTurn', actor: id }
  }
  return betweenTurns(system, chase).command
}

function go(cue: Cue): ScenarioCommand {
  return { do: 'cue', cue: cue.id, answer: 'go' }
}

function betweenTurns(system: System, chase: Chase): Suggestion {
  const needsOrder = chase.order.length === 0 && chase.people.some(({ id }) => system.canAct(chase, id))
  return needsOrder
    ? { command: { do: 'rollInitiative' }, reason: '' }
    : { command: { do: 'endRound' }, reason: 'Nobody has anything left to do' }
}

/** Points the row at its first member who has something to do. */
function firstToAct(system: System, chase: Chase, orders: Orders, row: TurnRow): Suggestion | null {
  for (const { id, vehicle, done } of row.members) {
    const suggestion = done ? null : suggestionFor(system, chase, id, orders)
    if (!suggestion) continue
    Object.assign(row, { id, vehicle })
    return suggestion
  }
  return null
}

function rowsOf(system: System, chase: Chase): TurnRow[] {
  const players = new Set(playersOf(chase).map(({ id }) => id))
  const rows = new Map<string, TurnRow>()
  for (const actor of system.actors(chase)) {
    const subject = subjectOf(chase, actor.id)
    const gang = findById(chase.gangs, subject.gang) ?? null
    const key = gang?.id ?? actor.crowd?.[0] ?? actor.id
    const row = rows.get(key) ?? { ...actor, key, state: 'later', player: false, gang, members: [], effects: [] }
    const driven = chase.vehicles.filter(({ driver }) => driver === actor.id)
    const bearers = [subject, ...(isVehicle(subject) ? occupantsOf(chase, subject) : driven)]
    row.members.push(actor)
    row.player ||= !gang && bearers.some(({ id }) => players.has(id))
    row.effects.push(...bearers.flatMap(({ id, effects }) => effects.map((effect) => ({ ...effect, bearer: id }))))
    rows.set(key, row)
  }
  return [...rows.values()].map((row) => {
    const whole = row.gang ? gangRow(system, chase, row, row.gang) : row
    if (whole.out) return { ...whole, state: 'out' }
    return whole.done ? { ...whole, state: 'done' } : whole
  })
}

function gangRow({ tactics, scenario }: System, chase: Chase, row: TurnRow, gang: Gang): TurnRow {
  const able = row.members.filter(({ out }) => !out)
  const vehicles = chase.vehicles.filter((vehicle) => vehicle.gang === gang.id)
  const running = vehicles.filter((vehicle) => !scenario.isOut(chase, vehicle)).length
  const strength = running < vehicles.length ? `${running} of ${vehicles.length}` : count(running, 'vehicle')
  return {
    ...row,
    crowd: row.members.flatMap(({ id, crowd }) => crowd ?? id),
    name: gang.name,
    role: gang.brokenOff ? 'broken off' : `${strength} · ${tactics.choices[gang.order]?.name.toLowerCase()}`,
    done: able.every(({ done }) => done),
    out: able.length > 0 ? null : 'All out',
  }
}
