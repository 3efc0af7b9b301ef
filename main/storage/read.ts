import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Campaign } from '../../app/campaign/campaign'
import type { Encounter } from '../../app/campaign/encounter'
import {
  type EncounterMarks,
  encounterMarksOf,
  type HistorySearch,
  historyPage,
  searchFor,
} from '../../app/campaign/history/history'
import { type HistoryPage, type HistoryQuery, historyQuerySchema } from '../../app/campaign/history/history-query'
import { faultsOfClosedFiles } from './closed-files'
import { copiesIn } from './copies'
import { decodeCampaign, decodeEncounter, readBytes } from './decode'
import { Unopenable } from './faults'
import { BACKUPS, CAMPAIGN_FILE, encounterFile, stampOf } from './folder'
import { halfRestored } from './restore'

// Reading takes no lock: a file is only ever replaced whole.

/** A folder that has lost its campaign.json is still a campaign while it has backups. */
export function checkIsCampaign(folder: string): void {
  if ([CAMPAIGN_FILE, join(BACKUPS, 'objects')].some((file) => existsSync(join(folder, file)))) return
  const why = existsSync(folder) ? `it is not a folder with a ${CAMPAIGN_FILE}` : 'there is no such folder'
  throw new Unopenable('missing', `“${folder}” is not a campaign: ${why}.`)
}

/** For the command line, which is also told what the app would show a notice for. */
export function readCampaign(folder: string): Campaign {
  checkIsCampaign(folder)
  if (halfRestored(folder)) {
    throw new Unopenable('locked', 'A backup is half restored. Open the campaign in the app, which will finish it.')
  }
  const campaign = decodeCampaign(readBytes(folder, CAMPAIGN_FILE))
  warnOfSync(folder, campaign)
  return campaign
}

export function warnOfSync(folder: string, campaign: Campaign): void {
  for (const { file, original } of copiesIn(folder, campaign)) {
    console.error(`“${file}” is a conflicted copy of ${original}, and is not used. Compare them in the desktop app.`)
  }
  for (const { kind, message } of faultsOfClosedFiles(folder, campaign)) if (kind === 'differs') console.error(message)
}

export function readEncounter(folder: string, { rules }: Pick<Campaign, 'rules'>, id: string): Encounter {
  const file = encounterFile(id)
  return decodeEncounter(file, readBytes(folder, file), rules)
}

/** The whole history, unless the query has a limit. */
export function readHistory(folder: string, campaign: Campaign, query: Partial<HistoryQuery> = {}): HistoryPage {
  return searchHistory(folder, searchFor(campaign, historyQuerySchema.parse({ limit: 2 ** 40, ...query })))
}

/** A search as it is typed, or a run of sheets, goes over the same files again and again. */
const marksByFile = new Map<string, { stamp: string | undefined; marks: EncounterMarks }>()

export function searchHistory(folder: string, search: HistorySearch): HistoryPage {
  return historyPage(search, (id) => {
    const path = join(folder, encounterFile(id))
    const stamp = stampOf(path)
    const known = marksByFile.get(path)
    if (known && known.stamp === stamp) return known.marks
    const marks = encounterMarksOf(search.rules, readEncounter(folder, search, id).play)
    marksByFile.set(path, { stamp, marks })
    return marks
  })
}
