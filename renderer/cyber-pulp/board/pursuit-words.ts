import { CONDITIONS } from '../../../app/cyber-pulp/rules/condition'
import { outcomeOf } from '../../../app/cyber-pulp/rules/ending'
import { isSought } from '../../../app/cyber-pulp/rules/evade'
import { vehicleAc } from '../../../app/cyber-pulp/rules/skill'
import type { Chase, Ride, Status } from '../../../app/cyber-pulp/schema'
import { findById, occupantsOf } from '../../../app/encounter/chase'
import { OUTCOME_WORDS } from '../../../app/encounter/ending'
import { capitalised, figure, listed } from '../../../app/text/words'

export const STATUS_TONES: Record<Status, string> = {
  moving: 'muted',
  stopped: 'tone-spin',
  hidden: 'tone-route',
  escaped: 'tone-hold',
  crashed: 'tone-harm',
}

/** "1 dead, 2 stunned", and nothing for a crew that is all able. */
export function casualtiesOf(chase: Chase, ride: Ride): string {
  const occupants = occupantsOf(chase, ride)
  return CONDITIONS.toReversed()
    .flatMap((condition) => {
      const { length } = occupants.filter((person) => person.condition === condition)
      return condition === 'ok' || length === 0 ? [] : `${length} ${condition}`
    })
    .join(', ')
}

export function stateOf(chase: Chase, ride: Ride): string {
  return ride.status === 'moving'
    ? `AC ${figure(vehicleAc(chase, ride))} · ${figure(ride.maxSpeed)} mph`
    : capitalised(ride.status)
}

export function initiativeOf(chase: Chase, ride: Ride): number | null {
  return findById(chase.order, ride.id)?.initiative ?? null
}

/** How the chase stands, when that is more than "it goes on". */
export function newsOf(chase: Chase): { text: string; over: boolean } | null {
  const quarry = chase.vehicles.filter(({ side }) => side === 'quarry')
  const named = (rides: Ride[], one: string, many: string): string[] =>
    rides.length === 0 ? [] : [`${listed(rides.map(({ name }) => name))} ${rides.length > 1 ? many : one}`]
  const having = (status: Status): Ride[] => quarry.filter((ride) => ride.status === status)

  const outcome = outcomeOf(chase)
  if (outcome) return { text: `${OUTCOME_WORDS[outcome].label}.`, over: true }
  const sought = quarry.filter((ride) => isSought(chase, ride))
  const [text] = [
    ...named(sought, 'escapes unless found this round.', 'escape unless found this round.'),
    ...named(having('hidden'), 'is hidden until next round’s search.', 'are hidden until next round’s search.'),
  ]
  return text ? { text, over: false } : null
}

export const PHASES = ['Initiative', 'Evade or block', 'Gunfire'] as const

export function phaseOf({ order, gunfire }: Chase): (typeof PHASES)[number] {
  return gunfire ? 'Gunfire' : order.length === 0 ? 'Initiative' : 'Evade or block'
}

/** The picture's text equivalent for one vehicle. The player window is not told what makes its AC. */
export function rideInWords(chase: Chase, ride: Ride, television?: boolean): string {
  const initiative = initiativeOf(chase, ride)
  const parts = [
    ride.side,
    ride.status,
    `top speed ${figure(ride.maxSpeed)} mph`,
    !television && `AC ${figure(vehicleAc(chase, ride))}`,
    initiative !== null && `initiative ${figure(initiative)}`,
    casualtiesOf(chase, ride),
    ride.secret && 'secret',
  ]
  return `${ride.name}: ${parts.filter(Boolean).join(', ')}.`
}
