import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { withUpdate } from '../../../app/campaign/view'
import { ROOT } from '../../../main/files'
import { editCampaign } from '../../../main/storage/edit-once'
import {
  createEncounter,
  deleteEncounter,
  duplicateEncounter,
  editEncounter,
  reopenEncounter,
  resetEncounter,
  restoreEncounter,
} from '../../../main/storage/encounters'
import { readCampaign, readHistory } from '../../../main/storage/read'
import { damage, preparation, record } from '../../app/campaign/garage'
import { bytesOf, campaignFolder, end, openCampaigns, openStore, play, rename, start, tempFolder } from './folder'

const magpieHp = (store) => record(store.campaign, 'magpie').hp
const mend = { type: 'repair', subjects: ['magpie'], remedy: 'hp' }

test('a change is on the disk before anyone hears of it, and updates keep a view in step', async () => {
  const open = await openStore()
  const { store, folder } = open
  let { view } = store
  store.on('updated', (update) => {
    view = withUpdate(view, structuredClone(update))
    expect(readCampaign(folder)).toEqual(view.campaign)
  })
  await Promise.all([store.edit(rename('Crow')), store.edit({ type: 'delete', list: 'people', id: 'rook' })])
  await end(store, await start(open, 'Ambush', damage('magpie', 10)))
  await start(open, 'Getaway', damage('magpie', 1))
  expect(view).toEqual(store.view)
  expect(view).toMatchObject({ campaign: { closed: [{ name: 'Ambush' }] }, encounters: [{ running: { steps: 1 } }] })
})

test('undo and redo cover edits, plans, deletions and closings', async () => {
  const open = await openStore()
  const { store } = open
  const id = await start(open, 'Ambush', damage('magpie', 10))
  const opening = store.campaign
  await store.edit({ type: 'delete', list: 'people', id: 'mara' })
  await end(store, id)
  await editEncounter(store, id, { name: 'Trap' })
  await store.edit(mend)
  await deleteEncounter(store, await duplicateEncounter(store, id))
  const last = store.campaign
  const labels = []
  while (store.view.undo) labels.push(await store.undoOrRedo('undo'))
  expect(labels).toEqual([
    'Delete Trap 2',
    'Add Trap 2',
    'Repair bodywork: Magpie',
    'Edit Trap',
    'End Ambush',
    'Delete Mara',
  ])
  expect({ ...store.campaign, deletedEncounters: [] }).toEqual(opening)
  expect(store.view.encounters).toMatchObject([{ name: 'Ambush', running: { steps: 1 } }])
  while (store.view.redo) await store.undoOrRedo('redo')
  expect(store.campaign).toEqual(last)
})

test('a closing that was undone cannot be redone over later play', async () => {
  const open = await openStore()
  const id = await start(open, 'Ambush', damage('magpie', 10))
  await end(open.store, id)
  await open.store.undoOrRedo('undo')
  await play(open.session, id, damage('magpie', 5))
  await expect(open.store.undoOrRedo('redo')).rejects.toThrow('nothing to redo')
})

test('a double click acts once', async () => {
  const { store, session } = await openStore()
  const id = await createEncounter(store, preparation('Ambush'))
  const { revision } = await session.open(id)
  const click = () => session.act(id, revision, { type: 'attempt', command: damage('magpie', 10) })
  expect(await Promise.all([click(), click()])).toMatchObject([{ progress: { cursor: 1 } }, null])
  expect(session.playView.game.chase.vehicles[0].hp).toBe(50)
})

test('a prepared encounter follows the garage until its first step', async () => {
  const { store, session } = await openStore()
  const id = await createEncounter(store, preparation('Ambush'))
  const replaced = []
  session.on('replaced', (playView) => replaced.push(playView.game.chase.vehicles[0].name))
  await play(session, id, { type: 'setRollers', rollers: { sides: ['quarry'], people: [], incidental: false } })
  await store.edit(rename('Crow'))
  await play(session, id, damage('magpie', 1))
  await store.edit(rename('Raven'))
  expect(replaced).toEqual(['Crow'])
  expect(session.playView.game.play.rollers.sides).toEqual(['quarry'])
})

test('a record is in one running encounter at a time, and its damage carries once', async () => {
  const open = await openStore()
  const { store, session } = open
  const first = await start(open, 'Ambush', damage('magpie', 10))
  const second = await createEncounter(store, preparation('Getaway'))
  await expect(play(session, second, damage('magpie', 5))).rejects.toThrow('Magpie is in “Ambush”')
  await expect(store.edit({ ...mend, remedy: 'damage' })).rejects.toThrow('Change its condition there')
  await end(store, first)
  await expect(end(store, first)).rejects.toThrow('has ended')
  await play(session, second, damage('magpie', 5))
  await expect(reopenEncounter(store, first)).rejects.toThrow('Magpie is in “Getaway”')
  await end(store, second)
  await reopenEncounter(store, second)
  expect(magpieHp(store)).toBe(50)
  await end(store, second)
  expect(magpieHp(store)).toBe(45)
  expect(readHistory(open.folder, store.campaign, { subject: 'magpie' }).entries).toHaveLength(2)
})

test('bringing a record in, or redoing that, obeys the same rule', async () => {
  const { store, session } = await openStore()
  const only = (id) => createEncounter(store, preparation(`With ${id}`, { vehicles: [{ id }] }))
  const [first, second] = [await only('magpie'), await only('jackal')]
  const jackal = { ...record(store.campaign, 'jackal'), driver: null }
  await play(session, first, { do: 'bringIn', vehicles: [jackal] }, { type: 'undo' })
  await play(session, second, damage('jackal', 5))
  await expect(play(session, first, { type: 'redo' })).rejects.toThrow('Jackal is in “With jackal”')
  await end(store, second)
  await expect(play(session, first, { type: 'redo' })).rejects.toThrow('condition of Jackal has changed')
  await play(session, first, { do: 'bringIn', vehicles: [{ ...jackal, id: 'copy' }] })
})

test('deleting or resetting an encounter lets go of its cast', async () => {
  const open = await openStore()
  const { store, session } = open
  const id = await start(open, 'Ambush', damage('magpie', 10))
  await deleteEncounter(store, id)
  await store.edit({ ...mend, remedy: 'damage', amount: 3 })
  await expect(restoreEncounter(store, id)).rejects.toThrow('condition of Magpie has changed')
  await store.edit(mend)
  await restoreEncounter(store, id)
  await expect(resetEncounter(store, id)).rejects.toThrow('Undo its steps first')
  await play(session, id, { type: 'undo' })
  await resetEncounter(store, id)
  expect(store.view.encounters).toMatchObject([{ running: null }])
})

test('a waiting roll, undone steps and deleted records survive a restart', async () => {
  const open = await openStore()
  const rollers = { sides: ['pursuer'], people: [], incidental: false }
  const id = await start(open, 'Ambush', damage('magpie', 10), { type: 'undo' }, { type: 'setRollers', rollers })
  await play(open.session, id, { do: 'rollInitiative' })
  await open.store.edit({ type: 'delete', list: 'vehicles', id: 'jackal' })
  await open.store.close()
  const { store, session } = await openStore(open.folder)
  const { game } = await session.open(id)
  expect(game).toEqual(open.session.playView.game)
  expect(game.play).toMatchObject({ cursor: 0, steps: [{}], pause: { command: { do: 'rollInitiative' } } })
  await store.edit({ type: 'restore', list: 'vehicles', id: 'jackal' })
  expect(record(store.campaign, 'jackal').deletedAt).toBeNull()
})

test('the command line edits under the lock, and reads without it', async () => {
  const folder = await campaignFolder()
  await editCampaign(folder, () => rename('Crow'))
  await openStore(folder)
  await expect(editCampaign(folder, () => rename('Raven'))).rejects.toThrow('open in another Motorpool')
  expect(readCampaign(folder).vehicles[0].name).toBe('Crow')
})

test.each(['old-school', 'cyber-pulp'])(
  'a %s campaign in format 1 opens, is backed up before its first change, and restores',
  async (rules) => {
    const folder = tempFolder()
    cpSync(join(ROOT, 'test', 'fixtures', 'format-1', rules), folder, { recursive: true })
    const campaigns = await openCampaigns(folder)
    const { store, session } = campaigns
    expect(store.view).toMatchObject({ faults: [], copies: [], campaign: { closed: [{ name: 'Ambush' }] } })
    const history = await campaigns.history({ subject: 'kit', text: '', from: null, limit: 10 })
    expect(history.entries.map(({ change }) => change.after)).toEqual([7, 5])
    const old = bytesOf(folder)
    await play(session, 'running', { type: 'undo' }, { type: 'redo' })
    await end(store, 'running')
    expect(record(store.campaign, 'kit').hp).toBe(6)
    const backups = await campaigns.backups()
    expect(backups.filter(({ reason }) => reason === 'before-upgrade')).toEqual([backups[0]])
    await campaigns.restore(backups[0].id)
    expect(bytesOf(folder)).toEqual(old)
    await campaigns.restore(backups.at(-1).id)
    expect(record(campaigns.store.campaign, 'kit').hp).toBe(7)
  },
)

test('the pauses in one spell of typing are one undo, and the next spell is another', async () => {
  const { store } = await openStore()
  const name = () => store.campaign.vehicles[0].name
  for (const typed of ['C', 'Cr', 'Crow']) await store.edit({ ...rename(typed), typing: 'first' })
  await store.edit({ ...rename('Crowbar'), typing: 'second' })
  const names = []
  for (const direction of ['undo', 'undo', 'redo']) names.push(await store.undoOrRedo(direction).then(name))
  expect(names).toEqual(['Crow', 'Magpie', 'Crow'])
})

test('a number that is saved at a pause leaves no mark once the rest of it is typed', async () => {
  const { store } = await openStore()
  await store.edit({ ...mend, remedy: 'damage', amount: 45 })
  const before = store.campaign
  for (const hp of [4, 48]) await store.edit({ ...rename(''), values: { hp }, typing: 'once' })
  expect(store.campaign.repairs.slice(1)).toMatchObject([{ changes: [{ field: 'hp', before: 15, after: 48 }] }])
  for (const hp of [4, 48]) await store.edit({ ...rename(''), values: { hp }, typing: 'taken back' })
  await store.undoOrRedo('undo')
  expect(store.campaign).toEqual(before)
})
