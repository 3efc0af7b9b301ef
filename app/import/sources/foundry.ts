import { isObject } from '../../input/json'
import { Refusal } from '../../input/refusal'
import { count } from '../../text/words'
import { type Grid, KINDS, shown } from '../grid'
import type { ActorRow } from './foundry-actor'
import { dnd5eActor } from './foundry-dnd5e'
import { oseActor } from './foundry-ose'
import { at, gridsOfObjects, listAt, textAt } from './loose'

/** Foundry called an actor's figures `data` before version 10, and `system` since. */
function figuresOf(document: unknown): unknown {
  return at(document, 'system') ?? at(document, 'data')
}

export function isFoundryDocument(value: unknown): boolean {
  return typeof at(value, 'name') === 'string' && typeof at(value, 'type') === 'string' && isObject(figuresOf(value))
}

function systemNamed(document: unknown): string {
  const stated = textAt(document, '_stats.systemId') || textAt(document, 'flags.exportSource.system')
  if (stated) return stated.replace(/-dev$/, '')
  const figures = figuresOf(document)
  if (at(figures, 'thac0') || at(figures, 'aac')) return 'ose'
  return at(figures, 'abilities.dex.proficient') !== undefined || at(figures, 'attributes.ac.calc') ? 'dnd5e' : ''
}

function actorOf(document: unknown, remarks: Set<string>): ActorRow | undefined {
  const type = textAt(document, 'type')
  const figures = figuresOf(document)
  const items = listAt(document, 'items').map((item) => ({
    name: textAt(item, 'name'),
    type: textAt(item, 'type'),
    figures: figuresOf(item),
  }))
  const actor = { name: textAt(document, 'name'), type, figures, items }
  const system = systemNamed(document)
  if (system === 'ose' && ['character', 'monster'].includes(type)) return oseActor(actor, remarks)
  if (system === 'dnd5e' && ['character', 'npc', 'vehicle'].includes(type)) return dnd5eActor(actor, remarks)
  return undefined
}

export function readFoundry(documents: unknown[]): Grid[] {
  const remarks = { vehicles: new Set<string>(), people: new Set<string>() }
  const actors = documents.flatMap(
    (document) => actorOf(document, textAt(document, 'type') === 'vehicle' ? remarks.vehicles : remarks.people) ?? [],
  )
  if (actors.length === 0) {
    const system = systemNamed(documents[0])
    const what = ['ose', 'dnd5e'].includes(system)
      ? `holds a ${shown(textAt(documents[0], 'type'))}, not a character, monster or vehicle`
      : `is for ${system ? `the system ${shown(system)}` : 'another system'}`
    throw new Refusal(`This Foundry file ${what}. Motorpool reads actors of Old-School Essentials and dnd5e.`)
  }
  const others = documents.length - actors.length
  const grids = KINDS.flatMap((kind) => {
    const rows = actors.filter((actor) => actor.kind === kind).map(({ row }) => row)
    return gridsOfObjects(rows, { kind, cells: 'stored', remarks: remarks[kind] })
  })
  if (others > 0) grids[0]?.remarks.push(`Left out: ${count(others, 'entry', 'entries')} of another type or system.`)
  return grids
}
