import type { RuleContext } from '../events'
import type { Car } from '../schema'
import { topSpeed } from './speed'
import { checkOrWreck } from './wreck'

export const PUSHED_MOVES_PER_ROLL = 5
export const MOTOR_FAILS_UP_TO = 2

/** O2: every fifth completed pushed move risks the motor. `speed` is the one at which the move was pushed. */
export function strainMotor(context: RuleContext, car: Car, speed: number): void {
  car.pushedThisRound = true
  car.pushedMoves = (car.pushedMoves + 1) % PUSHED_MOVES_PER_ROLL
  if (car.pushedMoves > 0) return
  const die = context.dice.roll({
    for: 'motor',
    by: car.id,
    count: 1,
    sides: 6,
    reading: (face) => face <= MOTOR_FAILS_UP_TO,
    question: () => ({
      title: `Roll a d6 for ${car.name}’s motor`,
      topic: 'Pushing',
      rule: 'O2',
      needs: `${MOTOR_FAILS_UP_TO + 1}+`,
      stakes: 'Miss: the motor is damaged, and the driver checks or wrecks.',
    }),
  })
  const fails = die <= MOTOR_FAILS_UP_TO
  context.tell({ type: 'motor', vehicle: car.id, die, fails })
  if (fails) context.nest(() => damageMotor(context, car, speed))
}

function damageMotor(context: RuleContext, car: Car, speed: number): void {
  checkOrWreck(context, car, 'motor', 'free', speed)
  const before = car.motorDamaged
  car.motorDamaged = true
  car.speed = Math.min(car.speed, topSpeed(car))
  context.tell({ type: 'motorDamaged', vehicle: car.id, before, topSpeed: topSpeed(car) })
}
