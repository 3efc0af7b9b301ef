import { isAble, isDead } from '../../encounter/cast'
import { ableDriver } from '../../encounter/chase'
import { pencilLines } from '../../sheets/boxes'
import { cardBody, figures, numberRows } from '../../sheets/card-parts'
import { NO_ROLL, personCardEnd, personCardHp, someOf, whyNoDriver } from '../../sheets/crew'
import { type Block, stack } from '../../sheets/layout/blocks'
import { rich } from '../../sheets/layout/text'
import { armsOf } from '../../sheets/weapons'
import { figure, signed } from '../../text/words'
import { BLAST_DC } from '../rules/cannon'
import { DETECTION_DC } from '../rules/evade'
import { BASE_AC, cannonSkillOf, movingAc, skillOf, trainingOf } from '../rules/skill'
import { KIND_TRAITS } from '../rules/vehicle'
import type { Person, Weapon } from '../schema'
import { crashSaveDc, driverTerms, type Entry, needs, weaponTerms } from './entry'
import { checkValues, status } from './record-sheet'

export function vehicleCard(entry: Entry): Block {
  const { vehicle, people } = entry
  const driver = ableDriver(entry, vehicle)
  const mounts = armsOf<Weapon, Person>(vehicle, people)
    .slice(0, vehicle.weapons.length)
    .map(({ weapon, user }) => rich`<b>${weapon.name}:</b> ${weaponTerms(weapon, user)}.`)
  const riders = people
    .filter((person) => person !== driver && isAble(person))
    .map(({ name, detection }) => rich`<b>${name}</b> rides along: Detection ${signed(detection)}.`)
  return cardBody(
    figures([
      { name: 'top mph', value: figure(vehicle.maxSpeed) },
      { name: 'AC moving', value: figure(movingAc(ableDriver(entry, vehicle), vehicle.kind)) },
      { name: 'AC standing', value: figure(BASE_AC) },
    ]),
    driver
      ? rich`<b>${driver.name}</b> ${KIND_TRAITS[vehicle.kind].verb}: ${driverTerms(driver, vehicle)}.`
      : `${whyNoDriver(entry)}.`,
    checkValues(entry, driver ? 'The driver’s d20 needs' : 'Driver checks'),
    stack([...someOf(mounts, 1, 'weapon'), ...someOf(riders, 1, 'passenger')]),
    stack([status(entry), pencilLines(0)]),
  )
}

export function personCard(person: Person, ride: Entry | undefined): Block {
  const fortDc = crashSaveDc(ride?.vehicle, person)
  return cardBody(
    figures([
      { name: 'AC', value: figure(person.ac) },
      { name: trainingOf(person), value: signed(skillOf(person, 'car')) },
      { name: 'XP', value: figure(person.xp) },
    ]),
    personCardHp(person),
    !isDead(person) &&
      numberRows('', [
        ['Attack bonus', signed(person.attackBonus)],
        person.horsemanship && ['Horsemanship', signed(skillOf(person, 'horse'))],
        person.cannonTraining && ['Cannon', signed(cannonSkillOf(person))],
        [`Detection ${signed(person.detection)}, to find a quarry`, needs(person.detection, DETECTION_DC)],
        fortDc === null
          ? [`Fort ${signed(person.fort)}; no save in flight`, NO_ROLL]
          : [`Fort ${signed(person.fort)}, in a crash at DC ${fortDc}`, needs(person.fort, fortDc)],
        [`Ref ${signed(person.ref)}, in a cannon’s blast`, needs(person.ref, BLAST_DC)],
      ]),
    personCardEnd(person, (weapon: Weapon) => weaponTerms(weapon, isDead(person) ? undefined : person)),
  )
}
