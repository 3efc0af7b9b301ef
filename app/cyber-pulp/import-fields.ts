import { choiceField, expected, type Field, field, type OwnFields } from '../cells/field'
import { readAbilityBonus, readFlag, readWhole } from '../cells/readers'
import { KINDS } from './rules/vehicle'
import { TRAININGS } from './schema'

function abilityField(short: string, long: string): Field {
  const headers = `${short} bonus, ${short} mod, ${short} modifier, ${long} bonus, ${long} modifier, ${short} score, ${short}, ${long}`
  return field(`${short.toLowerCase()}Bonus`, `${short} bonus`, readAbilityBonus, headers)
}

export const importFields: OwnFields = {
  vehicles: expected({
    ...choiceField('kind', 'Kind', 'kind', KINDS, {
      aircraft: 'airplane, plane, helicopter',
      motorcycle: 'motorbike, bike, cycle',
      horse: 'mount',
      'armored-car': 'armoured car, apc',
    }),
    tellsKind: true,
  }),
  people: [
    ...expected(
      field(
        'driverSkill',
        'Driver skill',
        readWhole,
        'driver skill, driving skill, drive skill, driving, drive, drive bonus, pilot skill, piloting',
      ),
      choiceField('training', 'Training', 'training, driver training', TRAININGS, {
        untrained: 'none, no',
        professional: 'pro',
      }),
      field('detection', 'Detection', readWhole, 'detection, detect, perception, spot, notice'),
      field('fort', 'Fort', readWhole, 'fort, fort save, fortitude, fortitude save'),
      field('ref', 'Ref', readWhole, 'ref, ref save, reflex, reflex save', {
        doubt: ({ headings }) =>
          ['body', 'cool', 'emp'].some((one) => headings.has(one)) ? 'it looks like an ability, not a save' : null,
      }),
      abilityField('Dex', 'dexterity'),
      abilityField('Wis', 'wisdom'),
      abilityField('Int', 'intelligence'),
    ),
    field('xp', 'XP', readWhole, 'xp, experience', {
      doubt: ({ median }) => ((median ?? 0) >= 100 ? 'it looks like another game’s XP; here 1 XP saves a life' : null),
    }),
    field('helmet', 'Helmet', readFlag, 'helmet'),
    field('horsemanship', 'Horsemanship', readFlag, 'horsemanship'),
    field('cannonTraining', 'Cannon training', readFlag, 'cannon training'),
  ],
}
