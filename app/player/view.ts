import { occupantIds, type Person, type Side, type Subject } from '../encounter/cast'
import { type Chase, castOf, findById } from '../encounter/chase'
import { type Account, namesIn } from '../encounter/log'
import { promptOf } from '../encounter/pause'
import type { Game, Play } from '../encounter/play'
import type { Actor } from '../encounter/system'
import { activeActor } from '../encounter/turns'
import { type SystemId, systemOf } from '../systems'
import { listed } from '../text/words'
import { type Censor, publicAccount } from './account'
import { markedSecret, secretsOf, withoutSecrets } from './secrets'

/** All that the player window is ever sent. */
export interface PlayerView {
  name: string
  rules: SystemId
  chase: Chase
  actors: Actor[]
  /** Whose turn it is, unless that is a secret. */
  active: string | null
  /** Those whose hit points in `chase` say only whether they are above half, at half or less, or out. */
  hiddenHp: string[]
  last: Account | null
  /** The roll that the table is waiting for. */
  waiting: { title: string; needs: string | null } | null
}

/** A long run of secret steps leaves the players with no last result, rather than slowing every action. */
const STEPS_LOOKED_BACK = 50

/** Of those who roll together, as many as fit two lines. */
const MOST_NAMED = 6

export function playerView(
  name: string,
  rules: SystemId,
  { play, chase }: Game,
  hiddenHpSides: readonly Side[],
): PlayerView {
  const system = systemOf(rules)
  const secrets = secretsOf(chase)
  const hiddenHp = withHiddenHp(chase, hiddenHpSides)
  const censor = { system, names: namesIn(chase), secrets, hiddenHp }
  const shown = withoutSecrets(
    {
      ...chase,
      vehicles: chase.vehicles.map((vehicle) => outside(vehicle, hiddenHp)),
      people: chase.people.map((person) => outside(person, hiddenHp)),
      departed: { vehicles: [], people: [] },
    },
    secrets,
  )
  const active = activeActor(system, chase)?.id
  return {
    name,
    rules,
    chase: shown,
    // Who is armed decides who has a turn of their own, and `shown` has no weapons.
    actors: system.actors(withoutSecrets(chase, secrets)),
    active: active === undefined || secrets.has(active) ? null : active,
    hiddenHp: [...shown.vehicles, ...shown.people].map(({ id }) => id).filter((id) => hiddenHp.has(id)),
    ...(pending(censor, chase, play) ?? { last: lastResult(censor, play), waiting: null }),
  }
}

/** People on foot are on no side, so they are veiled whenever any side is. */
function withHiddenHp(chase: Chase, hiddenHpSides: readonly Side[]): Set<string> {
  if (hiddenHpSides.length === 0) return new Set()
  const { vehicles, people } = castOf(chase)
  const open = new Set(
    vehicles
      .filter(({ side }) => !hiddenHpSides.includes(side))
      .flatMap((vehicle) => [vehicle.id, ...occupantIds(vehicle)]),
  )
  return new Set([...vehicles, ...people].map(({ id }) => id).filter((id) => !open.has(id)))
}

/** What can be seen of it from the road. */
function outside<T extends Subject>(subject: T, hiddenHp: ReadonlySet<string>): T {
  const plain = { ...subject, description: '', notes: '', tags: [], weapons: [] }
  const { hp, maxHp }: Partial<Pick<Person, 'id' | 'hp' | 'maxHp'>> = subject
  if (!hiddenHp.has(subject.id) || hp === undefined || maxHp === undefined) return plain
  const halves = hp * 2 <= maxHp ? 1 : 2
  return { ...plain, maxHp: 2, hp: hp <= 0 ? 0 : halves }
}

function lastResult(censor: Censor, { steps, cursor }: Play): Account | null {
  const secrets = new Map(censor.secrets)
  for (const step of steps.slice(Math.max(0, cursor - STEPS_LOOKED_BACK), cursor).reverse()) {
    // What a step has cleared away was a secret in the steps before it, too.
    markedSecret(step.changes, secrets)
    const told = step.command.do === 'endTurn' ? null : publicAccount({ ...censor, secrets }, step)
    if (told) return told.account
  }
  return null
}

/** The action that is waiting for a roll, unless anything secret has a part in it. */
function pending(before: Censor, chase: Chase, { pause }: Play): Pick<PlayerView, 'last' | 'waiting'> | null {
  if (!pause) return null
  const { requests, events, draft } = promptOf(before.system, chase, pause)
  // What the action has given away so far is no secret, so that those who crashed are asked for their saves.
  const censor = { ...before, secrets: secretsOf(draft) }
  const told = publicAccount(censor, { command: pause.command, events })
  const open = requests.filter(({ by }) => !censor.secrets.has(by))
  const [request] = open
  if (!told?.whole || !request) return null
  const { title, topic, needs = null } = request.question()
  if ([...censor.secrets.values()].some((name) => title.toLowerCase().includes(name.toLowerCase()))) return null
  if (open.length === 1) return { last: told.account, waiting: { title, needs } }
  const rollers = open.flatMap(({ by }) => findById(chase.people, by)?.name ?? [])
  const who = rollers.length === open.length && open.length <= MOST_NAMED ? listed(rollers) : 'roll together'
  return { last: told.account, waiting: { title: `${topic}: ${who}`, needs: null } }
}
