import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Campaign, parseCampaign } from '../../app/campaign/campaign'
import { type Encounter, parseEncounter } from '../../app/campaign/encounter'
import { FORMAT, formatOf } from '../../app/campaign/format'
import { withSeated } from '../../app/campaign/seating'
import { Refusal } from '../../app/input/refusal'
import type { SystemId } from '../../app/systems'
import { Unopenable, unreadable } from './faults'
import { CAMPAIGN_FILE } from './folder'

export function readBytes(folder: string, file: string): Buffer {
  try {
    return readFileSync(join(folder, file))
  } catch (error) {
    throw unreadable(file, error)
  }
}

/** It drops a byte-order mark, and refuses other encodings, whose letters the next save would otherwise lose. */
const utf8 = new TextDecoder('utf-8', { fatal: true })

export function decode<T>(file: string, bytes: Uint8Array, parse: (json: unknown) => T): T {
  const json = parseJson(file, bytes)
  if (formatOf(json) > FORMAT) {
    throw new Unopenable('newer', `${file} was saved by a newer Motorpool, which is needed to open it.`)
  }
  try {
    return parse(json)
  } catch (error) {
    throw error instanceof Refusal ? new Unopenable('damaged', `${file} has a fault. ${error.message}`) : error
  }
}

export function decodeCampaign(bytes: Uint8Array, file = CAMPAIGN_FILE): Campaign {
  // Someone who has been taken out of the file by hand leaves their seat, as they would if they were deleted.
  return withSeated(decode(file, bytes, parseCampaign), [])
}

export function decodeEncounter(file: string, bytes: Uint8Array, rules: SystemId): Encounter {
  return decode(file, bytes, (json) => parseEncounter(rules, json))
}

/** An encounter's revision, which its file gives before anything else that could be taken for it. */
export function revisionIn(bytes: Buffer): string {
  return /"revision":\s*"(\w*)"/.exec(bytes.toString('latin1'))?.[1] ?? ''
}

function parseJson(file: string, bytes: Uint8Array): unknown {
  let text = ''
  try {
    text = utf8.decode(bytes)
    return JSON.parse(text)
  } catch (error) {
    throw new Unopenable('damaged', `${file} is damaged: ${whyNotJson(bytes, text, String(error))}.`)
  }
}

function whyNotJson(bytes: Uint8Array, text: string, complaint: string): string {
  if (bytes.length === 0) return 'it is empty'
  if (bytes.every((byte) => byte === 0)) return 'it holds nothing but zeros'
  if (text === '') return 'it is not UTF-8 text'
  const position = Number(/position (\d+)/.exec(complaint)?.[1])
  if (position >= text.length || complaint.includes('end of JSON')) return 'it stops short of its end'
  if (Number.isNaN(position)) return 'it is not valid JSON'
  const line = text.slice(0, position).split('\n').length
  const record = /"name": ?"([^"]{1,40})/.exec(text.split('\n')[line - 1] ?? '')?.[1]
  return `line ${line}${record ? `, with “${record}”,` : ''} is not valid JSON`
}
