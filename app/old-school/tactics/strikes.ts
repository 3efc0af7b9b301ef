import type { Holster } from '../../encounter/cast'
import { isAble } from '../../encounter/cast'
import { ableDriver, occupantsOf } from '../../encounter/chase'
import { meanDamage } from '../../encounter/damage'
import { firerOf, shotsLeft } from '../../encounter/weapons'
import { isRival, ramAt } from '../actions'
import type { Command, CommandTo } from '../commands'
import { armorFraction, MULTIPLIERS } from '../rules/armor'
import { dieToHitWith } from '../rules/attack'
import { impactDice } from '../rules/collision'
import { ALONGSIDE_FEET, areOpposed, gapAhead, gapTo, isInReach, shareRoad, surfaceUnder } from '../rules/position'
import { RAM_BONUS } from '../rules/ram'
import { feetPerRound } from '../rules/speed'
import { soundTires, TIRE_HP } from '../rules/tires'
import type { Car, Character, Chase, Weapon } from '../schema'
import { chanceToMiss, FLAT_TIRE_HARM, harmOf, Judgement, MEAN_D6 } from './risk'

/** What making a driver check for control is worth, as a share of the vehicle. */
const UPSET_HARM = 0.12
/** What a driver is worth when a passenger can take the wheel, and what anyone else aboard is. */
const CREW_HARM = 0.4

/** An action against the other side, with the harm that it does on average: 1 puts a vehicle out. */
export interface Strike {
  command: Command
  worth: number
  reason: 'tire' | 'crew' | 'body' | 'ram' | 'drop'
}

export function better(one: Strike | null, other: Strike | null): Strike | null {
  return one && (!other || one.worth >= other.worth) ? one : other
}

/** The best use of the loaded weapons that are this person's to fire. In a race, hand weapons stay put away. */
export function bestUse(
  car: Car,
  person: Character,
  mountsOnly: boolean,
  use: (weapon: Weapon, from: Holster) => Strike | null,
): Strike | null {
  let best: Strike | null = null
  // Someone who has boarded does not man the other side's weapons.
  const owners = person.side !== car.side ? [person] : mountsOnly ? [car] : [car, person]
  for (const owner of owners) {
    for (let slot = 0; slot < owner.weapons.length; slot++) {
      const weapon = owner.weapons[slot]
      if (!weapon || shotsLeft(weapon) === 0 || (owner === car && firerOf(weapon, car) !== person.id)) continue
      best = better(best, use(weapon, { owner: owner.id, slot }))
    }
  }
  return best
}

/** One person's attacks with one weapon. */
export class Marksman {
  private readonly damage: number

  constructor(
    private readonly chase: Chase,
    private readonly person: Character,
    private readonly weapon: Weapon,
    private readonly from: Holster,
  ) {
    this.damage = meanDamage(weapon.damage)
  }

  /** An order says where to aim. If that cannot be hit or harmed, the shot goes wherever it does most. */
  atVehicle(enemy: Car, tactic: string): Strike | null {
    const ordered = tactic === 'shoot-tires' ? this.atTire(enemy) : tactic === 'shoot-to-kill' && this.atCrew(enemy)
    return ordered || better(better(this.atTire(enemy), this.atBody(enemy)), this.atCrew(enemy))
  }

  atPerson(victim: Character, share: number): Strike | null {
    return this.attack(victim.id, undefined, 'crew', share * Math.min(1, this.damage / victim.hp))
  }

  private atTire(enemy: Car): Strike | null {
    if (this.weapon.blunt || enemy.flying || soundTires(enemy) === 0) return null
    const blows = Math.min(1, this.damage / (TIRE_HP[enemy.tires] - enemy.tireDamage + 1))
    return this.attack(enemy.id, 'tire', 'tire', (FLAT_TIRE_HARM * blows) / (1 + 2 * enemy.blownTires))
  }

  private atBody(enemy: Car): Strike | null {
    const through = this.damage * armorFraction(this.chase.rulings, enemy.armor, this.weapon.rating)
    return through < 1 ? null : this.attack(enemy.id, undefined, 'body', Math.min(1, through / enemy.hp))
  }

  private atCrew(enemy: Car): Strike | null {
    const { chase, person } = this
    const isFoe = (one: Character): boolean => isAble(one) && isRival(chase, person, one)
    const driver = ableDriver(chase, enemy)
    const victim = driver && isFoe(driver) ? driver : occupantsOf(chase, enemy).find(isFoe)
    return victim ? this.atPerson(victim, enemy.passengers.length > 0 ? CREW_HARM : 1) : null
  }

  private attack(target: string, aim: 'tire' | undefined, reason: Strike['reason'], harm: number): Strike | null {
    if (harm <= 0) return null
    const { weapon, from } = this
    const command: CommandTo<'attack'> = { do: 'attack', attacker: this.person.id, weapon, from, target, aim }
    return { command, worth: (harm * (21 - dieToHitWith(this.chase, command))) / 20, reason }
  }
}

export function shotAt(chase: Chase, car: Car, person: Character, enemy: Car, tactic: string): Strike | null {
  if (!shareRoad(car, enemy)) return null
  const distance = Math.abs(gapTo(car, enemy))
  return bestUse(car, person, chase.ending.race && tactic === 'usual', (weapon, from) => {
    if (weapon.drops) return dropFor(car, person, enemy, weapon.drops, from)
    if (distance > (weapon.range ?? distance)) return null
    return new Marksman(chase, person, weapon, from).atVehicle(enemy, tactic)
  })
}

/** Worth it while the enemy is behind, on the ground, and near enough to reach it soon. */
function dropFor(
  car: Car,
  person: Character,
  enemy: Car,
  kind: CommandTo<'drop'>['kind'],
  from: Holster,
): Strike | null {
  const behind = -gapAhead(car, enemy)
  if (car.speed === 0 || car.flying || enemy.flying || car.dropping.length > 0 || areOpposed(car, enemy)) return null
  if (behind <= 0 || behind > 2 * feetPerRound(enemy.speed)) return null
  return { command: { do: 'drop', vehicle: car.id, kind, person: person.id, from }, worth: 0.2, reason: 'drop' }
}

/** The worth is less than 0 if the rammer has the worst of it. */
export function ramOf(chase: Chase, car: Car, driver: Character, enemy: Car): Strike | null {
  const { rulings } = chase
  // A ram draws the two level, which is just what a vehicle that is running for it does not want.
  const runs = car.side === 'quarry' || chase.ending.race
  if (runs && (car.speed === 0 || gapAhead(car, enemy) < -ALONGSIDE_FEET)) return null
  const command = ramAt(chase, car, enemy)
  const { impact = 'rear', speed = car.speed } = command
  if (speed === 0 || !isInReach(car, enemy, speed, impact)) return null
  const rolled = MEAN_D6 * impactDice(rulings, impact, speed, enemy.speed)
  const felt = armorFraction(rulings, enemy.armor, car.armor)
  if (felt === 0) return null
  const judgement = new Judgement(chase, car, driver)
  const dealt = harmOf(rolled * MULTIPLIERS[car.armor] * felt, enemy.hp) + UPSET_HARM
  const taken = judgement.harmOf(rolled * MULTIPLIERS[enemy.armor] * armorFraction(rulings, car.armor, enemy.armor))
  const hits = 1 - chanceToMiss(judgement.worstMargin(speed, surfaceUnder(chase, car).road) + RAM_BONUS.value)
  // One that runs has the whole chase to lose, and a pursuer only its own part in it.
  const caution = runs ? 4 : 1
  return { command, worth: hits * (dealt - caution * taken), reason: 'ram' }
}
