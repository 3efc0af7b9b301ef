import type { Side } from '../encounter/cast'
import { type Chase, findById } from '../encounter/chase'
import { namedBy } from '../encounter/commands'
import type { Command } from '../encounter/context'
import { resultOf } from '../encounter/goal'
import { type Account, type LogLine, namesIn, type Span } from '../encounter/log'
import { promptOf } from '../encounter/pause'
import { type Game, startOfAction } from '../encounter/play'
import { type TurnRow, turnOrder } from '../encounter/turn-order'
import type { RuleSet } from '../rule-set/rule-set'
import { type SystemId, systemOf } from '../systems'
import { count, listed } from '../text/words'
import { heardOf, heardSteps, highlights, weightOf } from './account'
import { hiddenHpOf, knownChase, knownIds, renumbering } from './known'

/** Someone in the turn order, or a gang. */
export interface ShownTurn {
  name: string
  role: string
  vehicle: string | null
  picture: string | null
}

export interface ShownStep {
  title: string
  lines: Pick<LogLine, 'text' | 'change'>[]
  picture: string | null
}

/** All that the player window is ever sent. */
export interface PlayerView {
  name: string
  rules: SystemId
  chase: Chase
  /** Those whose hit points in `chase` say only whether they are above half, at half or less, or out. */
  hiddenHp: string[]
  /** Nobody is up between rounds, or while it is a secret's turn. */
  up: ShownTurn | null
  next: ShownTurn | null
  /** The first player still to act this round, if that is neither of those two. */
  nextPlayer: string | null
  /** What a player is about to do, or what is waiting for a roll. */
  intent: Command | null
  last: ShownStep | null
  /** "Magpie reaches the ferry", once a round has ended the chase. */
  ending: string | null
  /** The roll that the table is waiting for. */
  waiting: { title: string; needs: string | null } | null
}

const RESULT_LINES = 2
/** Of those who roll together. */
const MOST_NAMED = 4
/** As much of a command as a picture draws. */
const INTENT_FIELDS = ['do', 'vehicle', 'target', 'speed', 'take']

/** `intent` is the command that is being chosen at the table. */
export function playerView(
  name: string,
  rules: SystemId,
  game: Game,
  hiddenHpSides: readonly Side[],
  intent: Command | null = null,
): PlayerView {
  const system = systemOf(rules)
  const pending = pendingOf(system, game)
  const chase = pending?.draft ?? game.chase
  const known = knownIds(system, chase)
  const hiddenHp = hiddenHpOf(chase, hiddenHpSides)
  const shown = knownChase(system, chase, hiddenHp)
  const renumber = renumbering(chase, known)
  const cast = [...shown.vehicles, ...shown.people]
  for (const subject of cast) subject.name = renumber(subject.name)
  const pictureOf = (ids: readonly (string | null)[]): string | null =>
    ids.flatMap((id) => findById(cast, id)?.picture ?? [])[0] ?? null

  function turnOf({ id, name: own, role, vehicle, gang }: TurnRow): ShownTurn {
    if (!gang) return { name: renumber(own), role: renumber(role), vehicle, picture: pictureOf([id, vehicle]) }
    // A gang's own line tells its orders and its full strength.
    const vehicles = shown.vehicles.filter((one) => one.gang === gang.id && !system.scenario.isOut(shown, one))
    const picture = pictureOf(vehicles.map((one) => one.id))
    return { name: gang.name, role: count(vehicles.length, 'vehicle'), vehicle: null, picture }
  }
  function inBrief({ title, lines, about }: Account): ShownStep {
    const renumbered = (span: Span): Span =>
      typeof span === 'string' ? renumber(span) : 'strong' in span ? { ...span, strong: renumber(span.strong) } : span
    const isExact = (id: string): boolean => known.has(id) && !hiddenHp.has(id)
    return {
      title: renumber(title),
      lines: highlights(lines, RESULT_LINES).map(({ text, change, about: whose }) => ({
        text: text.map(renumbered),
        ...(change && whose.every(isExact) && { change }),
      })),
      picture: pictureOf(about.toReversed()),
    }
  }

  const order = turnOrder(system, game.chase)
  const isKnown = ({ id, gang }: TurnRow): boolean => known.has(gang?.id ?? id)
  const coming = order.rows.filter((row) => isKnown(row) && ['up', 'next', 'later'].includes(row.state))
  const up = coming.find((row) => row === order.up)
  const [next, ...later] = order.up ? coming.filter((row) => row !== up) : []
  const nextPlayer = next?.player ? undefined : later.find(({ player }) => player)
  // A move that is only being chosen is shown if it is a player's.
  const chosen = game.play.pause ? pending?.command : up?.player && intent
  const last = pending ?? lastStep(system, game)
  const result = last && inBrief(last.account)
  if (result && last.command.do === 'rollInitiative') {
    // There is room for only two lines, so the players get the order and not the dice.
    const names = order.rows.flatMap((row) => (isKnown(row) && !row.out ? renumber(row.name) : []))
    result.lines = pending ? [] : [{ text: [names.join(', ')] }]
  }
  const ending = shown.outcome && resultOf(system, shown)
  const placings = ending?.placings.map(({ label, name: racer }) => `${label}: ${racer}`).join(' · ')
  return {
    name,
    rules,
    chase: shown,
    hiddenHp: cast.flatMap(({ id }) => (hiddenHp.has(id) ? id : [])),
    up: up ? turnOf(up) : null,
    next: next ? turnOf(next) : null,
    nextPlayer: nextPlayer ? renumber(nextPlayer.name) : null,
    intent: chosen && namedBy(chosen).every((id) => known.has(id)) ? drawnPartOf(chosen) : null,
    last: placings ? { title: 'Placings', lines: [{ text: [placings] }], picture: null } : (result ?? null),
    ending: ending?.sentence ?? null,
    waiting: pending && { title: renumber(pending.title), needs: pending.needs },
  }
}

function drawnPartOf(command: Command): Command {
  return {
    ...Object.fromEntries(Object.entries(command).filter(([key]) => INTENT_FIELDS.includes(key))),
    do: command.do,
  }
}

/** Of the steps of the last action, such as a gang's whole turn, the weightiest. Failing those, the last before them. */
function lastStep(system: RuleSet, game: Game): ToldStep | undefined {
  const start = startOfAction(game.play)
  const weight = ({ lines }: Account): number => Math.max(0, ...lines.map(weightOf))
  let best: ToldStep | undefined
  for (const { account, step, index } of heardSteps(system, game)) {
    if (best && index < start) break
    const isDull =
      step.command.do === 'endRound' ? weight(account) < 2 : ['endTurn', 'reorder'].includes(step.command.do)
    if (isDull) continue
    if (!best || weight(account) > weight(best.account)) best = { command: step.command, account }
  }
  return best
}

interface ToldStep {
  command: Command
  account: Account
}

interface Pending extends ToldStep, NonNullable<PlayerView['waiting']> {
  draft: Chase
}

/** The action that is waiting for a roll, unless anything secret has a part in it. */
function pendingOf(system: RuleSet, { chase, play: { pause } }: Game): Pending | null {
  if (!pause) return null
  const { command } = pause
  const { requests, events, draft } = promptOf(system, chase, pause)
  // What the action has given away so far is no secret, so that those who crashed are asked for their saves.
  const known = knownIds(system, draft)
  const names = namesIn(draft)
  const heard = heardOf(system, { command, events }, known, names)
  const open = requests.filter(({ by }) => known.has(by) || by === 'quarry' || by === 'pursuer')
  const [request] = open
  if (heard?.events.length !== events.length || !request) return null
  const { title, topic, needs = null } = request.question()
  const told = { command, account: heard.account, draft }
  if (open.length === 1) return { ...told, title, needs }
  const rollers = open.flatMap(({ by }) => findById(draft.people, by)?.name ?? [])
  const who = rollers.length === open.length && open.length <= MOST_NAMED ? listed(rollers) : 'roll together'
  return { ...told, title: `${topic}: ${who}`, needs: null }
}
