import type { RuleSet } from '../rule-set/rule-set'
import { actions } from './actions'
import { actors, canAct } from './actors'
import { type Command, commandSchemas } from './commands'
import type { Event } from './events'
import { describe } from './log/account'
import { lineOf } from './log/lines'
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

export const cyberPulp: RuleSet<Chase, Command, Event> = {
  id: 'cyber-pulp',
  name: 'Cyber-Pulp',
  credit:
    'The mechanics of the vehicle combat chapter of Cyber-Pulp Fantasy Core, © Jerry Harris 2013, in our own words. They are Open Game Content, under the Open Game License 1.0a, which About Motorpool › Licences shows.',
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
    vehicle: ({ status }) => ({ status }),
    person: ({ hp, xp, condition }) => ({ hp, xp, condition }),
  },
  describe,
  lines: lineOf,
  marks,
  wearing: ['hp', 'condition', 'xp', 'status'],
  upkeep,
  inSight: {
    chase: ['gunfire', 'blockSpent'],
    props: [],
    vehicle: ['maxSpeed', 'kind', 'status', 'evadedIn', 'missedBy'],
    person: [],
  },
  oddsWords,
  tactics,
  library: async () => (await import('./library')).library,
  importFields: async () => (await import('./import-fields')).importFields,
  rulebook: async () => (await import('./rulebook')).rulebook,
  sheets: async () => (await import('./sheets')).sheets,
}
