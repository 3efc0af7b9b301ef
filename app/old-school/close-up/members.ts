import type { Silhouette } from '../../encounter/cast'
import { isAble } from '../../encounter/cast'
import { ableDriver, findById, occupantsOf } from '../../encounter/chase'
import { playersVehicle, sideOf } from '../../encounter/sides'
import { count, figure, gapInWords, listed } from '../../text/words'
import { type Attention, shortNames, stemOf } from '../route/attention'
import { directionOf, gapTo, isAloft, shareRoad, spotAfterRound, wayOfMove } from '../rules/position'
import { canMove, isBattered, isDisabled } from '../rules/vehicle'
import type { Car, Character, Chase } from '../schema'

/** A vehicle as the close-up knows it. Gaps and gains are toward higher positions, from the players' vehicle. */
export interface Member {
  id: string
  name: string
  /** "W4" */
  short: string
  /** The name of its gang, or else its own without the number. */
  group: string
  silhouette: Silhouette
  isPlayers: boolean
  /** Acting or aimed at, and so always drawn in full. */
  singledOut: boolean
  gap: number
  /** By the round's end. */
  gain: number
  direction: number
  aloft: boolean
  wrecked: boolean
  /** The name of its road, if that is not the players'. */
  otherRoad: string | null
  /** What is most wrong with it: "battered". */
  trouble: string
  burning: boolean
  /** Whether its hit points are shown. */
  hasGauge: boolean
  /** Those on the roof, and boarders who have got inside. */
  riders: Pick<Character, 'id' | 'name' | 'player' | 'outside'>[]
}

/** What keeps a vehicle from driving on, if anything does. */
export function plightOf(chase: Chase, car: Car): string | null {
  if (isDisabled(car)) return 'disabled'
  if (car.overturned) return 'overturned'
  return ableDriver(chase, car) ? null : 'no driver'
}

function troubleOf(chase: Chase, car: Car): string {
  const troubles = [
    plightOf(chase, car),
    car.effects.at(-1)?.name.toLowerCase(),
    car.speed === 0 && car.facing !== 1 && 'spun',
    isBattered(car) && 'battered',
    car.blownTires > 0 && count(car.blownTires, 'flat'),
  ]
  return troubles.find(Boolean) || ''
}

export function membersOf(chase: Chase, { singledOut, move }: Attention, hiddenHp: readonly string[] = []): Member[] {
  const players = playersVehicle(chase)
  if (!players) return []
  const shorts = shortNames(chase.vehicles)
  const endOf = (car: Car): number =>
    (car === move?.car ? wayOfMove(chase, car, move.speed, move.take).end : spotAfterRound(chase, car)).position
  const playersEnd = endOf(players)
  return chase.vehicles.map((car) => ({
    id: car.id,
    name: car.name,
    short: shorts(car.name),
    group: findById(chase.gangs, car.gang)?.name ?? stemOf(car.name),
    silhouette: car.silhouette,
    isPlayers: car === players,
    singledOut: singledOut.includes(car.id),
    gap: gapTo(players, car),
    gain: Math.round(endOf(car) - playersEnd - gapTo(players, car)),
    direction: directionOf(car),
    aloft: isAloft(car),
    wrecked: !canMove(car),
    otherRoad:
      shareRoad(players, car) || isAloft(car) ? null : (findById(chase.forks, car.startFork)?.name ?? 'the main road'),
    trouble: troubleOf(chase, car),
    burning: car.effects.some(({ name }) => /burn|fire/i.test(name)),
    hasGauge: !hiddenHp.includes(car.id),
    riders: occupantsOf(chase, car).filter(
      (person) => person.outside || (isAble(person) && sideOf(chase, person) !== car.side),
    ),
  }))
}

export function whereRiding({ riders }: Member): string {
  return riders.every(({ outside }) => outside) ? 'on the roof' : 'aboard'
}

/** What a gain does to a gap. Level vehicles can only draw apart. */
export function changeInWords({ gap, gain }: Pick<Member, 'gap' | 'gain'>): string {
  if (gain === 0) return 'holding'
  if (gap * gain >= 0) return `opening ${figure(Math.abs(gain))}`
  const passes = Math.abs(gain) > Math.abs(gap)
  return passes ? `passing by ${figure(Math.abs(gap + gain))}` : `closing ${figure(Math.abs(gain))}`
}

/** The close-up for someone who cannot see it: a sentence a vehicle, from front to back. */
export function closeUpInWords(members: readonly Member[]): { id: string; text: string }[] {
  const players = members.find(({ isPlayers }) => isPlayers)
  return members
    .toSorted((one, other) => other.gap - one.gap)
    .map((member) => {
      const { id, name, gap, riders } = member
      const parts = [
        member.isPlayers ? 'the players’ vehicle' : gapInWords(gap * (players?.direction ?? 1)),
        !member.isPlayers && !member.wrecked && changeInWords(member),
        member.otherRoad && `on ${member.otherRoad}`,
        member.direction < 0 && 'heading back',
        member.aloft && 'flying',
        member.trouble,
        riders.length > 0 && `${listed(riders.map((person) => person.name))} ${whereRiding(member)}`,
      ]
      return { id, text: `${name}: ${parts.filter(Boolean).join(', ')}.` }
    })
}
