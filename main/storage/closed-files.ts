import { closeSync, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import type { Campaign, Summary } from '../../app/campaign/campaign'
import type { Encounter } from '../../app/campaign/encounter'
import type { EncounterFault } from '../../app/campaign/view'
import { count } from '../../app/text/words'
import { decodeEncounter, readBytes, revisionIn } from './decode'
import { Unopenable } from './faults'
import { encounterFile } from './folder'

// campaign.json names the revision of each encounter that it has closed. A sync brings the two files separately, so the
// encounter's file may be missing, behind or ahead.

const HEAD = Buffer.alloc(128)

/** Reads only the start of the file, where Motorpool writes the revision. Undefined if it cannot be read. */
function peekAtRevision(path: string): string | undefined {
  try {
    const file = openSync(path, 'r')
    try {
      return revisionIn(HEAD.subarray(0, readSync(file, HEAD)))
    } finally {
      closeSync(file)
    }
  } catch {
    return undefined
  }
}

export function closedRevision({ played }: Summary): string {
  return played?.revision ?? ''
}

/** A sentence, if the encounter's file does not hold the play that was closed. */
export function whyNotAsEnded(summary: Summary, { revision, play }: Encounter): string | null {
  if (revision === closedRevision(summary)) return null
  const [held, ended] = [play?.cursor ?? 0, summary.played?.steps]
  const how =
    ended === undefined || ended === held
      ? 'with other steps than its file now holds'
      : `after ${count(ended, 'step')}, but its file holds ${held}`
  return `“${summary.name}” was ended ${how}, so its history and the garage disagree. A sync may still be bringing one of the files.`
}

/** The closed encounters whose files are not as they were closed. */
export function faultsOfClosedFiles(folder: string, { closed, rules }: Campaign): EncounterFault[] {
  return closed.flatMap((summary): EncounterFault | [] => {
    const { id } = summary
    const file = encounterFile(id)
    if (peekAtRevision(join(folder, file)) === closedRevision(summary)) return []
    try {
      const message = whyNotAsEnded(summary, decodeEncounter(file, readBytes(folder, file), rules))
      return message ? { id, kind: 'differs', message } : []
    } catch (error) {
      if (!(error instanceof Unopenable)) throw error
      return { id, kind: error.kind, message: `“${summary.name}” has ended, but ${error.message}` }
    }
  })
}
