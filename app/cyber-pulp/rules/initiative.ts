import { ableDriver, findById, isVehicle, rideOf, type Turn } from '../../encounter/chase'
import { inInitiativeGroups } from '../../encounter/turns'
import type { RuleContext } from '../events'
import type { Character, Chase, Ride } from '../schema'
import { skillOf } from './skill'
import { isMoving } from './vehicle'

interface Contender {
  /** A gang's vehicles, or one alone. The driver of the first rolls. */
  rides: [Ride, ...Ride[]]
  driver: Character
  /** The first total, then each that was rolled to break a tie. */
  totals: number[]
}

/** C5 */
export function rollInitiative(context: RuleContext): void {
  const { chase } = context
  const contenders: Contender[] = []
  for (const rides of inInitiativeGroups(chase.vehicles.filter((ride) => isMoving(ride) && ableDriver(chase, ride)))) {
    const driver = ableDriver(chase, rides[0])
    if (driver) contenders.push({ rides, driver, totals: [] })
  }
  for (let rolling = contenders; rolling.length > 0; rolling = tiedAmong(rolling)) {
    context.dice.together(rolling, (contender) => roll(context, contender))
  }
  chase.order = contenders
    .sort(byTotals)
    .flatMap(({ rides, totals }) => rides.map(({ id }): Turn => ({ id, initiative: totals[0] ?? null, done: false })))
  for (const taker of takersOfTurns(chase)) {
    // The round does not wait for an unarmed bystander.
    const done = !isVehicle(taker) && taker.weapons.length === 0
    if (!findById(chase.order, taker.id)) chase.order.push({ id: taker.id, initiative: null, done })
  }
}

/** A vehicle's turn serves all aboard. Those that stand, and people on foot, roll nothing but may still shoot. */
export function takersOfTurns(chase: Chase): (Ride | Character)[] {
  const takers: (Ride | Character)[] = [...chase.vehicles]
  for (const person of chase.people) if (!rideOf(chase, person.id)) takers.push(person)
  return takers
}

/** A vehicle that starts after initiative is rolled comes last. */
export function comeLast(chase: Chase, ride: Ride): void {
  const turn = findById(chase.order, ride.id)
  if (turn) chase.order = [...chase.order.filter((other) => other !== turn), { ...turn, initiative: null }]
}

export function isAhead({ order }: Chase, ride: Ride, other: Ride): boolean {
  return order.find(({ id }) => id === ride.id || id === other.id)?.id === ride.id
}

function roll(context: RuleContext, { rides: [ride], driver, totals }: Contender): void {
  const bonus = skillOf(driver, ride.kind)
  const again = totals.length > 0
  const die = context.dice.roll({
    for: 'initiative',
    by: driver.id,
    count: 1,
    sides: 20,
    question: () => ({
      title: `${driver.name}, roll a d20 ${again ? 'to break the tie' : 'for initiative'}`,
      topic: again ? 'Tied initiative' : 'Initiative',
      rule: 'C5',
      modifiers: bonus === 0 ? [] : [{ label: 'skill', value: bonus }],
    }),
  })
  totals.push(die + bonus)
  context.tell({ type: 'initiative', vehicle: ride.gang ?? ride.id, driver: driver.id, die, bonus, again })
}

function tiedAmong(contenders: Contender[]): Contender[] {
  return contenders.filter((one) => contenders.some((other) => other !== one && byTotals(one, other) === 0))
}

function byTotals(one: Contender, other: Contender): number {
  for (let index = 0; index < one.totals.length; index++) {
    const lead = (other.totals[index] ?? 0) - (one.totals[index] ?? 0)
    if (lead !== 0) return lead
  }
  return 0
}
