import type { OddsWords, Verdict, VerdictAbout } from '../encounter/odds-words'
import type { Command } from './commands'
import type { Event } from './events'
import { isDisabled } from './rules/vehicle'
import type { Car } from './schema'

const VERDICTS = {
  miss: { label: 'Miss', tone: 'skid' },
  hit: { label: 'Hit', tone: 'hold' },
  stays: { label: 'Stays', tone: 'skid' },
  aboard: { label: 'Aboard', tone: 'hold' },
  clings: { label: 'Holds on', tone: 'skid' },
  falls: { label: 'Falls', tone: 'harm' },
  hold: { label: 'Hold', tone: 'hold' },
  /** A miss that comes to nothing more, because an impact has stopped the vehicle. */
  stop: { label: 'Stop', tone: 'skid' },
  flat: { label: 'Blowout', tone: 'skid' },
  skid: { label: 'Skid', tone: 'skid' },
  spin: { label: 'Spin', tone: 'spin' },
  wreck: { label: 'Wreck', tone: 'spin' },
  roll: { label: 'Roll', tone: 'harm' },
} satisfies Record<string, Verdict>

export const oddsWords: OddsWords<Car, Command, Event> = {
  verdicts: Object.values(VERDICTS),
  verdictOf(event): VerdictAbout | undefined {
    switch (event.type) {
      case 'attack':
        return { about: null, verdict: event.hits ? VERDICTS.hit : VERDICTS.miss }
      case 'check':
        if (event.purpose === 'ram') return { about: null, verdict: event.margin >= 0 ? VERDICTS.hit : VERDICTS.miss }
        if (event.margin >= 0) return { about: event.vehicle, verdict: VERDICTS.hold }
        return { about: event.vehicle, verdict: event.purpose === 'spikes' ? VERDICTS.flat : VERDICTS.stop }
      case 'leap':
        return { about: null, verdict: event.purpose === 'board' ? VERDICTS.stays : VERDICTS.clings }
      case 'boarded':
        return { about: null, verdict: VERDICTS.aboard }
      case 'fell':
        return { about: null, verdict: VERDICTS.falls }
      case 'skid':
      case 'spin':
      case 'wreck':
      case 'roll':
        return { about: event.vehicle, verdict: VERDICTS[event.type] }
      default:
        return undefined
    }
  },
  moves: ['drive', 'endRound'],
  fates: [
    { label: 'disabled', befell: (car, before) => isDisabled(car) && !isDisabled(before) },
    { label: 'overturned', befell: (car, before) => car.overturned && !before.overturned },
    { label: 'tire blown', befell: (car, before) => car.blownTires > before.blownTires },
    { label: 'motor damaged', befell: (car, before) => car.motorDamaged && !before.motorDamaged },
  ],
}
