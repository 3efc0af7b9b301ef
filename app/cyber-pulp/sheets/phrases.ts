import { figure } from '../../text/words'
import { CRASH_SAVE_DC, HELMET_SAVE_DC, RIDER_SAVE_DC } from '../rules/crash'
import { DETECTION_DC } from '../rules/evade'
import { CRASHING_DIE, HIT_DC, type HitResult, hitResultOf } from '../rules/hit'
import { CALLED_SHOT_DC } from '../rules/shot'
import { isMount, type Kind } from '../rules/vehicle'
import type { Rulings } from '../rulings'
import type { WeaponClass } from '../schema'

// Wording that sheets and cards share.

export const LAND_SAVE = `Each makes a DC ${CRASH_SAVE_DC} Fort save: unconscious for a turn, or dead.`
export const FALL = 'No save. Spend XP and be unconscious for a turn, or die.'
export const THROWN = `DC ${RIDER_SAVE_DC} Fort save (${HELMET_SAVE_DC} in a helmet). Pass: stunned for a turn. Fail: dead.`

export function xpPrice({ xpToSurvive }: Rulings): string {
  return `Spend ${figure(xpToSurvive)} XP`
}

export function calledShot({ calledShot: method }: Rulings): string {
  return `${method === 'natural' ? 'natural' : 'total'} ${CALLED_SHOT_DC}`
}

/** What a hit by this class of weapon does to a moving vehicle of this kind. */
export function hitInWords(rulings: Rulings, kind: Kind, by: WeaponClass): string {
  const words: Record<HitResult, string> = {
    nothing: 'Nothing.',
    check: `DC ${HIT_DC} Driver check or crash.`,
    ruin: 'Ruined.',
    crash: isMount({ kind }) ? 'Ruined; riders are thrown.' : 'Crash.',
  }
  const [low, high] = [hitResultOf(rulings, kind, true, by, 1), hitResultOf(rulings, kind, true, by, CRASHING_DIE)]
  return low === high ? words[low] : `${words[low]} Natural ${CRASHING_DIE}+: ${words[high].toLowerCase()}`
}

export function rulingsInBrief(rulings: Rulings): string {
  const { xpToSurvive, significantGap } = rulings
  return `Rulings: called shots on a ${calledShot(rulings)}, ${figure(xpToSurvive)} XP to survive, faster by ${figure(significantGap)}%.`
}

/** "the pursuers get one DC 12 Detection check" */
export function search({ detection }: Rulings): string {
  return `${detection === 'one' ? 'the pursuers get one' : 'each pursuer gets a'} DC ${DETECTION_DC} Detection check`
}
