import { randomBytes } from 'node:crypto'
import { existsSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Campaign } from '../../app/campaign/campaign'
import { campaignHolds, encounterHolds } from '../../app/campaign/versions'
import type { Comparison, Version } from '../../app/campaign/view'
import { orRefusal, Refusal } from '../../app/input/refusal'
import { decodeCampaign, decodeEncounter, readBytes } from './decode'
import { writeInto } from './durable'
import { saving } from './faults'
import { CAMPAIGN_FILE, ENCOUNTERS, encounterFile, encounterIdOf, jsonNamesIn, SET_ASIDE } from './folder'

// When two computers change one file, a sync keeps both, and puts something after the name of one:
// "campaign (Sam's conflicted copy).json", "campaign 2.json", "ID-laptop.json".

export interface Copy {
  file: string
  /** The file that it is another version of. */
  original: string
}

type Listed = Pick<Campaign, 'closed' | 'deletedEncounters'>

/** The form of the ids that Motorpool gives, by which a copy is known even before its original has arrived. */
const GIVEN_ID = /^\d{4}-\d\d-\d\d-[0-9a-f]{8}$/

/** `place` is the campaign's folder, or `SET_ASIDE` within it. `openIds` may name encounters whose files are away. */
export function copiesIn(
  folder: string,
  { closed, deletedEncounters }: Listed,
  openIds: Iterable<string> = [],
  place = '',
): Copy[] {
  const listed = new Set([...closed, ...deletedEncounters].map(({ id }) => id))
  const ids = new Set([...listed, ...openIds, ...jsonNamesIn(join(folder, ENCOUNTERS))])
  const campaigns = jsonNamesIn(join(folder, place)).filter((stem) => /^campaign[^a-z]/.test(stem))
  const encounters = jsonNamesIn(join(folder, place + ENCOUNTERS)).flatMap((stem) => {
    if (listed.has(stem)) return []
    const beginnings = [...stem.matchAll(/[^a-z0-9]/g)].map(({ index }) => stem.slice(0, index))
    const id = beginnings.find(
      (start) => (ids.has(start) || GIVEN_ID.test(start)) && encounterIdOf(`${ENCOUNTERS}/${start}.json`),
    )
    return id ? { file: `${place}${ENCOUNTERS}/${stem}.json`, original: encounterFile(id) } : []
  })
  return [...campaigns.map((stem) => ({ file: `${place}${stem}.json`, original: CAMPAIGN_FILE })), ...encounters]
}

export function setAsideIn(folder: string, campaign: Campaign): Copy[] {
  return copiesIn(folder, campaign, [], SET_ASIDE)
}

/** Reads both versions afresh, and says what each holds. */
export function compare(folder: string, campaign: Campaign, { file, original }: Copy): Comparison {
  function versions<T>(decode: (name: string, bytes: Buffer) => T, holds: (one: T, other?: T) => string[]): Comparison {
    const read = (name: string): T | Refusal => orRefusal(() => decode(name, readBytes(folder, name)))
    const version = (name: string, one: T | Refusal, other: T | Refusal): Version => ({
      file: name,
      savedAt: statSync(join(folder, name), { throwIfNoEntry: false })?.mtime.toISOString() ?? null,
      isReadable: !(one instanceof Refusal),
      holds: one instanceof Refusal ? [one.message] : holds(one, other instanceof Refusal ? undefined : other),
    })
    const [current, copy] = [read(original), read(file)]
    return { current: version(original, current, copy), copy: version(file, copy, current) }
  }
  const id = encounterIdOf(original)
  if (id === undefined) return versions((name, bytes) => decodeCampaign(bytes, name), campaignHolds)
  return versions(
    (name, bytes) => decodeEncounter(name, bytes, campaign.rules),
    (one, other) => encounterHolds(one, other, campaign, id),
  )
}

/** The version that is not chosen is set aside first, so that a crash part of the way through loses neither. */
export function choose(folder: string, campaign: Campaign, copy: Copy, kept: keyof Comparison): Promise<void> {
  const { file, original } = copy
  const bytes = readBytes(folder, file)
  const { isReadable, holds } = compare(folder, campaign, copy)[kept]
  if (!isReadable) throw new Refusal(holds.join(' '))
  const tag = `${new Date().toISOString().slice(0, 10)} ${randomBytes(3).toString('hex')}`
  const aside = SET_ASIDE + original.replace(/\.json$/, ` (${tag}).json`)
  return saving('Your choice', async () => {
    if (kept === 'current') await writeInto(folder, aside, bytes)
    else {
      if (existsSync(join(folder, original))) await writeInto(folder, aside, readBytes(folder, original))
      await writeInto(folder, original, bytes)
    }
    await rm(join(folder, file))
  })
}
