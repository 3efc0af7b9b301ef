import { cpSync, existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { applyEdit } from '../../app/campaign/apply'
import { type Campaign, newCampaign } from '../../app/campaign/campaign'
import { closeEncounter } from '../../app/campaign/closing'
import type { Edit } from '../../app/campaign/edits'
import { type Contents, type Encounter, firstGame, newEncounter, withPlay } from '../../app/campaign/encounter'
import { FORMAT } from '../../app/campaign/format'
import { planSchema } from '../../app/campaign/planning/plan'
import { findSubject } from '../../app/campaign/records'
import { remediesOf } from '../../app/campaign/upkeep/wear'
import { seededThrower } from '../../app/dice/seeded'
import { marksOf } from '../../app/encounter/accounts'
import { act } from '../../app/encounter/play'
import { parseCommand, refusalOf } from '../../app/encounter/step'
import { oldSchool } from '../../app/old-school'
import { ROOT } from '../../main/files'
import { takeBackup } from '../../main/storage/backups'
import { createCampaign } from '../../main/storage/create'

export const LARGE = { vehicles: 1_000, encounters: 500, hitsEach: 100 }

/** The vehicle that was in every encounter. */
export const VETERAN = { id: 'vehicle-0', name: 'Old Faithful' }

const NOW = '2026-01-01T00:00:00.000Z'
const FIRST_NAMES = 'Ada Bo Cass Dev Edda Finn Gus Hana Ivo Juno Kit Lev Mara Nico Odile Pax Quinn Rosa Sven Zoë'
const LAST_NAMES = 'Achebe Brandt Costa Dubois Eriksen Fujita García Horvat Ito Jovanović Kaur Lund Müller Novak Okoro'
const NICKNAMES = 'Magpie Jackal Comet Badger Hornet Mule Viper Bishop Tinker Rook Dingo Ember Goose Hatchet Lark'

/** Two people to a vehicle, and chases played through the real rules. The same seed gives the same campaign. */
export async function generateCampaign(size = LARGE, seed = 1): Promise<Contents> {
  const thrower = seededThrower(seed)
  const pick = <T>(items: T[]) => items[thrower(1, items.length) - 1]
  const word = (words: string) => pick(words.split(' '))
  const library = await oldSchool.library()
  let campaign = newCampaign('The Long Road', 'old-school')
  const edit = (change: Edit) => {
    campaign = applyEdit(campaign, change, { now: NOW, thrower }).campaign
  }

  const people = Array.from({ length: size.vehicles * 2 }, (_, index) => ({
    id: `person-${index}`,
    name: `${word(FIRST_NAMES)} ${word(LAST_NAMES)}`,
    dex: thrower(3, 6),
    maxHp: 40 + thrower(4, 10),
    attackBonus: 4 + thrower(1, 4),
    weapons: [pick(library.weapons)],
  }))
  const vehicles = Array.from({ length: size.vehicles }, (_, index) => ({
    ...pick(library.vehicles),
    ...(index === 0 ? VETERAN : { id: `vehicle-${index}`, name: `${word(NICKNAMES)} ${index}` }),
    maxHp: 200 + thrower(10, 20),
    hp: undefined,
    tags: [pick(['party', 'police', 'raiders', 'convoy', 'salvage'])],
    driver: `person-${index * 2}`,
    passengers: [`person-${index * 2 + 1}`],
  }))
  edit({ type: 'put', label: 'Generate', vehicles, people })

  const prepare = (name: string) => {
    const ids = new Set([VETERAN.id])
    while (ids.size < 4) ids.add(pick(vehicles).id)
    const cast = [...ids].map((id, place) => ({
      id,
      values: { side: place ? 'pursuer' : 'quarry', speed: 10, position: 150 - place * 50 },
    }))
    return newEncounter({ name, notes: '', plan: planSchema.parse({ vehicles: cast }) }, NOW)
  }
  const encounters = new Map<string, Encounter>()
  for (let number = 1; number <= size.encounters; number++) {
    const id = `chase-${number}`
    const encounter = played(campaign, prepare(`Chase ${number}`), size.hitsEach, thrower, pick)
    encounters.set(id, encounter)
    campaign = closeEncounter(campaign, id, encounter, { date: `Day ${number}`, endings: [] }, NOW)
    for (const subject of campaign.closed[number - 1].outcomes.map((outcome) => outcome.id)) {
      const needs = () => remediesOf(oldSchool, findSubject(campaign, subject)).find(({ kind }) => kind === 'repair')
      // Those that are not mended leave the lists with some damage to show.
      const mends = ['vehicle-0', 'person-0', 'person-1'].includes(subject) || thrower(1, 4) === 1
      while (mends && needs()) edit({ type: 'repair', subjects: [subject], remedy: needs().key })
    }
  }
  encounters.set('next-chase', prepare('The next chase'))
  return { campaign, encounters }
}

function played(campaign: Campaign, encounter: Encounter, hits: number, thrower, pick) {
  let game = firstGame(campaign, encounter)
  for (let landed = 0; landed < hits; ) {
    const { vehicles, people } = game.chase
    const target = pick(vehicles)
    const other = pick(vehicles).id
    const gunfire = { do: 'attack', attacker: pick(people).id, weapon: { damage: '2d6', rating: 'heavy' } }
    const shot = target.hp > 0 ? { ...gunfire, target: target.id } : { do: 'heal', target: target.id, amount: 100 }
    const driving = [{ do: 'endRound' }, { do: 'ram', vehicle: other, target: target.id, impact: 'sideswipe' }]
    const call = { do: 'damage', target: target.id, amount: thrower(1, 6), crash: true, cause: 'Pothole' }
    const command = parseCommand(oldSchool, thrower(1, 4) > 1 ? shot : pick([...driving, call]))
    if (refusalOf(oldSchool, game.chase, command)) continue
    game = act(oldSchool, game, { type: 'attempt', command }, thrower)
    const marks = marksOf(oldSchool, game.play.steps[game.play.cursor - 1].events, String)
    landed += marks.filter(({ kind }) => kind !== 'repair').length
  }
  return withPlay(campaign, encounter, game.play)
}

/** Puts a copy of the large campaign at `folder`. It is generated once, and then kept in the project's cache. */
export async function copyLargeCampaign(folder: string) {
  const cached = join(ROOT, '.cache', `large-campaign-${FORMAT}`)
  if (!existsSync(cached)) {
    const draft = `${cached}-${process.pid}`
    rmSync(draft, { recursive: true, force: true })
    await createCampaign(draft, await generateCampaign())
    await takeBackup(draft, 'automatic')
    renameSync(draft, cached)
  }
  cpSync(cached, folder, { recursive: true })
  // A copied file has new times, and an untouched campaign should have nothing to back up.
  await takeBackup(folder, 'automatic')
  return folder
}
