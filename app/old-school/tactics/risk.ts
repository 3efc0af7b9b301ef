import { totalOf } from '../../dice/modifiers'
import { armorFraction, obstacleMultiplier } from '../rules/armor'
import { isStoppedByObstacle, obstacleDice } from '../rules/collision'
import { SKID_RECOVERY, SPIN_RECOVERY } from '../rules/control'
import { BLOWN_TIRE_MODIFIER, checkModifiers, dieNeeded, marginOf } from '../rules/drive-check'
import { demandOf } from '../rules/hazards'
import { ROLL_ABOVE_MPH, ROLL_MISS, SPIN_MISS } from '../rules/mishap'
import { RESTRAINT_LEAVES } from '../rules/occupants'
import { surfaceUnder } from '../rules/position'
import { ROLL_EXTRA_DICE, speedDice, speedModifier } from '../rules/speed'
import type { Car, Chase, Obstacle, Person } from '../schema'

export const MEAN_D6 = 3.5
/** What a first blown tire is worth, as a share of the whole vehicle. It calls for a check in every round to come. */
export const FLAT_TIRE_HARM = 0.3

/** Even a skid that ends well leaves the vehicle at the mercy of whatever it slides into. */
const MISHAP_HARM = 0.04

/** What may come of a check, as a driver would judge it. */
export interface Risk {
  /** The chance that the move ends there. */
  stops: number
  /** What it costs on average, where 1 is being out of the chase. */
  harm: number
}

const NO_RISK: Risk = { stops: 0, harm: 0 }

/** The chance of missing by `miss` or more, for a check whose worst face has this margin. */
export function chanceToMiss(worstMargin: number, miss: number = 1): number {
  return Math.min(1, Math.max(0, (1 - miss - worstMargin) / 20))
}

export function worstMarginOf({ rulings }: Chase, dex: number, modifier: number): number {
  const needs = dieNeeded(rulings, dex, modifier)
  return Math.min(marginOf(rulings, needs, 1), marginOf(rulings, needs, 20))
}

/** A scratch counts for little, and a loss near all that is left for nearly everything. */
export function harmOf(damage: number, hp: number): number {
  const share = damage / hp
  return Math.min(1, share * (0.4 + 0.6 * share))
}

/** A driver's quick judgement of the checks ahead. It works from averages, where the odds follow every die. */
export class Judgement {
  private readonly standingMargin: number
  /** The damage to the vehicle that would disable it, or knock out its driver. */
  private readonly toughness: number

  constructor(
    protected readonly chase: Chase,
    protected readonly car: Car,
    driver: Person,
  ) {
    this.standingMargin =
      worstMarginOf(chase, driver.dex, totalOf(checkModifiers(chase, car, driver, 0))) - surfaceUnder(chase, car).road
    const felt = (car.seatBelts ? RESTRAINT_LEAVES : 1) * (car.airbags ? RESTRAINT_LEAVES : 1) * 0.4
    this.toughness = Math.min(car.hp, driver.hp / felt)
  }

  worstMargin(speed: number, road: number): number {
    return this.standingMargin + speedModifier(this.car, speed) + road
  }

  harmOf(damage: number): number {
    return harmOf(damage, this.toughness)
  }

  ofObstacle(obstacle: Obstacle, speed: number, road: number): Risk {
    const { car } = this
    const { rulings } = this.chase
    const demand = demandOf(obstacle, car, speed)
    if (demand === 'nothing' || obstacle.speed >= speed) return NO_RISK
    if (demand === 'crash') return { stops: 1, harm: Number.POSITIVE_INFINITY }
    const plain = this.worstMargin(speed, road)
    const margin = plain + totalOf(demand)
    const miss = chanceToMiss(margin)
    if (obstacle.kind === 'spikes') {
      const wreck = this.ofWreck(speed, road + BLOWN_TIRE_MODIFIER)
      return { stops: miss * wreck.stops, harm: miss * (FLAT_TIRE_HARM + wreck.harm) }
    }
    const collides = obstacle.kind === 'solid' && !obstacle.pedestrians
    const times = obstacleMultiplier(rulings, obstacle.armor) * armorFraction(rulings, car.armor, obstacle.armor)
    const dent = collides ? miss * this.harmOf(MEAN_D6 * obstacleDice(rulings, obstacle, speed) * times) : 0
    const rolls = chanceToMiss(margin, ROLL_MISS)
    if (collides && isStoppedByObstacle(car, obstacle))
      return { stops: miss, harm: dent + rolls * this.rollHarm(speed) }
    const spinsOrWorse = chanceToMiss(margin, SPIN_MISS)
    const skids = miss - spinsOrWorse
    const mayRollLater =
      skids * chanceToMiss(plain + SKID_RECOVERY.value, ROLL_MISS) +
      (spinsOrWorse - rolls) * chanceToMiss(plain + SPIN_RECOVERY.value, ROLL_MISS)
    return {
      stops: spinsOrWorse + skids * chanceToMiss(plain + SKID_RECOVERY.value),
      harm: dent + miss * MISHAP_HARM + (rolls + (mayRollLater * rulings.rolloverChance) / 100) * this.rollHarm(speed),
    }
  }

  /** O4: a check or wreck. */
  ofWreck(speed: number, road: number): Risk {
    if (speed === 0) return NO_RISK
    const margin = this.worstMargin(speed, road)
    const stops = chanceToMiss(margin)
    const crash = this.harmOf(MEAN_D6 * speedDice(this.chase.rulings, speed))
    return { stops, harm: stops * crash + chanceToMiss(margin, ROLL_MISS) * Math.max(0, this.rollHarm(speed) - crash) }
  }

  /** Half of all rolls end upside down. */
  rollHarm(speed: number): number {
    if (speed <= ROLL_ABOVE_MPH) return 0
    return (1 + this.harmOf(MEAN_D6 * (speedDice(this.chase.rulings, speed) + ROLL_EXTRA_DICE))) / 2
  }
}
