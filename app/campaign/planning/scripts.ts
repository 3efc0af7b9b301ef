import type { Subject } from '../../encounter/cast'
import { changesBetween } from '../../encounter/changes'
import { type Chase, castOf } from '../../encounter/chase'
import { newGame } from '../../encounter/play'
import { openChase } from '../../encounter/step'
import { LIMITS } from '../../input/limits'
import { Refusal } from '../../input/refusal'
import type { RuleSet } from '../../rule-set/rule-set'
import { playScript, type Script, scriptOf } from '../../scripts/script'
import { systemOf } from '../../systems'
import type { Circumstances } from '../apply'
import type { Campaign } from '../campaign'
import { type Encounter, firstGame, newEncounter, withPlay } from '../encounter'
import { asGoodAsNew, recordOf } from '../upkeep/wear'
import { planSchema } from './plan'

/** The opening without what follows from its records, so that moving a vehicle leaves nothing stale behind. */
function setupOf(system: RuleSet, opening: Chase): Chase {
  const cast = castOf(opening)
  const records = {
    vehicles: cast.vehicles.map((vehicle) => recordOf(system, vehicle)),
    people: cast.people.map((person) => recordOf(system, person)),
  }
  const nobody = { vehicles: [], people: [] }
  const setup = { ...opening, ...records, departed: nobody, waiting: nobody }
  for (const { at, now } of changesBetween(castOf(openChase(system, setup)), cast)) {
    const [list, index, field] = at
    const record = list === 'vehicles' || list === 'people' ? records[list][Number(index)] : undefined
    if (record) Reflect.set(record, String(field), now)
  }
  return setup
}

/** With its steps so far, if it has started. */
export function scriptFrom(campaign: Campaign, encounter: Encounter): object {
  const { name, notes, plan } = encounter
  const play = encounter.play ?? firstGame(campaign, encounter).play
  const opening = setupOf(systemOf(campaign.rules), play.opening)
  return {
    ...scriptOf({ ...play, opening }, name),
    note: notes || undefined,
    tactics: plan.tactics,
  }
}

/** As it stood before its first step, with every vehicle and person as good as new. */
export function preparedScriptFrom(campaign: Campaign, encounter: Encounter): object {
  const system = systemOf(campaign.rules)
  const setup = setupOf(system, encounter.play?.opening ?? firstGame(campaign, encounter).chase)
  const mended = <S extends Subject>(member: S): S => ({ ...member, ...asGoodAsNew(system, member) })
  const opening = openChase(system, {
    ...setup,
    vehicles: setup.vehicles.map(mended),
    people: setup.people.map(mended),
  })
  return scriptFrom(campaign, { ...encounter, play: newGame(opening).play })
}

/** Its cast are extras, so the garage is untouched. A script with steps opens paused after the last of them. */
export function encounterFrom(
  campaign: Campaign,
  script: Script,
  fileName: string,
  { now, thrower }: Circumstances,
): Encounter {
  const { system, tactics } = script
  if (system.id !== campaign.rules) {
    const own = systemOf(campaign.rules).name
    throw new Refusal(`That encounter is for the ${system.name} rules, and this campaign plays ${own}.`)
  }
  const { rules: _rules, rulings, vehicles, people, ...setting } = setupOf(system, script.opening)
  const plan = planSchema.parse({
    vehicles: vehicles.map((extra) => ({ id: extra.id, extra })),
    people: people.map((extra) => ({ id: extra.id, extra })),
    setting,
    rulings: changesBetween(campaign.rulings, rulings).length > 0 ? rulings : null,
    tactics,
  })
  const name = (script.title?.trim() || fileName.trim() || 'Encounter').slice(0, LIMITS.nameLength)
  const notes = (script.note ?? '').slice(0, LIMITS.notesLength)
  return withPlay(campaign, newEncounter({ name, notes, plan }, now), playScript(script, thrower).play)
}
