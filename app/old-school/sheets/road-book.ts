import { totalOf } from '../../dice/modifiers'
import { isAble, isDead } from '../../encounter/cast'
import { vehicleOf } from '../../encounter/chase'
import { formatEffect } from '../../encounter/effects'
import { SMALL_BOX, tally } from '../../sheets/boxes'
import { type CastColumns, castEntriesOf, castRows } from '../../sheets/cast-rows'
import { chartBlock } from '../../sheets/chart'
import type { RoadBook } from '../../sheets/content'
import { SECTION_GAP } from '../../sheets/headings'
import { gap, stack } from '../../sheets/layout/blocks'
import { joined, label, rich } from '../../sheets/layout/text'
import { weaponsUsedBy } from '../../sheets/weapons'
import { capitalised, dotted, feet, figure, signed, spelledOut } from '../../text/words'
import { courseOf, placesOn } from '../route/course'
import { signShapes } from '../route/shapes'
import { occupantDefence, vehicleDefence } from '../rules/attack'
import { SKID_RECOVERY, SPIN_RECOVERY } from '../rules/control'
import { BATTERED_MODIFIER } from '../rules/drive-check'
import { DROPPED_NAMES } from '../rules/drop'
import { FEET_PER_MPH, MPH_PER_DIE, ROLL_EXTRA_DICE, topSpeed } from '../rules/speed'
import { halfHp } from '../rules/vehicle'
import type { Chase } from '../schema'
import { weaponTerms } from './cast-cards'
import { wearOf } from './entry'
import { needsTable, surfaceInWords } from './needs-table'
import { FAST, MISSES } from './phrases'
import { routeChart } from './route-chart'

export function roadBook(chase: Chase): RoadBook {
  const { finish } = chase.ending
  const places = placesOn(chase)
  const course = courseOf(chase)
  // The table shows only the road near the vehicles when there is no finish, but paper must hold all of it.
  const whole = {
    ...course,
    from: Math.min(course.from, ...places),
    to: Math.max(course.to, ...places),
    travelled: null,
  }
  const signs = whole.signs.map((sign) => ({ ...sign, state: 'ahead' as const }))
  const route = places.length > 0 && chartBlock(routeChart({ ...whole, signs }, { names: 'none', ruler: true }))
  const weapons = castEntriesOf(chase).flatMap(({ vehicle, people }) =>
    [vehicle, ...people].flatMap((one) => one.weapons),
  )
  return {
    vitals: [
      ...(finish === null ? [] : [{ name: 'Finish', value: feet(finish) }]),
      { name: 'Ground', value: capitalised(surfaceInWords(chase) || spelledOut(chase.terrain)) },
    ],
    body: stack([route, route && gap(4), needsTable(chase), gap(SECTION_GAP), castRows(chase, CAST)]),
    rounds: 'where each ends the round, in feet',
    start: (id) => figure(vehicleOf(chase, id).position),
    reminder: rich`<b>Lose control,</b> missed by <b>${MISSES.skid}, skid:</b> slide half the speed in feet, then check at ${signed(SKID_RECOVERY.value)} or stop. <b>${MISSES.spin}, spin:</b> the move ends; check at ${signed(SPIN_RECOVERY.value)} or slide and stop. <b>${MISSES.roll}, roll</b> (${FAST}; else spin): travel speed × 1d6 feet, and take speed dice + ${ROLL_EXTRA_DICE}d6. <b>Speed dice</b> are 1d6 per ${MPH_PER_DIE} mph. <b>A move</b> is ${FEET_PER_MPH} feet per mph.`,
    tokens: [...new Set(weapons.flatMap(({ drops }) => drops ?? []))].flatMap((kind) => {
      const token = { name: DROPPED_NAMES[kind], shapes: signShapes(kind) }
      return [token, token]
    }),
  }
}

const CAST: CastColumns<Chase> = {
  hint: `Strike the top row first: when it is gone, checks are at ${signed(BATTERED_MODIFIER)}. Circles are the crew, whose AC counts cover.`,
  wordsWidth: 236,
  vehicle(member) {
    const car = member.vehicle
    return label(
      dotted(
        `${figure(topSpeed(car))} mph`,
        `AC ${figure(totalOf(vehicleDefence(member, car, false)))}`,
        car.armor !== 'none' && `${car.armor} armor`,
        car.flying && 'flying',
        car.secret && 'secret',
        ...wearOf(car),
        ...car.effects.map(formatEffect),
      ),
    )
  },
  person(person, member) {
    if (isDead(person)) return ''
    const defence =
      member &&
      (person.outside
        ? vehicleDefence(member, { ...member.vehicle, ac: person.ac }, false)
        : occupantDefence(member, member.vehicle, person, false, false))
    const figures = dotted(
      person.outside && 'outside',
      `Dex ${figure(person.dex)}`,
      `AC ${figure(defence ? totalOf(defence) : person.ac)}`,
      `save ${person.deathSave}+`,
      ...person.effects.map(formatEffect),
    )
    const arms = (isAble(person) ? weaponsUsedBy(person, member?.vehicle) : []).map(
      (weapon) =>
        `${weapon.name} ${weaponTerms(weapon, person)}${weapon.range === null ? '' : `, ${figure(weapon.range)}\u00a0ft`}`,
    )
    return joined([label(figures), ...arms], '. ')
  },
  track({ vehicle: { hp, maxHp } }) {
    const half = halfHp({ maxHp })
    const rows = [
      tally(maxHp - half, maxHp - hp, 1, SMALL_BOX),
      half > 0 && tally(half, Math.max(0, half - hp), 1, SMALL_BOX),
    ]
    return { block: stack(rows), width: (maxHp - half) * SMALL_BOX }
  },
}
