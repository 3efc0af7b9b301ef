import type { CommandTo, Impact } from '../commands'
import type { RuleContext } from '../events'
import { named } from '../events'
import type { Rating } from '../rulings'
import { type Car, PLAIN_OBSTACLE } from '../schema'
import { armorFraction, MULTIPLIERS } from './armor'
import { missObstacle, obstacleStakes, roomAfter } from './avoid'
import { impactDice, isStoppedBy, slowAfterImpact } from './collision'
import { checkOrLoseControl, controlReading, loseControl, type Room } from './control'
import { type Blow, damageVehicle, damageVehicleAndOccupants, rollD6s } from './damage'
import { driveCheck } from './drive-check'
import { checkOrWreck } from './wreck'

type Into = NonNullable<CommandTo<'ram'>['into']>

/** A ram that has hit another vehicle. */
export interface Contact {
  rammer: Car
  target: Car
  impact: Impact
  into: Into | undefined
  mutual: boolean
  advantage: 'rammer' | 'target' | 'neither'
}

/** O7's order: damage first; then checks, at the speed before the impact; slowing or stopping last. */
export function collide(context: RuleContext, contact: Contact): void {
  const { rammer, target, impact, mutual, advantage } = contact
  const targetSpeed = target.speed
  const dice = impactDice(context.chase.rulings, impact, rammer.speed, targetSpeed)
  const rolled = rollD6s(context, rammer, dice, 'Ram', 'O7')
  context.tell({ type: 'impact', vehicle: rammer.id, other: named(target), impact, dice, rolled })
  context.nest(() =>
    context.dice.together(context.apart([rammer, target]), (car) => takeImpact(context, contact, car, rolled)),
  )
  const winner = advantage === 'neither' ? null : contact[advantage]
  if (mutual) context.tell({ type: 'advantage', vehicle: winner?.id ?? null })

  context.dice.together(context.apart([target, rammer]), (car) => {
    const other = car === rammer ? target : rammer
    const speedIfFree = car === rammer && impact === 'rear' ? targetSpeed : car.speed
    const slowsTo = isStoppedBy(impact, car.armor, other.armor) ? 0 : speedIfFree
    // A motorcycle does not upset a tank.
    if (car !== winner && armorFraction(context.chase.rulings, car.armor, other.armor) > 0) {
      checkAfterImpact(context, contact, car, slowsTo === 0 ? 'pinned' : 'free')
    }
    slowAfterImpact(context, car, slowsTo)
  })
}

function takeImpact(context: RuleContext, { rammer, target, impact }: Contact, car: Car, rolled: number): void {
  const other = car === rammer ? target : rammer
  const blow: Blow = {
    cause: { kind: car === rammer ? 'ramming' : 'rammed', impact, other: other.id },
    rolled,
    multiplier: MULTIPLIERS[other.armor],
    fraction: armorFraction(context.chase.rulings, car.armor, other.armor),
  }
  if (impact === 'sideswipe') damageVehicle(context, car, blow)
  else damageVehicleAndOccupants(context, car, blow)
}

function checkAfterImpact(
  context: RuleContext,
  { target, into, mutual, advantage }: Contact,
  car: Car,
  room: Room,
): void {
  if (into && car === target && room === 'free') checkOrBePushed(context, car, into)
  else if (mutual && advantage !== 'neither') checkOrWreck(context, car, 'rammed', room)
  else checkOrLoseControl(context, car, 'rammed', room)
}

/** A driver who fails hits what lies there as a missed obstacle, or leaves the road and loses control. */
function checkOrBePushed(context: RuleContext, car: Car, into: Into): void {
  const roadside = into === 'off-road' ? null : { ...PLAIN_OBSTACLE, name: MATERIALS[into], armor: into }
  const check = driveCheck(context, car, {
    purpose: 'rammed',
    reading: (margin) => controlReading(margin, car, roadside ? roomAfter(car, roadside) : 'free'),
    stakes: (_, rulings) =>
      roadside ? obstacleStakes(rulings, car, roadside) : `Miss: ${car.name} leaves the road and loses control.`,
  })
  if (!check || check.margin >= 0) return
  context.nest(() => {
    if (roadside) return missObstacle(context, car, roadside, check.margin)
    context.tell({ type: 'offRoad', vehicle: car.id })
    loseControl(context, car, check.margin, 'free')
  })
}

/** What each rating stands for at the roadside (O8). */
export const MATERIALS: Record<Rating, string> = {
  none: 'wood or earth',
  light: 'concrete',
  medium: 'heavy steel',
  heavy: 'a fortification',
}
