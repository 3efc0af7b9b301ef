import { spawn, spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { open } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { parseCampaign } from '../../../app/campaign/campaign'
import { oldSchool } from '../../../app/old-school'
import { takeBackup } from '../../../main/storage/backups'
import { contentsFor, createCampaign } from '../../../main/storage/create'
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
    expect(campaigns.view.faults).toEqual([{ id, kind, message: expect.stringContaining(file) }])
    expect(campaigns.view.faults[0].message).toMatch(message)
    await campaigns.store.edit(rename('Crow'))
    await campaigns.backUp()
    expect(bytesOf(folder)[file]).toBe(spoilt)

    await campaigns.restoreEncounter(id)
    expect(campaigns.view).toMatchObject({ faults: [], encounters: [{ running: { steps: 1 } }] })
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
  expect([store.view.faults, bytesOf(folder)['encounters/torn.json']]).toEqual([[], '{'])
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

vi.mock('node:fs', { spy: true })
const realFs = await vi.importActual('node:fs')

/** The system refuses this call for the paths that match, until the returned function is called. */
function refuse(method, paths, code) {
  const spy = Reflect.get(fs, method)
  spy.mockImplementation((path, ...rest) => {
    if (paths.test(String(path))) throw systemError(code)
    return realFs[method](path, ...rest)
  })
  const free = () => void spy.mockImplementation(realFs[method])
  onTestFinished(free)
  return free
}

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
    await expect(store.retry()).rejects.toThrow(reason)
    expect(told.at(-1)).toEqual({
      kind: 'failed',
      message: `The campaign could not be saved: ${reason}.`,
      isWaiting: true,
    })
    expect([bytesOf(folder), store.campaign.vehicles[0].name]).toEqual([before, 'Magpie'])
    expect(fs.readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([])

    mend()
    await store.retry()
    expect(readCampaign(folder)).toMatchObject({ vehicles: [{ name: 'Crow' }, {}] })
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
    await expect(play(session, id, damage('magpie', 5))).rejects.toThrow('its folder is no longer there')
    expect(fs.existsSync(folder)).toBe(false)
    fs.renameSync(`${folder}-away`, folder)
    const replaced = []
    session.on('replaced', ({ game }) => replaced.push(game.chase.vehicles[0].hp))
    await store.retry()
    expect(replaced).toEqual([45])
  })

  test('waits alone: no other change is taken until it is saved or given up', async () => {
    const open = await openStore()
    const { store, session } = open
    const id = await start(open, 'Ambush', damage('magpie', 10))
    const mend = await failWrites('ENOSPC')
    await expect(play(session, id, damage('magpie', 5))).rejects.toThrow('full')
    await expect(play(session, id, damage('magpie', 7))).rejects.toThrow('an earlier change is still waiting')
    mend()
    await expect(store.edit(rename('Crow'))).rejects.toThrow('an earlier change is still waiting')
    await store.retry()
    expect([session.playView.game.chase.vehicles[0].hp, store.campaign.vehicles[0].name]).toEqual([45, 'Magpie'])

    const mendAgain = await failWrites('ENOSPC')
    await expect(store.edit(rename('Crow'))).rejects.toThrow('full')
    mendAgain()
    await store.queue.giveUp()
    await store.edit({ type: 'setCampaign', date: '4 May' })
    expect(store.view).toMatchObject({ trouble: null, campaign: { date: '4 May', vehicles: [{ name: 'Magpie' }, {}] } })
  })

  test('keeps its campaign from being closed unawares', async () => {
    const campaigns = await openCampaigns(await campaignFolder())
    const { folder } = campaigns
    const mend = await failWrites('ENOSPC')
    await expect(campaigns.store.edit(rename('Crow'))).rejects.toThrow('full')
    await expect(campaigns.close()).rejects.toThrow('Your last change would be lost')
    mend()
    await campaigns.close()
    expect(readCampaign(folder).vehicles[0].name).toBe('Crow')
  })

  test('of a new campaign leaves nothing in the way of a second try', async () => {
    const [parent, empty] = [tempFolder(), tempFolder()]
    const contents = await contentsFor({ rules: 'old-school', sample: true })
    const mend = await failWrites('ENOSPC')
    for (const folder of [join(parent, 'new'), empty])
      await expect(createCampaign(folder, contents)).rejects.toThrow('full')
    expect([fs.readdirSync(parent), fs.readdirSync(empty)]).toEqual([[], []])
    mend()
    await createCampaign(empty, contents)
    expect((await openStore(empty)).store.view).toMatchObject({ faults: [], copies: [] })
  })

  test('is what a read-only campaign.json gets, from an edit and from a restore', async () => {
    const campaigns = await openCampaigns(await campaignFolder())
    const { folder } = campaigns
    const backup = await campaigns.backUp()
    await campaigns.store.edit(rename('Crow'))
    fs.chmodSync(join(folder, 'campaign.json'), 0o444)
    const before = bytesOf(folder)
    await expect(campaigns.restore(backup.id)).rejects.toThrow('marked read-only')
    await expect(campaigns.store.edit(rename('Raven'))).rejects.toThrow('marked read-only')
    expect(bytesOf(folder)).toEqual(before)
  })
})

describe('what the system will not hand over', () => {
  test('is busy, not damaged, and no restore is offered or made', async () => {
    const open = await openStore()
    const id = await start(open, 'Ambush', damage('magpie', 10))
    await open.store.close()
    await takeBackup(open.folder, 'automatic')
    const free = refuse('readFileSync', /campaign\.json$/, 'EBUSY')
    const campaigns = await openCampaigns(open.folder)
    expect(campaigns.failure).toMatchObject({ kind: 'busy', backup: null })
    free()
    const freeEncounter = refuse('readFileSync', new RegExp(id), 'EBUSY')
    await campaigns.retry()
    expect(campaigns.view.faults).toMatchObject([{ id, kind: 'busy' }])
    await expect(campaigns.restoreEncounter(id)).rejects.toThrow('another program is using it')
    freeEncounter()
    await campaigns.store.checkDisk()
    expect(campaigns.view).toMatchObject({ faults: [], encounters: [{ id }] })
  })

  test('is named, if it is a folder', async () => {
    const folder = await campaignFolder()
    const free = refuse('readdirSync', /encounters$/, 'EACCES')
    const said = (name) => `The folder “${name}” cannot be read: permission was refused.`
    await expect(Store.open(folder)).rejects.toMatchObject({ kind: 'busy', message: said('encounters') })
    free()
    refuse('readdirSync', /backups$/, 'EACCES')
    await expect(takeBackup(folder, 'manual')).rejects.toMatchObject({ kind: 'busy', message: said('backups') })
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
      kind: 'dropped',
      isWaiting: false,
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
  let living: number
  beforeAll(() => {
    const other = spawn(process.execPath, ['-e', 'process.stdin.resume()'])
    living = other.pid
    return () => other.kill()
  })

  const lockedBy = async (holder, minutesAgo = 0) => {
    const folder = await campaignFolder()
    const path = join(folder, 'motorpool.lock')
    fs.writeFileSync(path, holder ? JSON.stringify({ host: hostname(), started: 1, folder, ...holder }) : '')
    const time = new Date(Date.now() - minutesAgo * 60_000)
    fs.utimesSync(path, time, time)
    return folder
  }

  test('holds while its process lives, or while another computer keeps it fresh', async () => {
    await expect(openStore(await lockedBy({ pid: living }))).rejects.toThrow('open in another Motorpool')
    await expect(openStore(await lockedBy({ pid: 1, host: 'attic' }))).rejects.toThrow('open on “attic”')
  })

  test('holds when its folder is renamed, or is reached by another name', async () => {
    const folder = await lockedBy({ pid: living })
    fs.renameSync(folder, `${folder}-renamed`)
    await expect(openStore(`${folder}-renamed`)).rejects.toThrow('open in another Motorpool')
    const real = await campaignFolder()
    // Only Windows is sure to take another letter case for the same folder. Elsewhere a link stands in for it.
    const alias = process.platform === 'win32' ? real.toUpperCase() : folder
    if (alias === folder) fs.symlinkSync(real, alias)
    const holder = { host: hostname(), started: 1, pid: living, folder: alias }
    fs.writeFileSync(join(real, 'motorpool.lock'), JSON.stringify(holder))
    await expect(openStore(real)).rejects.toThrow('open in another Motorpool')
  })

  test('stops our writing once another computer has replaced it, until that one lets go', async () => {
    const { store, folder } = await openStore()
    const path = join(folder, 'motorpool.lock')
    fs.writeFileSync(path, JSON.stringify({ host: 'attic', pid: 1, started: 1, folder }))
    await expect(store.edit(rename('Crow'))).rejects.toThrow('open on “attic”')
    expect(readCampaign(folder).vehicles[0].name).toBe('Magpie')
    fs.rmSync(path)
    await store.retry()
    expect([readCampaign(folder).vehicles[0].name, fs.existsSync(path)]).toEqual(['Crow', true])
  })

  test.each([
    ['its process has ended', () => lockedBy({ pid: spawnSync(process.execPath, ['-e', '0']).pid })],
    ['it is older than the last start of the computer', () => lockedBy({ pid: living }, 10 ** 7)],
    ['another computer has let it go quiet', () => lockedBy({ pid: 1, host: 'attic' }, 6)],
    ['it came with a copy of the folder', () => lockedBy({ pid: living, folder: tempFolder() })],
    ['it has gone quiet, and its process id is another program’s', () => lockedBy({ pid: living }, 15)],
    ['another computer has dated it in the future', () => lockedBy({ pid: 1, host: 'attic' }, -60)],
    ['it is empty', () => lockedBy(null)],
  ])('clears itself when %s', async (_, make) => {
    const { store, folder } = await openStore(await make())
    await store.close()
    expect(fs.readdirSync(folder)).toEqual(['campaign.json', 'encounters'])
  })
})

test.each([2, 300])('a garage of %i vehicles is checked as strictly, and given the same defaults', (size) => {
  const file = (last) => {
    const vehicles = Array.from({ length: size }, (_, at) => ({ id: `car-${size - at}`, maxSpeed: 60, maxHp: 20 }))
    return {
      format: 2,
      name: 'Fleet',
      rules: 'old-school',
      people: [],
      vehicles: vehicles.with(-1, { ...vehicles.at(-1), ...last }),
    }
  }
  expect(parseCampaign(file({})).vehicles.at(-1)).toEqual(oldSchool.schemas.vehicle.parse(file({}).vehicles.at(-1)))
  expect(() => parseCampaign(file({ hp: 21 }))).toThrow('“car-1”: hp cannot be more than')
  expect(() => parseCampaign(file({ weapons: [{ damage: 'lots' }] }))).toThrow('damage cannot be read')
  expect(() => parseCampaign(file({ wings: 2 }))).toThrow('“wings” is not a known key')
})
