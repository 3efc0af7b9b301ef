import type { SheetContent } from '../../sheets/content'
import { hpAndCondition } from '../../sheets/crew'
import { rule } from '../../sheets/layout/blocks'
import { PENS } from '../../sheets/layout/ink'
import { figure } from '../../text/words'
import type { Rulings } from '../rulings'
import { type Chase, type Person, type Vehicle, vehicleSchema } from '../schema'
import { personCard, vehicleCard } from './cast-cards'
import { weapons } from './crew'
import { wearOf } from './entry'
import { rulingsInBrief } from './phrases'
import { recap } from './recap'
import { halfSheet, recordSheet, vitals } from './record-sheet'
import { roadBook } from './road-book'
import { ruleCards } from './rule-cards'

export const sheets: SheetContent<Vehicle, Person, Rulings, Chase> = {
  // A route shield.
  emblem: {
    start: [1, 1],
    outline: 'q5 1.500 10 -1q5 2.500 10 1v8q0 8 -10 11q-10 -3 -10 -11z',
    underline: rule(PENS.thick),
  },
  blankVehicle: vehicleSchema.parse({ id: 'blank', name: 'Vehicle', maxSpeed: 100, maxHp: 60 }),
  mendedVehicle: (vehicle) => ({
    ...vehicle,
    hp: vehicle.maxHp,
    blownTires: 0,
    tireDamage: 0,
    motorDamaged: false,
    overturned: false,
    pushedMoves: 0,
  }),
  healedPerson: (person) => ({ ...person, hp: person.maxHp, condition: 'ok' }),
  vehicleState: (vehicle) => [`${figure(vehicle.hp)} of ${figure(vehicle.maxHp)} hp`, ...wearOf(vehicle)].join(', '),
  personState: hpAndCondition,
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
