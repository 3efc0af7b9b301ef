import { ARMOR_CLASS, CURRENT_HP, choiceField, expected, field, type OwnFields, VEHICLE_MAX_HP } from '../cells/field'
import { holdsScores, readAbilityScore, readFlag, readWhole } from '../cells/readers'
import type { CellContext, Reading } from '../cells/reading'
import { RATINGS } from './rulings'
import { COVERS, TIRES } from './schema'

/** Wheels are 13 inches or more across, and few vehicles have as many. */
const SMALLEST_WHEEL = 13

function mayBeSize({ heading, median }: CellContext): string | null {
  const isSize =
    /size|diam|width/.test(heading) || (!/count|n(?:o|um)/.test(heading) && (median ?? 0) >= SMALLEST_WHEEL)
  return isSize ? 'it looks like a size, not a count' : null
}

/** A car maker counts airbags, or says where they are. */
function readFitted(cell: string): Reading {
  return /^(?:[1-9]\d?$|driver|front)/i.test(cell) ? { value: true } : readFlag(cell)
}

export const importFields: OwnFields = {
  vehicles: [
    VEHICLE_MAX_HP,
    CURRENT_HP,
    ARMOR_CLASS,
    ...expected(
      choiceField('armor', 'Armor', 'armor, armour, armor rating, armour rating, armor type, panzerung', RATINGS, {
        none: 'no, unarmored, unarmoured, 0',
        light: 'lt, light armor',
        medium: 'med, medium armor',
        heavy: 'hvy, heavy armor',
      }),
      {
        ...choiceField('cover', 'Cover', 'cover, o/c, open/closed, cab, enclosure', COVERS, {
          enclosed: 'closed, c, full, total',
          open: 'o, open top, open topped',
          cycle: 'bike, motorcycle',
        }),
        tellsKind: true,
      },
      choiceField('tires', 'Tires', 'tires, tyres, tire type, tyre type', TIRES, {
        car: 'normal, standard, regular',
        heavy: 'heavy duty, truck',
        none: 'no, tracks, tracked',
      }),
      field(
        'tireCount',
        'Tire count',
        readWhole,
        'tire count, tyre count, number of tires, number of tyres, no of tires, num tires, number of wheels, no of wheels, num wheels, wheel count, tires, tyres, wheels',
        { doubt: mayBeSize },
      ),
      field('seatBelts', 'Seat belts', readFitted, 'seat belts, seat belt, belts, safety belts'),
      field('airbags', 'Airbags', readFitted, 'airbags, airbag, number of airbags'),
    ),
    field('flying', 'Flying', readFlag, 'flying, flies, can fly'),
    field('blownTires', 'Blown tires', readWhole, 'blown tires, blown tyres, flat tires, flats'),
    field('motorDamaged', 'Motor damaged', readFlag, 'motor damaged, engine damaged'),
  ],
  people: expected(
    field('dex', 'Dex', readAbilityScore, 'dex, dexterity, dex score', {
      doubt: (context) =>
        context.median === null || holdsScores(context) ? null : 'it looks like a bonus, not a score',
    }),
    field(
      'deathSave',
      'Death save',
      // Of "D12 W13 P14 B15 S16" the first is the save against death.
      (cell, context) => readWhole(cell.replace(/^D ?(\d+)\b[ ,].*|^(\d+)\+$/i, '$1$2'), context),
      'death save, save vs death, death, death/poison, death or poison, save death, saving throw, saving throws, save, saves, sv',
    ),
    field('driveBonus', 'Drive bonus', readWhole, 'drive bonus, driving bonus, drive, driving, drive mod, drive skill'),
  ),
}
