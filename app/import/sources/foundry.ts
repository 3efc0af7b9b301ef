import { isObject } from '../../input/json'
import { Refusal } from '../../input/refusal'
import { quoted } from '../../text/words'
import { type Grid, gridsOfObjects, KINDS } from '../grid'
import { dnd5eActor } from './foundry-dnd5e'
import { oseActor } from './foundry-ose'
import { type ActorRow, at, type FoundryDocument, listAt, textAt } from './loose'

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

function documentOf(json: unknown, items: FoundryDocument[] = []): FoundryDocument {
  return { name: textAt(json, 'name'), type: textAt(json, 'type'), figures: figuresOf(json), items }
}

export function readFoundry(documents: unknown[]): Grid[] {
  const remarks = new Set<string>()
  const others: string[] = []
  const actors = documents.flatMap((json): ActorRow[] => {
    const actor = documentOf(
      json,
      listAt(json, 'items').map((item) => documentOf(item)),
    )
    const kind = `${systemNamed(json)} ${actor.type}`
    if (/^ose (?:character|monster)$/.test(kind)) return [oseActor(actor, remarks)]
    if (/^dnd5e (?:character|npc|vehicle)$/.test(kind)) return [dnd5eActor(actor, remarks)]
    others.push(`${actor.name} (${actor.type})`)
    return []
  })
  if (actors.length === 0) {
    const system = systemNamed(documents[0])
    const what = ['ose', 'dnd5e'].includes(system)
      ? `holds a ${quoted(textAt(documents[0], 'type'))}, not a character, monster or vehicle`
      : `is for ${system ? `the system ${quoted(system)}` : 'another system'}`
    throw new Refusal(`This Foundry file ${what}. Motorpool reads actors of Old-School Essentials and dnd5e.`)
  }
  return KINDS.flatMap((kind) => {
    const some = actors.filter((actor) => actor.kind === kind)
    const unread = [...(kind === actors[0]?.kind ? others : []), ...some.flatMap((actor) => actor.unread)]
    return gridsOfObjects(
      some.map(({ row }) => row),
      { kind, unread, remarks: [...remarks] },
    )
  })
}
