import { listed } from '../text/words'
import type { Character } from './cast'
import { isAble } from './cast'
import { type Chase, isVehicle, personOf, rideOf, subjectOf } from './chase'
import type { RuleContext } from './context'
import { rollDamage } from './damage'
import { formatEffect } from './effects'
import { afflict } from './round'
import type { ScenarioCommandTo, Stakes, Stunt } from './scenario'
import type { System } from './system'

const WHOM: Record<Stakes['on'], string> = { vehicle: 'the vehicle', person: 'the one who tries', target: 'the target' }

export function whyNotStunt(chase: Chase, stunt: ScenarioCommandTo<'stunt'>): string | null {
  const person = personOf(chase, stunt.person)
  if (stunt.target !== undefined) subjectOf(chase, stunt.target)
  else if (stunt.success.on === 'target' || stunt.failure.on === 'target') return `${stunt.name} needs a target.`
  return isAble(person) ? null : `${person.name} is ${person.condition}, and cannot try a stunt.`
}

export function performStunt(system: System, context: RuleContext, stunt: ScenarioCommandTo<'stunt'>): void {
  const person = personOf(context.chase, stunt.person)
  person.acted = true
  tryStunt(system, context, person, stunt, stunt.target)
}

/** Rolls the check, and brings about what rides on it. Stakes on a target are void without one. */
export function tryStunt(system: System, context: RuleContext, person: Character, stunt: Stunt, target?: string): void {
  const { chase } = context
  const { scenario } = system
  const { margin, ...check } = scenario.checkFor(chase, person, stunt)
  const ride = rideOf(chase, person.id)
  const subjects = {
    person,
    vehicle: ride ?? person,
    target: target === undefined ? undefined : subjectOf(chase, target),
  }
  // A driver who fails at driving loses control by the amount missed. Any other loss counts as a miss by 1.
  const missBy = (die: number): number =>
    stunt.skill === 'driving' && stunt.failure.loseControl && stunt.failure.on !== 'target'
      ? Math.max(1, -margin(die))
      : 1
  const die = context.dice.roll({
    for: 'stunt',
    by: person.id,
    count: 1,
    sides: 20,
    reading: (face) => (margin(face) >= 0 ? 0 : missBy(face)),
    question: () => ({
      ...check,
      title: `${person.name}, roll a d20: ${stunt.name}`,
      rule: 'R11',
      stakes: stakesInWords(system, chase, person, stunt, target),
    }),
  })
  const passed = margin(die) >= 0
  const { topic, needs, modifiers } = check
  context.tell({ type: 'stunt', person: person.id, topic, die, needs, modifiers, passed })
  const { on, effect, ground, damage, loseControl } = passed ? stunt.success : stunt.failure
  const subject = subjects[on]
  if (!subject) return
  const vehicle = isVehicle(subject) ? subject : rideOf(chase, subject.id)
  const bringAbout = (): void => {
    if (effect) afflict(context, subject, effect)
    if (vehicle && ground !== 0 && !scenario.isOut(chase, vehicle)) scenario.gainGround(context, vehicle, ground)
    if (damage !== null && scenario.canSuffer(subject)) {
      const { total } = rollDamage(context, { name: stunt.name, damage }, subject.id, 'R11')
      context.tell({ type: 'suffered', subject: subject.id, name: stunt.name, dice: damage, total })
      context.nest(() => scenario.suffer(context, subject, total, stunt.name))
    }
    if (vehicle && loseControl) scenario.loseControl(context, vehicle, missBy(die))
  }
  scenario.resolve(context, () => context.nest(bringAbout))
}

/** "Pass: Magpie gains 100 ft. Fail: Magpie loses control." Without a chase's person, it names nobody. */
export function stakesInWords(
  { scenario }: System,
  chase: Chase,
  person: Character | undefined,
  { success, failure }: Stunt,
  target?: string,
): string {
  const own = person && (rideOf(chase, person.id) ?? person)
  const subjects = { person, vehicle: own, target: target === undefined ? undefined : subjectOf(chase, target) }
  const inWords = (label: string, { on, ground, damage, effect, loseControl }: Stakes): string | false => {
    const subject = subjects[on]
    const isHurt =
      damage !== null && (subject ? scenario.canSuffer(subject) : on !== 'vehicle' || scenario.distances !== null)
    const parts = [
      ground !== 0 && scenario.groundInWords(ground),
      isHurt && `takes ${damage}`,
      effect && `gets “${formatEffect(effect)}”`,
      loseControl && 'loses control',
    ].flatMap((part) => part || [])
    return parts.length > 0 && `${label}: ${subject?.name ?? WHOM[on]} ${listed(parts)}.`
  }
  return [inWords('Pass', success), inWords('Fail', failure)].filter(Boolean).join(' ')
}
