import * as z from 'zod'
import { seededThrower } from '../dice/seeded'
import { name, notes } from '../input/fields'
import { parse } from '../input/parse'
import { playScript } from '../scripts/script'
import { type SystemId, systemOf } from '../systems'
import { applyEdit } from './apply'
import { encounterId, gameDate, parseCampaign } from './campaign'
import { closeEncounter } from './closing'
import { editSchema } from './edits'
import { type Contents, type Encounter, firstGame, newEncounter, withPlay } from './encounter'
import { FORMAT } from './format'
import { planSchema } from './planning/plan'

const preparedSchema = z.strictObject({ id: encounterId, name, notes, plan: planSchema })

/** A file of resources/samples: a campaign's records as they began, with all that has happened to them. */
const sampleSchema = z.looseObject({
  date: gameDate,
  past: z.array(
    preparedSchema.extend({ date: gameDate, steps: z.array(z.unknown()), afterwards: z.array(editSchema) }),
  ),
  prepared: z.array(preparedSchema),
})

/** Plays the sample's past through the rules, so that its service records are what a real campaign's would be. */
export function sampleCampaign(rules: SystemId, sample: unknown, now: string): Contents {
  const { past, prepared, date, ...records } = parse(sampleSchema, sample)
  const system = systemOf(rules)
  // For the rolls that decide nothing in the story; the others are listed.
  const thrower = seededThrower(1)
  const encounters = new Map<string, Encounter>()
  let campaign = parseCampaign({ ...records, format: FORMAT, rules })
  for (const chase of past) {
    const planned = newEncounter(chase, now)
    const { play } = playScript({ system, opening: firstGame(campaign, planned).chase, steps: chase.steps }, thrower)
    const encounter = withPlay(campaign, planned, play)
    encounters.set(chase.id, encounter)
    campaign = closeEncounter(campaign, chase.id, encounter, { date: chase.date, endings: [] }, now)
    for (const edit of chase.afterwards) campaign = applyEdit(campaign, edit, { now, thrower }).campaign
  }
  for (const chase of prepared) encounters.set(chase.id, newEncounter(chase, now))
  return { campaign: { ...campaign, date }, encounters }
}
