import { totalOf } from '../../dice/modifiers'
import { isAble } from '../../encounter/cast'
import { ableDriver, occupantsOf, personOf } from '../../encounter/chase'
import { sideOf } from '../../encounter/sides'
import type { Explain } from '../../encounter/tactics'
import type { Command } from '../commands'
import { boardersOf, leapModifier } from '../rules/boarding'
import { leapModifiers } from '../rules/drive-check'
import { isInReach, surfaceUnder } from '../rules/position'
import { canMove } from '../rules/vehicle'
import type { Car, Character, Chase } from '../schema'
import { chanceToMiss, Judgement, worstMarginOf } from './risk'
import { bestUse, Marksman, type Strike } from './strikes'

/** The most chance of a miss that anyone takes by choice, and under orders. */
const MOST_RISK = { chosen: 0.45, ordered: 0.7 }

/** A leap to the enemy, if it is in reach and likely enough to come off. */
export function leapTo(chase: Chase, car: Car, person: Character, enemy: Car, ordered: boolean): Command | null {
  if (!isInReach(car, enemy)) return null
  const between = leapModifier(car, enemy)
  const margin = between ? worstMarginOf(chase, person.dex, totalOf(leapModifiers(person, [between]))) : 0
  const dares = chanceToMiss(margin) <= (ordered ? MOST_RISK.ordered : MOST_RISK.chosen)
  return dares ? { do: 'board', person: person.id, target: enemy.id } : null
}

/** What someone does about those of the other side who are on the same vehicle. Null if there are none to fight. */
export function fightAboard(chase: Chase, car: Car, person: Character, explain?: Explain): Command | null {
  const side = sideOf(chase, person)
  if (side === car.side && car.passengers.every((id) => personOf(chase, id).side === side)) return null
  const foes = occupantsOf(chase, car).filter((one) => isAble(one) && sideOf(chase, one) !== side)
  if (car.driver === person.id && daresShake(chase, car, person)) {
    explain?.('There is someone on the roof')
    return { do: 'shakeOff', vehicle: car.id }
  }
  const exposed = foes.find(({ outside }) => outside)
  const foe = exposed ?? foes.find(({ id }) => id === car.driver) ?? foes[0]
  const blow = foe && blowAt(chase, car, person, foe)
  // From outside, those within have the vehicle's cover.
  if (blow && person.outside && !exposed && car.cover === 'enclosed' && car.driver !== person.id) {
    explain?.(`To get at ${foe.name}`)
    return { do: 'climb', person: person.id }
  }
  if (blow) explain?.(side === car.side ? `${foe.name} has come aboard` : `To take ${car.name}`)
  return blow?.command ?? null
}

/** Mounted weapons cannot be turned on their own vehicle. */
function blowAt(chase: Chase, car: Car, person: Character, foe: Character): Strike | null {
  return bestUse(car, person, false, (weapon, from) =>
    weapon.drops || from.owner !== person.id ? null : new Marksman(chase, person, weapon, from).atPerson(foe, 1),
  )
}

function daresShake(chase: Chase, car: Car, driver: Character): boolean {
  if (car.speed === 0 || !canMove(car) || ableDriver(chase, car) !== driver || !boardersOf(chase, car).some(isAble))
    return false
  const margin = new Judgement(chase, car, driver).worstMargin(car.speed, surfaceUnder(chase, car).road)
  return chanceToMiss(margin) <= MOST_RISK.chosen
}
