import type { Character, Ride, Weapon } from './cast'
import { type Chase, findById, type PersonIn, type VehicleIn } from './chase'
import type { Happening, RuleContext } from './context'
import { rollDamage } from './damage'
import { BURNING_ROUNDS, type Effect, MOST_EFFECTS } from './effects'
import { isHoldOut, type Outcome } from './ending'

/** What the end of a round needs of a rule system. */
export interface RoundRules<C extends Chase = Chase, E extends Happening = Happening> {
  /** Whether it is out of the chase for good. */
  isOut(chase: C, vehicle: VehicleIn<C>): boolean
  /** Whether an effect's damage is rolled for it at all. */
  canSuffer(bearer: VehicleIn<C> | PersonIn<C>): boolean
  /** Damage that neither armor nor a save reduces, and that those aboard do not share. */
  suffer(context: RuleContext<C, E>, bearer: VehicleIn<C> | PersonIn<C>, amount: number, cause: string): void
  /** What follows for the vehicles once effects have hurt these people. */
  aftermath?(context: RuleContext<C, E>, hurt: readonly PersonIn<C>[]): void
  /** R7, but for the limit on rounds. Null while the chase goes on. */
  outcome(chase: C): Outcome | null
}

/** All that both systems do once a round's moves are over. The system then begins the next round. */
export function closeRound<C extends Chase, E extends Happening>(
  context: RuleContext<C, E>,
  rules: RoundRules<C, E>,
): void {
  const { chase } = context
  for (const vehicle of context.apart(chase.vehicles)) wearEffects(context, rules, vehicle)
  const bearers = chase.people.filter((person) => person.effects.length > 0)
  if (bearers.length > 0) {
    const hurt = bearers.filter(({ hp, effects }) => hp > 0 && effects.some(({ damage }) => damage !== null))
    context.eachOf(bearers, 'effects', (person) => wearEffects(context, rules, person))
    rules.aftermath?.(context, hurt)
  }
  for (const person of chase.people) person.acted = false
  for (const person of chase.departed.people) person.acted = false
  testMorale(context, rules)
  if (chase.outcome !== null) return
  const isLast = chase.ending.rounds !== null && chase.round >= chase.ending.rounds
  const reached = rules.outcome(chase)
  const outcome =
    (reached === 'pursuers-stopped' && isHelpDue(chase, rules) ? null : reached) ?? (isLast ? 'undecided' : null)
  chase.outcome = outcome
  if (outcome) context.tell({ type: 'ended', outcome, heldOut: outcome === 'undecided' && isHoldOut(chase.ending) })
}

/** The last pursuer may go out as the round ends, before the game master can play the cue that this sets off. */
function isHelpDue<C extends Chase>(chase: C, { isOut }: Pick<RoundRules<C>, 'isOut'>): boolean {
  return chase.cues.some(({ state, when, arrive }) => {
    const fallen = state === 'waiting' && 'out' in when ? findById(chase.vehicles, when.out) : undefined
    return (
      fallen && isOut(chase, fallen) && arrive.some((id) => findById(chase.waiting.vehicles, id)?.side === 'pursuer')
    )
  })
}

/** R10: it replaces an effect of the same name. */
export function afflict(context: Pick<RuleContext, 'tell'>, bearer: Ride | Character, effect: Effect): void {
  bearer.effects = [...bearer.effects.filter(({ name }) => name !== effect.name), effect].slice(-MOST_EFFECTS)
  context.tell({ type: 'afflicted', subject: bearer.id, effect })
}

/** R10: for one that has lost hit points to the weapon itself. */
export function ignite(context: Pick<RuleContext, 'tell'>, bearer: Ride | Character, { burns }: Weapon): void {
  if (burns) afflict(context, bearer, { name: 'Burning', rounds: BURNING_ROUNDS, damage: burns, modifier: 0 })
}

function wearEffects<C extends Chase, E extends Happening>(
  context: RuleContext<C, E>,
  rules: RoundRules<C, E>,
  bearer: VehicleIn<C> | PersonIn<C>,
): void {
  if (bearer.effects.length === 0) return
  for (const { name, damage, rounds } of bearer.effects) {
    if (damage !== null && rules.canSuffer(bearer)) {
      const { total } = rollDamage(context, { name, damage }, bearer.id, 'R10')
      context.tell({ type: 'suffered', subject: bearer.id, name, dice: damage, total })
      context.nest(() => rules.suffer(context, bearer, total, name))
    }
    if (rounds === 1) context.tell({ type: 'relieved', subject: bearer.id, name })
  }
  bearer.effects = bearer.effects.flatMap((one) => (one.rounds > 1 ? { ...one, rounds: one.rounds - 1 } : []))
}

function testMorale<C extends Chase, E extends Happening>(context: RuleContext<C, E>, rules: RoundRules<C, E>): void {
  const { chase } = context
  for (const gang of chase.gangs) {
    if (gang.morale === null || gang.brokenOff) continue
    const members = chase.vehicles.filter((vehicle) => vehicle.gang === gang.id)
    const running = members.filter((vehicle) => !rules.isOut(chase, vehicle))
    if (members.length - running.length < gang.morale || running.length === 0) continue
    gang.brokenOff = true
    context.tell({ type: 'brokenOff', name: gang.name, members: running.map(({ id }) => id) })
  }
}
