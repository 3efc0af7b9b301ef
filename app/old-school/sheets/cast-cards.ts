import { totalOf } from '../../dice/modifiers'
import { isDead } from '../../encounter/cast'
import { ableDriver } from '../../encounter/chase'
import { pencilLines } from '../../sheets/boxes'
import { cardBody, figures, numberRows } from '../../sheets/card-parts'
import { personCardEnd, personCardHp, someOf, whyNoDriver } from '../../sheets/crew'
import { type Block, columns, share, stack } from '../../sheets/layout/blocks'
import { PENS } from '../../sheets/layout/ink'
import { type Column, ruledRows } from '../../sheets/layout/ruled-rows'
import { joined, label, rich, type Text } from '../../sheets/layout/text'
import { armsOf } from '../../sheets/weapons'
import { capitalised, figure, signed, term } from '../../text/words'
import { COVER_BONUS, occupantDefence, vehicleDefence } from '../rules/attack'
import { dexBonus, dieNeeded, formatNeeds } from '../rules/drive-check'
import { DROPPED_WORDS } from '../rules/drop'
import { speedBands, topSpeed } from '../rules/speed'
import { TIRE_HP, tireCountOf } from '../rules/tires'
import { halfHp } from '../rules/vehicle'
import type { Rulings } from '../rulings'
import type { Person, Weapon } from '../schema'
import { deathSave, toHit } from './crew'
import { driverTerms, type Entry, wearOf } from './entry'
import { hpBoxes, hpGrid } from './hit-points'
import { driveRows } from './ladder'
import { COVER_NAMES } from './phrases'
import { hpNow } from './record-sheet'
import { tireBoxes } from './tires'

export function weaponTerms(weapon: Weapon, user: Person | undefined): string {
  if (weapon.drops) return `drops ${DROPPED_WORDS[weapon.drops]}`
  const rating = weapon.rating === 'none' ? '' : `, rated ${weapon.rating}`
  return `${toHit(weapon, user)}, ${weapon.damage}${rating}${weapon.armorPiercing ? ', piercing' : ''}${weapon.burns ? `, burns ${weapon.burns}` : ''}`
}

export function vehicleCard(entry: Entry): Block {
  const { vehicle, people } = entry
  const ac = totalOf(vehicleDefence(entry, vehicle, false))
  const driver = ableDriver(entry, vehicle)
  const half = halfHp(vehicle)
  const { each } = hpBoxes(vehicle.maxHp)
  const tires =
    tireCountOf(vehicle) > 0 && stack([label(`Tires, ${TIRE_HP[vehicle.tires]} hp each`), tireBoxes(vehicle)])
  const grid = stack([hpGrid(entry, 50, false), each > 1 && label(`${figure(each)} hp a box`)])
  const bands = speedBands(vehicle).map(({ to }): Column => ({ title: figure(to), align: 'center' }))
  const title = (battered: boolean): string => (battered ? `1–${figure(half)} hp` : `${figure(half + 1)}+ hp`)
  const fittings = [
    `${COVER_NAMES[vehicle.cover]} (${signed(COVER_BONUS[vehicle.cover])} cover)`,
    vehicle.seatBelts ? 'belts' : 'no belts',
    vehicle.airbags ? 'airbags' : 'no airbags',
    ...wearOf(vehicle),
  ]
  const arms = armsOf<Weapon, Person>(vehicle, people).map(
    ({ weapon, user }) => rich`<b>${weapon.name}:</b> ${weaponTerms(weapon, user)}.`,
  )
  return cardBody(
    figures([
      { name: 'top mph', value: figure(topSpeed(vehicle)) },
      { name: ac === vehicle.ac ? 'AC' : `AC, ${figure(vehicle.ac)}${term(ac - vehicle.ac)}`, value: figure(ac) },
      { name: 'armor', value: capitalised(vehicle.armor) },
    ]),
    columns([grid, stack([[hpNow(entry, vehicle.maxHp > 999 ? 9 : 14), ' hp'], tires])], {
      widths: [share(), 56],
      between: 6,
    }),
    ruledRows([{ title: 'Up to, mph', width: 42 }, ...bands], driveRows(entry, title, 10.5), {
      padding: 1.4,
      underTitles: PENS.thin,
    }),
    stack([
      driver
        ? rich`<b>${driver.name}</b> drives: ${driverTerms(driver)}.`
        : `${whyNoDriver(entry)}: those are the modifiers.`,
      ...someOf(arms, 2, 'weapon'),
      `${fittings.join(', ')}.`,
      pencilLines(0),
    ]),
  )
}

export function personCard(person: Person, ride: Entry | undefined, rulings: Rulings): Block {
  const needs = formatNeeds(rulings.driveCheck, dieNeeded(rulings, person.dex, person.driveBonus))
  const rows: ([Text, string] | undefined)[] = [
    ['Attack bonus', signed(person.attackBonus)],
    ['Initiative', rulings.initiative === 'group' ? 'side' : signed(dexBonus(person.dex))],
    [
      joined(['Drive d20', person.driveBonus !== 0 && label(`class ${signed(person.driveBonus)} counted`)], ', '),
      needs,
    ],
    ride && ['AC aboard, with cover', figure(totalOf(occupantDefence(ride, ride.vehicle, person, false, false)))],
  ]
  return cardBody(
    figures([
      { name: 'Dex', value: figure(person.dex) },
      { name: 'AC', value: figure(person.ac) },
      { name: 'Death save', value: deathSave(person) },
    ]),
    personCardHp(person),
    !isDead(person) && numberRows('', rows),
    personCardEnd(person, (weapon: Weapon) => weaponTerms(weapon, isDead(person) ? undefined : person)),
  )
}
