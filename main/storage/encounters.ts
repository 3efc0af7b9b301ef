import type { Campaign } from '../../app/campaign/campaign'
import { closeEncounter, whyNotReopen, withReopened } from '../../app/campaign/closing'
import { deltaBetween } from '../../app/campaign/delta'
import { type Encounter, newEncounter, type Preparation } from '../../app/campaign/encounter'
import { nextName } from '../../app/campaign/names'
import { gone, withPut } from '../../app/campaign/records'
import type { Review } from '../../app/campaign/review'
import { findById } from '../../app/encounter/chase'
import { Refusal } from '../../app/input/refusal'
import { circumstances, newEncounterId } from './circumstances'
import type { LoadedEncounter } from './open-encounters'
import type { Store } from './store'

// An encounter's life away from the table. Each of these is one change.

/** Refuses one that has ended or is gone. */
export function stillOpen({ openEncounters, campaign }: Store, id: string): LoadedEncounter {
  const summary = findById(campaign.closed, id)
  if (summary) throw new Refusal(`“${summary.name}” has ended. Reopen it to play on.`)
  return openEncounters.open.get(id) ?? gone('encounter')
}

function withDeletion(campaign: Campaign, id: string, name: string): Campaign {
  const deletion = { id, name, deletedAt: circumstances().now }
  return { ...campaign, deletedEncounters: withPut(campaign.deletedEncounters, [deletion]) }
}

async function add(store: Store, encounter: Encounter): Promise<string> {
  const id = newEncounterId()
  await store.openEncounters.add(id, encounter)
  const delta = deltaBetween(store.campaign, withDeletion(store.campaign, id, encounter.name))
  store.undoStack.record({ label: `Add ${encounter.name}`, delta })
  return id
}

export function addEncounter(store: Store, encounter: Encounter): Promise<string> {
  return store.change(() => add(store, encounter))
}

export function createEncounter(store: Store, preparation: Preparation): Promise<string> {
  return addEncounter(store, newEncounter(preparation, circumstances().now))
}

export function duplicateEncounter(store: Store, id: string): Promise<string> {
  return store.change(() => {
    const { name, notes, plan } = store.encounter(id)
    const others = [...store.openEncounters.listings, ...store.campaign.closed]
    const copy = { name: nextName(name, others), notes, plan: structuredClone(plan) }
    return add(store, newEncounter(copy, circumstances().now))
  })
}

export function editEncounter(store: Store, id: string, edits: Partial<Preparation>, typing?: string): Promise<void> {
  return store.change(() => {
    const { campaign } = store
    const values = Object.fromEntries(Object.entries(edits).filter(([, value]) => value !== undefined))
    const name = edits.name ?? store.encounter(id).name
    const closed = campaign.closed.map((one) => (one.id === id && one.name !== name ? { ...one, name } : one))
    return store.commit(`Edit ${name}`, { ...campaign, closed }, { encounter: { id, values }, typing })
  })
}

/** A running one lets go of its cast and writes nothing back. A closed one stays in the service records. */
export function deleteEncounter(store: Store, id: string): Promise<void> {
  return store.change(() => {
    const { campaign, openEncounters } = store
    const known = findById<{ id: string; name: string }>([...openEncounters.listings, ...campaign.closed], id)
    const name = known?.name ?? (findById(openEncounters.faults, id) ? 'A damaged encounter' : gone('encounter'))
    return store.commit(`Delete ${name}`, withDeletion(campaign, id, name))
  })
}

export function restoreEncounter(store: Store, id: string): Promise<void> {
  return store.change(() => {
    const { campaign } = store
    const deletion = findById(campaign.deletedEncounters, id) ?? gone('encounter')
    const deletedEncounters = campaign.deletedEncounters.filter((other) => other !== deletion)
    return store.commit(`Bring back ${deletion.name}`, { ...campaign, deletedEncounters })
  })
}

export function resetEncounter(store: Store, id: string): Promise<void> {
  return store.change(async () => {
    const loaded = stillOpen(store, id)
    const { play } = loaded.encounter
    if (play && play.cursor > 0) throw new Refusal('Undo its steps first, or duplicate it to start afresh.')
    await loaded.save({ ...loaded.encounter, guests: [], play: null })
    store.undoStack.forget(id)
  })
}

export function endEncounter(store: Store, id: string, review: Review): Promise<void> {
  const reviewed = store.openEncounters.open.get(id)
  return store.change(async () => {
    const loaded = stillOpen(store, id)
    if (reviewed && loaded !== reviewed) throw new Refusal('The chase has changed since its review. End it again.')
    // The summary must tell of a play that is on the disk.
    if (!loaded.document.isOnDisk) await loaded.save(loaded.encounter)
    const { encounter } = loaded
    const campaign = closeEncounter(store.campaign, id, encounter, review, circumstances().now)
    return store.commit(`End ${encounter.name}`, withPlayed(campaign, id, encounter))
  })
}

function withPlayed(campaign: Campaign, id: string, { revision, play }: Encounter): Campaign {
  const summary = findById(campaign.closed, id) ?? gone('encounter')
  const played = { revision, steps: play?.cursor ?? 0 }
  return { ...campaign, closed: withPut(campaign.closed, [{ ...summary, played }]) }
}

/** Takes a closed encounter's file as it is, though it is not what was closed. The garage does not change. */
export function acceptEncounter(store: Store, id: string): Promise<void> {
  return store.change(() => {
    const encounter = store.encounter(id)
    return store.commit(`Accept the file of ${encounter.name}`, withPlayed(store.campaign, id, encounter))
  })
}

export function reopenEncounter(store: Store, id: string): Promise<void> {
  return store.change(() => {
    const { campaign, openEncounters } = store
    const refusal = whyNotReopen(campaign, openEncounters.listings, id)
    if (refusal) throw new Refusal(refusal)
    const label = `Reopen ${findById(campaign.closed, id)?.name}`
    return store.commit(label, withReopened(campaign, id, circumstances().now))
  })
}
