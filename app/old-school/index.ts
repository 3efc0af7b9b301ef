import type { RuleSet } from '../rule-set/rule-set'
import { actions } from './actions'
import { actors, canAct } from './actors'
import { type Command, commandSchemas } from './commands'
import type { Event } from './events'
import { describe } from './log/account'
import { linesOf } from './log/lines'
import { marks } from './log/marks'
import { oddsWords } from './odds-words'
import { perform } from './perform'
import { reconcile } from './reconcile'
import { refusal } from './refusals'
import { rulingsSchema } from './rulings'
import { scenario } from './scenario'
import { type Chase, chaseSchema, personSchema, vehicleSchema, weaponSchema } from './schema'
import { tactics } from './tactics'
import { upkeep } from './upkeep'
import { warnings } from './warnings'

export const oldSchool: RuleSet<Chase, Command, Event> = {
  id: 'old-school',
  name: 'Old School',
  credit:
    'From an unsigned home-brew for old-school role-playing games, which names Thunderball Rally (Polyhedron) and ' +
    'John Wilson’s Mutant Future vehicle rules as its influences.',
  schemas: {
    vehicle: vehicleSchema,
    person: personSchema,
    weapon: weaponSchema,
    rulings: rulingsSchema,
    chase: chaseSchema,
    commands: commandSchemas,
  },
  reconcile,
  refusal,
  warnings,
  perform,
  actors,
  canAct,
  scenario,
  actions,
  results: {
    vehicle: ({ hp, speed, position, blownTires, motorDamaged, overturned, fork, heading, place }) => ({
      hp,
      speed,
      position,
      blownTires,
      motorDamaged,
      overturned,
      fork,
      heading,
      place,
    }),
    person: ({ hp, condition, vehicle, outside }) => ({ hp, condition, vehicle, outside }),
  },
  describe,
  lines: linesOf,
  marks,
  wearing: ['hp', 'condition', 'blownTires', 'tireDamage', 'motorDamaged', 'overturned'],
  upkeep,
  inSight: {
    chase: ['road', 'terrain', 'stretches', 'forks'],
    props: ['obstacles'],
    vehicle: [
      ...['maxSpeed', 'speed', 'position', 'start', 'origin', 'move', 'fork', 'startFork', 'heading', 'facing', 'met'],
      ...['flying', 'overturned', 'tires', 'tireCount', 'blownTires', 'place'],
    ],
    person: ['vehicle', 'outside'],
  },
  oddsWords,
  tactics,
  library: async () => (await import('./library')).library,
  importFields: async () => (await import('./import-fields')).importFields,
  rulebook: async () => (await import('./rulebook')).rulebook,
  sheets: async () => (await import('./sheets')).sheets,
}
