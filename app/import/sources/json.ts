import type { Values } from '../../input/fields'
import { isObject, jsonIn, parseJson } from '../../input/json'
import { Refusal } from '../../input/refusal'
import { SYSTEM_IDS, type SystemId, systemOf } from '../../systems'
import type { Specs } from '../fields'
import { type Grid, gridsOfObjects, KINDS, type Kind } from '../grid'
import { isFoundryDocument, readFoundry } from './foundry'
import type { HeaderTest } from './header'
import { readImprovedInitiative } from './improved-initiative'
import { at, DEEPEST, keysBesides, listAt } from './loose'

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
export function readJson(text: string, rules: SystemId, specs: Specs, isHeader: HeaderTest): Grid[] {
  const json = parsed(text)
  const theirs = SYSTEM_IDS.find((id) => id === at(json, 'rules'))
  if (theirs) return castOf(json, theirs, rules)
  const unread: string[] = []
  const lists = [...listsIn(json, [], unread, isHeader)]
  const documents = isFoundryDocument(json) ? [json] : lists.flatMap(([, objects]) => objects)
  if (documents.some(isFoundryDocument)) return readFoundry(documents)
  const statBlocks = readImprovedInitiative(json)
  if (statBlocks.length > 0) return statBlocks
  if (lists.length === 0) {
    throw new Refusal(
      'This JSON is not from Motorpool, Foundry VTT or Improved Initiative, and holds no list of records.',
    )
  }
  return lists.flatMap(([title, objects], index) => {
    const kind = KINDS.find((one) => isExport(objects, one, specs))
    const look = { title, unread: index === 0 ? unread : [] }
    if (kind) return gridsOfObjects(objects, { ...look, kind, cells: 'exact' })
    return gridsOfObjects(
      objects.map((object) => flattened(object, isHeader, DEEPEST)),
      look,
    )
  })
}

const FIGURES = new Set<unknown>(['maxSpeed', 'maxHp', 'ac', 'seats', 'dex'])

/** Every list of records, however it is nested or keyed by name. What lies around them goes into `unread`. */
function listsIn(json: unknown, path: string[], unread: string[], isHeader: HeaderTest): Map<string, Values[]> {
  const hasFigure = (value: unknown): boolean =>
    isObject(value) && Object.keys(value).some((key) => FIGURES.has(isHeader(key)))
  const isNamed = (value: unknown): boolean =>
    isObject(value) && Object.entries(value).some(([key, one]) => isHeader(key) === 'name' && typeof one === 'string')
  const holdsList = (value: unknown, depth = DEEPEST): boolean =>
    Array.isArray(value)
      ? value.some((one) => isObject(one) && hasFigure(flattened(one, isHeader, DEEPEST)))
      : isObject(value) &&
        !hasFigure(value) &&
        depth > 0 &&
        Object.values(value).some((one) => holdsList(one, depth - 1))
  const entries = typeof json === 'object' && json && path.length < DEEPEST ? Object.entries(json) : []
  const records = entries.flatMap(([name, one]) => {
    if (!isObject(one) || holdsList(one)) return []
    return Array.isArray(json) || isNamed(one) ? [one] : hasFigure(one) ? [{ name, ...one }] : []
  })
  if (isObject(json) && (isNamed(json) || hasFigure(json)) && !holdsList(json))
    return new Map([[path.join(' '), [json]]])
  const isList = Array.isArray(json) || records.length === entries.length
  const others = entries.filter(([, one]) => !isList || !isObject(one) || holdsList(one))
  if (entries.length === 0) unread.push(`${path.join(' ')}: ${json}`)
  const inner = others.flatMap(([key, one]) => [...listsIn(one, [...path, key], unread, isHeader)])
  return new Map(isList && records.length > 0 ? [[path.join(' '), records], ...inner] : inner)
}

/** { stats: { ac }, hp: { max } } has the columns "ac" and "hp max". */
function flattened(object: Values, isHeader: HeaderTest, depth: number): Values {
  const columns = Object.entries(object).flatMap(([key, value]): [string, unknown][] => {
    if (!isObject(value) || depth === 0) return [[key, value]]
    return Object.entries(flattened(value, isHeader, depth - 1)).map(([inner, one]) => {
      const standsAlone = !isHeader(key) && isHeader(inner) && !(inner in object) && inner !== 'name'
      return [standsAlone ? inner : inner === 'value' ? key : `${key} ${inner}`, one]
    })
  })
  return Object.fromEntries(columns)
}

function isExport(objects: Values[], kind: Kind, specs: Specs): boolean {
  const { usual } = specs[kind]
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
  const unread = keysBesides(cast, 'format rules vehicles people')
  return KINDS.flatMap((kind) => {
    const records = listAt(cast, kind).filter(isObject)
    const living = records.filter(({ deletedAt }) => !deletedAt).map(({ deletedAt: _, ...record }) => record)
    return gridsOfObjects(
      living.map((record) => ({ name: record.id, ...record })),
      { kind, cells: 'exact', unread },
    )
  })
}
