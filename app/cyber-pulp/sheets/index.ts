import type { SheetContent } from '../../sheets/content'
import { hpAndCondition } from '../../sheets/crew'
import { drawing } from '../../sheets/layout/blocks'
import { PENS } from '../../sheets/layout/ink'
import { figure } from '../../text/words'
import type { Rulings } from '../rulings'
import { type Chase, type Person, type Vehicle, vehicleSchema } from '../schema'
import { personCard, vehicleCard } from './cast-cards'
import { weapons } from './crew'
import { rulingsInBrief } from './phrases'
import { recap } from './recap'
import { halfSheet, recordSheet, vitals } from './record-sheet'
import { roadBook } from './road-book'
import { ruleCards } from './rule-cards'

const doubleRule = drawing(3, (ink, x, y, width) => {
  ink.line(PENS.firm, x, y + 0.5, width)
  ink.line(PENS.firm, x, y + 2.5, width)
})

export const sheets: SheetContent<Vehicle, Person, Rulings, Chase> = {
  // A chip with two corners cut.
  emblem: { start: [6, 0], outline: 'h15v13l-5 6h-15v-13z', underline: doubleRule },
  blankVehicle: vehicleSchema.parse({ id: 'blank', name: 'Vehicle', maxSpeed: 100 }),
  mendedVehicle: (vehicle) => ({ ...vehicle, status: 'moving' }),
  healedPerson: (person) => ({ ...person, hp: person.maxHp, condition: 'ok', lostSkill: false }),
  vehicleState: ({ status }) => status,
  personState: (person) => `${hpAndCondition(person)}, ${figure(person.xp)} XP`,
  rulingsInBrief,
  vitals,
  recordSheet,
  weapons,
  halfSheet,
  vehicleCard,
  personCard,
  ruleCards,
  roadBook,
  recap,
}
