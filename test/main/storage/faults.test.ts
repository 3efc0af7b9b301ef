import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { open } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { takeBackup } from '../../../main/storage/backups'
import { createEncounter, deleteEncounter } from '../../../main/storage/encounters'
import { readCampaign } from '../../../main/storage/read'
import { Store } from '../../../main/storage/store'
import { damage, preparation, record } from '../../app/campaign/garage'
import { bytesOf, campaignFolder, end, openCampaigns, openStore, play, rename, start, tempFolder } from './folder'

function rewrite(path, change) {
  fs.writeFileSync(path, change(fs.readFileSync(path, 'utf8')))
}

const DAMAGE = [
  ['truncated', (text) => text.slice(0, text.indexOf('Jackal')), 'damaged', /stops short/],
  ['empty', () => '', 'damaged', /is empty/],
  ['zero-filled', (text) => Buffer.alloc(text.length), 'damaged', /nothing but zeros/],
  ['in another encoding', (text) => Buffer.from(text.replace('Kit', 'Zoë'), 'latin1'), 'damaged', /not UTF-8/],
  ['short of a comma', (text) => text.replace('"Magpie",', '"Magpie"'), 'damaged', /line \d+, with “Magpie”/],
  ['a list', () => '[]', 'damaged', /wrong form/],
  ['wrongly shaped', (text) => text.replace('"maxSpeed":90', '"maxSpeed":"fast"'), 'damaged', /vehicle “Jackal”/i],
  ['from a newer version', (text) => text.replace('"format": 2', '"format": 3'), 'newer', /newer Motorpool/],
]

describe.each(DAMAGE)('a file that is %s', (_, spoil, kind, message) => {
  test('stops a campaign opening, stays as it is, and has the last good backup offered', async () => {
    const folder = await campaignFolder()
    const backup = await takeBackup(folder, 'automatic')
    rewrite(join(folder, 'campaign.json'), spoil)
    const spoilt = bytesOf(folder)
    const campaigns = await openCampaigns(folder)
    expect(campaigns.failure).toMatchObject({ kind, backup, message: expect.stringMatching(/^campaign\.json /) })
    expect(campaigns.failure.message).toMatch(message)
    expect(bytesOf(folder)).toEqual(spoilt)

    const { id } = await campaigns.restore(backup.id)
    expect(campaigns.view.campaign.name).toBe('Dust Road')
    const setAside = join(folder, 'backups', 'damaged', `${id}-campaign.json`)
    expect(fs.readFileSync(setAside, 'latin1')).toBe(spoilt['campaign.json'])
  })

  test('is one encounter’s loss alone, stays as it is, and can be restored by itself', async () => {
    const first = await openStore()
    const { folder } = first
    const id = await start(first, 'Ambush', damage('magpie', 10))
    const file = `encounters/${id}.json`
    await first.store.close()
    await takeBackup(folder, 'automatic')
    rewrite(join(folder, file), spoil)
    const spoilt = bytesOf(folder)[file]
    const campaigns = await openCampaigns(folder)
    expect(campaigns.view.damaged).toEqual([{ id, message: expect.stringContaining(file) }])
    expect(campaigns.view.damaged[0].message).toMatch(message)
    await campaigns.store.edit(rename('Crow'))
    await campaigns.backUp()
    expect(bytesOf(folder)[file]).toBe(spoilt)

    await campaigns.restoreEncounter(id)
    expect(campaigns.view).toMatchObject({ damaged: [], encounters: [{ running: { steps: 1 } }] })
    expect(record(campaigns.view.campaign, 'magpie').name).toBe('Crow')
  })
})

test('history names a closed encounter that it cannot read, and goes on', async () => {
  const campaigns = await openCampaigns(await campaignFolder())
  await end(campaigns.store, await start(campaigns, 'Ambush', damage('magpie', 10)))
  const id = await start(campaigns, 'Getaway', damage('magpie', 5))
  await end(campaigns.store, id)
  fs.truncateSync(join(campaigns.folder, 'encounters', `${id}.json`), 40)
  const page = await campaigns.history({ text: '', from: null, limit: 10 })
  expect(page).toMatchObject({ entries: [{ change: { after: 50 } }], problems: [expect.stringContaining('Getaway')] })
})

test('a damaged encounter can be put away without touching its file', async () => {
  const folder = await campaignFolder()
  fs.writeFileSync(join(folder, 'encounters', 'torn.json'), '{')
  const { store } = await openStore(folder)
  await deleteEncounter(store, 'torn')
  expect([store.view.damaged, bytesOf(folder)['encounters/torn.json']]).toEqual([[], '{'])
})

test('a byte-order mark, a hand edit and a missing encounters folder just work', async () => {
  const folder = await campaignFolder()
  const byHand = { format: 1, name: 'Mine', rules: 'old-school', people: [] }
  const vehicles = ['magpie', 'jackal'].map((id) => ({ id, maxSpeed: 60, maxHp: 20, driver: 'gone' }))
  fs.writeFileSync(join(folder, 'campaign.json'), `\uFEFF${JSON.stringify({ ...byHand, vehicles }, null, '\t')}\r\n`)
  fs.rmdirSync(join(folder, 'encounters'))
  const open = await openStore(folder)
  await end(open.store, await start(open, 'Ambush', damage('magpie', 5)))
  expect(readCampaign(folder).vehicles[0]).toMatchObject({ hp: 15, driver: null })
})

test('a campaign is checked in full each time that it is opened', async () => {
  const campaigns = await openCampaigns(await campaignFolder())
  const { folder, campaign } = campaigns.view
  await campaigns.close()
  await campaigns.open(folder)
  expect(campaigns.view.campaign).toStrictEqual(campaign)
  await campaigns.close()
  rewrite(join(folder, 'campaign.json'), (text) => text.replace('"hp":60', '"hp":61'))
  await campaigns.open(folder)
  expect(campaigns.failure.message).toMatch(/“Magpie”: hp cannot be more than/)
})

test('an id that names a place outside the campaign is refused', async () => {
  const folder = await campaignFolder()
  const deleted = '"deletedEncounters": [{ "id": "../outside", "name": "Odd", "deletedAt": "" }]'
  rewrite(join(folder, 'campaign.json'), (text) => text.replace('"deletedEncounters": []', deleted))
  await expect(Store.open(folder)).rejects.toThrow('id must be small letters, digits and hyphens')
})

/** Every open file does `fault` in place of this method, until the returned function is called. */
async function breakFiles(method, fault) {
  const handle = await open(join(tempFolder(), 'probe'), 'w')
  await handle.close()
  const spy = vi.spyOn(Object.getPrototypeOf(handle), method).mockImplementation(fault)
  onTestFinished(() => spy.mockRestore())
  return () => spy.mockRestore()
}

const systemError = (code) => Object.assign(new Error(code), { code })

const failWrites = (code) =>
  breakFiles('writeFile', async function (bytes) {
    await this.write(bytes.subarray(0, bytes.length / 2))
    throw systemError(code)
  })

const failFolderSyncs = () =>
  breakFiles('sync', async function () {
    if ((await this.stat()).isDirectory()) throw systemError('EIO')
  })

describe('a failed write', () => {
  test.each([
    ['ENOSPC', 'the disk is full'],
    ['EROFS', 'the disk is read-only'],
    ['EACCES', 'permission was refused'],
  ])('by %s is told at once, keeps the old file whole, and can be retried', async (code, reason) => {
    const { store, folder } = await openStore()
    const before = bytesOf(folder)
    const told = []
    store.on('updated', ({ trouble }) => told.push(trouble))
    const mend = await failWrites(code)
    await expect(store.edit(rename('Crow'))).rejects.toThrow(reason)
    await expect(store.edit({ type: 'setCampaign', date: '4 May' })).rejects.toThrow(reason)
    await expect(store.retry()).rejects.toThrow(reason)
    expect(told.at(-1)).toEqual({ kind: 'failed', message: `The campaign could not be saved: ${reason}.`, waiting: 2 })
    expect([bytesOf(folder), store.campaign.vehicles[0].name]).toEqual([before, 'Magpie'])
    expect(fs.readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([])

    mend()
    await store.retry()
    expect(readCampaign(folder)).toMatchObject({ date: '4 May', vehicles: [{ name: 'Crow' }, {}] })
    expect(told.at(-1)).toBeNull()
  })

  test.skipIf(process.platform === 'win32').each([
    ['an edit', (store) => store.edit({ type: 'repair', subjects: ['magpie'], remedy: 'damage', amount: 7 }), [53, 0]],
    ['a new encounter', (store) => createEncounter(store, preparation('Ambush')), [60, 1]],
  ])('of the folder’s record of %s leaves the old files, and is made once when retried', async (_, change, after) => {
    const { store, folder } = await openStore()
    const before = bytesOf(folder)
    const mend = await failFolderSyncs()
    await expect(change(store)).rejects.toThrow('the disk reported a fault')
    await expect(store.retry()).rejects.toThrow('the disk reported a fault')
    expect(bytesOf(folder)).toEqual(before)

    mend()
    await store.checkDisk()
    await store.retry()
    expect([record(readCampaign(folder), 'magpie').hp, fs.readdirSync(join(folder, 'encounters')).length]).toEqual(
      after,
    )
  })

  test('into a folder that has vanished makes no fragment, and goes through when it is back', async () => {
    const open = await openStore()
    const { store, session, folder } = open
    const id = await start(open, 'Ambush', damage('magpie', 10))
    fs.renameSync(folder, `${folder}-away`)
    for (const _ of ['once', 'again']) {
      await expect(play(session, id, damage('magpie', 5))).rejects.toThrow('its folder is no longer there')
    }
    expect(fs.existsSync(folder)).toBe(false)
    fs.renameSync(`${folder}-away`, folder)
    const replaced = []
    session.on('replaced', ({ game }) => replaced.push(game.chase.vehicles[0].hp))
    await store.retry()
    expect(replaced).toEqual([45])
  })

  test('never lands on a later change, and keeps its campaign from being closed unawares', async () => {
    const campaigns = await openCampaigns(await campaignFolder())
    const mend = await failWrites('ENOSPC')
    await expect(campaigns.store.edit(rename('Crow'))).rejects.toThrow('full')
    await expect(campaigns.close()).rejects.toThrow('1 change would be lost')
    mend()
    await campaigns.store.edit(rename('Raven'))
    expect(campaigns.view).toMatchObject({ trouble: null, campaign: { vehicles: [{ name: 'Raven' }, {}] } })
  })
})

describe('a file that another program changes', () => {
  test('is not saved over, and a retry keeps both changes', async () => {
    const { store, folder } = await openStore()
    rewrite(join(folder, 'campaign.json'), (text) => text.replace('"Jackal"', '"Hyena!"'))
    const theirs = bytesOf(folder)
    await expect(store.edit(rename('Crow'))).rejects.toThrow('Another program has changed campaign.json')
    expect([bytesOf(folder), store.view.trouble.kind]).toEqual([theirs, 'changed'])
    await store.retry()
    expect(readCampaign(folder).vehicles.map(({ name }) => name)).toEqual(['Crow', 'Hyena!'])
  })

  test('drops a waiting change that no longer fits, says so, and goes on', async () => {
    const { store, folder } = await openStore()
    rewrite(join(folder, 'campaign.json'), (text) => text.replace('"id":"magpie"', '"id":"other"'))
    await expect(store.edit(rename('Crow'))).rejects.toThrow('Another program')
    await store.retry()
    expect(store.view.trouble).toMatchObject({
      waiting: 0,
      message: expect.stringContaining('no longer in the campaign'),
    })
    await store.edit({ type: 'setCampaign', date: '4 May' })
    expect(store.view).toMatchObject({ trouble: null, campaign: { date: '4 May' } })
  })

  test('is not saved over by a retry if it is damaged', async () => {
    const { store, folder } = await openStore()
    fs.truncateSync(join(folder, 'campaign.json'), 100)
    const theirs = bytesOf(folder)
    await expect(store.edit(rename('Crow'))).rejects.toThrow('Another program')
    await expect(store.retry()).rejects.toThrow('campaign.json is damaged')
    expect(bytesOf(folder)).toEqual(theirs)
  })

  test('is noticed before any save, unless it has only been touched', async () => {
    const open = await openStore()
    const path = join(open.folder, 'encounters', `${await start(open, 'Ambush', damage('magpie', 10))}.json`)
    rewrite(path, (text) => text)
    await open.store.checkDisk()
    expect(open.store.view.trouble).toBeNull()
    rewrite(path, (text) => text.replace('Ambush', 'Trap'))
    await open.store.checkDisk()
    expect(open.store.view.trouble.kind).toBe('changed')
    await open.store.retry()
    expect(open.session.playView.name).toBe('Trap')
  })
})

describe('the lock', () => {
  const lockedBy = async (holder, minutesAgo = 0) => {
    const folder = await campaignFolder()
    const path = join(folder, 'motorpool.lock')
    fs.writeFileSync(path, holder ? JSON.stringify({ host: hostname(), started: 1, folder, ...holder }) : '')
    const time = new Date(Date.now() - minutesAgo * 60_000)
    fs.utimesSync(path, time, time)
    return folder
  }

  test('holds while its process lives, or while another computer keeps it fresh', async () => {
    await expect(openStore(await lockedBy({ pid: process.ppid }))).rejects.toThrow('open in another Motorpool')
    await expect(openStore(await lockedBy({ pid: 1, host: 'attic' }))).rejects.toThrow('open on “attic”')
  })

  test.each([
    ['its process has ended', () => lockedBy({ pid: spawnSync(process.execPath, ['-e', '0']).pid })],
    ['it is older than the last start of the computer', () => lockedBy({ pid: process.ppid }, 10 ** 7)],
    ['another computer has let it go quiet', () => lockedBy({ pid: 1, host: 'attic' }, 6)],
    ['it came with a copy of the folder', () => lockedBy({ pid: process.ppid, folder: 'elsewhere' })],
    ['it is empty', () => lockedBy(null)],
  ])('clears itself when %s', async (_, make) => {
    const { store, folder } = await openStore(await make())
    await store.close()
    expect(fs.readdirSync(folder)).toEqual(['campaign.json', 'encounters'])
  })
})
