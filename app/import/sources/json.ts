import type { Values } from '../../cells/reading'
import { isObject, jsonIn, parseJson } from '../../input/json'
import { Refusal } from '../../input/refusal'
import { SYSTEM_IDS, type SystemId, systemOf } from '../../systems'
import type { Layouts } from '../fields'
import { type Grid, KINDS, type Kind } from '../grid'
import { isFoundryDocument, readFoundry } from './foundry'
import { readImprovedInitiative } from './improved-initiative'
import { at, gridsOfObjects, listAt } from './loose'

/** Not "[Draft] Vehicles", which is a grid's title. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(?:(?:```|\/\/).*\s+)?(?:\{\s*(?:["}/]|$)|\[\s*(?:[[\]{"]|$))/.test(text)
}

function parsed(text: string): unknown {
  // Foundry's older compendiums hold a document on each line.
  const lines = text.trim().split('\n')
  const documents = lines.length > 1 && lines.every((line) => /^\{.*\}\r?$/.test(line)) ? lines.map(jsonIn) : undefined
  if (documents?.every(isObject)) return documents
  return parseJson(text, 'The file starts like JSON but is damaged or cut short')
}

/** Motorpool's own files, Foundry's, Improved Initiative's, or any list of plain objects. */
export function readJson(text: string, rules: SystemId, layouts: Layouts): Grid[] {
  const json = parsed(text)
  const theirs = SYSTEM_IDS.find((id) => id === at(json, 'rules'))
  if (theirs) return castOf(json, theirs, rules)
  const lists = Array.isArray(json) ? [json] : Object.values(isObject(json) ? json : {}).filter(Array.isArray)
  const entries: unknown[] = isFoundryDocument(json) ? [json] : (lists.find((list) => list.some(isObject)) ?? [json])
  if (entries.some(isFoundryDocument)) return readFoundry(entries)
  const statBlocks = readImprovedInitiative(json)
  if (statBlocks.length > 0) return statBlocks
  const objects = (at(json, 'name') ? [json] : entries).filter(isObject)
  const kind = KINDS.find((one) => isExport(objects, one, layouts))
  if (kind) return gridsOfObjects(objects, { kind, cells: 'exact' })
  if (Array.isArray(json) || objects[0] !== json || at(json, 'name'))
    return gridsOfObjects(objects, { cells: 'stored' })
  throw new Refusal(
    'This JSON is not from Motorpool, Foundry VTT or Improved Initiative, and holds no list of records.',
  )
}

function isExport(objects: Values[], kind: Kind, layouts: Layouts): boolean {
  const { usual } = layouts[kind]
  const fits = (object: Values): boolean =>
    typeof object.id === 'string' &&
    Object.keys(object).every((key) => key in usual) &&
    ('maxHp' in object || !('hp' in object))
  return objects.every((object) => fits(object) && 'maxSpeed' in object === (kind === 'vehicles'))
}

/** A vehicle with its crew, a script or a campaign. */
function castOf(cast: unknown, theirs: SystemId, ours: SystemId): Grid[] {
  if (theirs !== ours) {
    throw new Refusal(
      `This file is for the ${systemOf(theirs).name} rules, and the campaign uses ${systemOf(ours).name}.`,
    )
  }
  return KINDS.flatMap((kind) => {
    const records = listAt(cast, kind).filter(isObject)
    const living = records.filter(({ deletedAt }) => !deletedAt).map(({ deletedAt: _, ...record }) => record)
    return gridsOfObjects(
      living.map((record) => ({ name: record.id, ...record })),
      { kind, cells: 'exact' },
    )
  })
}
