import { addModifier, type Modifier, totalOf } from '../dice/modifiers'
import { rideOf } from '../encounter/chase'
import { type Stunt, USUAL_DC } from '../encounter/scenario'
import type { ScenarioRules, StuntCheck } from '../encounter/system'
import { feet } from '../text/words'
import type { Event } from './events'
import { withDeathSaves } from './perform'
import { loseControl } from './rules/control'
import { checkModifiers, dieNeeded, formatNeeds, leapModifiers, marginOf, workingOf } from './rules/drive-check'
import { leadOf } from './rules/ending'
import { beginRound, gainGround } from './rules/position'
import { roundRules } from './rules/round'
import { topSpeed } from './rules/speed'
import { canMove } from './rules/vehicle'
import type { Character, Chase } from './schema'

export const scenario: ScenarioRules<Chase, Event> = {
  ...roundRules,
  checkFor,
  gainGround(context, car, distance): void {
    gainGround(context.chase, car, distance)
    context.tell({ type: 'ground', vehicle: car.id, feet: distance })
  },
  groundInWords: (distance) => `${distance > 0 ? 'gains' : 'loses'} ${feet(Math.abs(distance))}`,
  loseControl(context, car, miss): void {
    if (car.speed > 0) loseControl(context, car, -miss, 'free')
  },
  resolve: withDeathSaves,
  distances: {
    positionOf: ({ position }) => position,
    leadOf,
    placeOf: ({ place }) => place,
    // R1: a newcomer's position is one at the start of the round, and it has its whole move.
    putBeside(chase, newcomer, other, gap): void {
      Object.assign(newcomer, { position: other.start, fork: other.startFork, heading: other.heading })
      gainGround(chase, newcomer, gap)
      beginRound(newcomer)
      if (canMove(newcomer)) newcomer.speed ||= Math.min(topSpeed(newcomer), other.speed)
    },
    propsOf: ({ obstacles }) => obstacles,
  },
}

/** A Drive check for a driver's driving, a Death save for grit, and for anything else a check of Dex alone, as in a leap. */
function checkFor(chase: Chase, person: Character, { skill, modifier, dc }: Stunt): StuntCheck {
  const { rulings } = chase
  const situation: Modifier[] = []
  addModifier(situation, 'situation', modifier + USUAL_DC - (dc ?? USUAL_DC))
  if (skill === 'grit') {
    const needs = person.deathSave - totalOf(situation)
    const words = formatNeeds('roll-high', needs)
    return { topic: 'Death save', modifiers: situation, needs: words, margin: (die) => die - needs }
  }
  const car = rideOf(chase, person.id)
  const drives = skill === 'driving' && car?.driver === person.id
  const modifiers = drives ? checkModifiers(chase, car, person, car.speed, situation) : leapModifiers(person, situation)
  const needs = dieNeeded(rulings, person.dex, totalOf(modifiers))
  return {
    topic: drives ? 'Drive check' : 'Dex check',
    modifiers,
    needs: formatNeeds(rulings.driveCheck, needs),
    working: workingOf(rulings, person.dex, totalOf(modifiers)),
    margin: (die) => marginOf(rulings, needs, die),
  }
}
