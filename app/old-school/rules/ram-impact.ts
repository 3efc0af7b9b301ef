import type { CommandTo, Impact } from '../commands'
import type { Table } from '../events'
import type { Rating } from '../rulings'
import type { Car, Obstacle } from '../schema'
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

/** O7's order: damage first; then checks, at the speed before the impact; "afterwards" last. */
export function collide(table: Table, contact: Contact): void {
  const { rammer, target, impact, mutual, advantage } = contact
  const targetSpeed = target.speed
  const dice = impactDice(table.chase.rulings, impact, rammer.speed, targetSpeed)
  const rolled = rollD6s(table, rammer, dice, 'Ram', 'O7')
  table.tell({ type: 'impact', vehicle: rammer.id, other: { id: target.id, name: target.name }, impact, dice, rolled })
  table.nest(() => table.dice.together(table.apart([rammer, target]), (car) => takeImpact(table, contact, car, rolled)))
  const winner = advantage === 'neither' ? null : contact[advantage]
  if (mutual) table.tell({ type: 'advantage', vehicle: winner?.id ?? null })

  table.dice.together(table.apart([target, rammer]), (car) => {
    const other = car === rammer ? target : rammer
    const speedIfFree = car === rammer && impact === 'rear' ? targetSpeed : car.speed
    const slowsTo = isStoppedBy(impact, car.armor, other.armor) ? 0 : speedIfFree
    // A motorcycle does not upset a tank.
    if (car !== winner && armorFraction(table.chase.rulings, car.armor, other.armor) > 0) {
      checkAfterImpact(table, contact, car, slowsTo === 0 ? 'pinned' : 'free')
    }
    slowAfterImpact(table, car, slowsTo)
  })
}

function takeImpact(table: Table, { rammer, target, impact }: Contact, car: Car, rolled: number): void {
  const other = car === rammer ? target : rammer
  const blow: Blow = {
    cause: { kind: car === rammer ? 'ramming' : 'rammed', impact, other: other.id },
    rolled,
    multiplier: MULTIPLIERS[other.armor],
    fraction: armorFraction(table.chase.rulings, car.armor, other.armor),
  }
  if (impact === 'sideswipe') damageVehicle(table, car, blow)
  else damageVehicleAndOccupants(table, car, blow)
}

function checkAfterImpact(table: Table, { target, into, mutual, advantage }: Contact, car: Car, room: Room): void {
  if (into && car === target && room === 'free') checkOrBePushed(table, car, into)
  else if (mutual && advantage !== 'neither') checkOrWreck(table, car, 'rammed', room)
  else checkOrLoseControl(table, car, 'rammed', room)
}

/** A driver who fails hits what lies there as a missed obstacle, or leaves the road and loses control. */
function checkOrBePushed(table: Table, car: Car, into: Into): void {
  const roadside = into === 'off-road' ? null : roadsideAt(car, into)
  const check = driveCheck(table, car, {
    purpose: 'rammed',
    reading: (margin) => controlReading(margin, car, roadside ? roomAfter(car, roadside) : 'free'),
    stakes: (_, rulings) =>
      roadside ? obstacleStakes(rulings, car, roadside) : `Miss: ${car.name} leaves the road and loses control.`,
  })
  if (!check || check.margin >= 0) return
  table.nest(() => {
    if (roadside) return missObstacle(table, car, roadside, check.margin)
    table.tell({ type: 'offRoad', vehicle: car.id })
    loseControl(table, car, check.margin, 'free')
  })
}

/** What each rating stands for at the roadside (O8). */
export const MATERIALS: Record<Rating, string> = {
  none: 'wood or earth',
  light: 'concrete',
  medium: 'heavy steel',
  heavy: 'a fortification',
}

function roadsideAt({ position }: Car, armor: Rating): Obstacle {
  return { id: '', name: MATERIALS[armor], position, armor, modifier: 0, speed: 0, pedestrians: false, secret: false }
}
