import { randomBytes } from 'node:crypto'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { unzipSync, zipSync } from 'fflate'
import { expect, onTestFinished, test, vi } from 'vitest'
import { seededThrower } from '../../../app/dice/seeded'
import { Refusal } from '../../../app/input/refusal'
import { fileNameFor } from '../../../main/save-file'
import { unpackCampaign } from '../../../main/storage/archive'
import { isWhole, lastGoodBackup, listBackups, pruneBackups, takeBackup } from '../../../main/storage/backups'
import { readManifest } from '../../../main/storage/manifests'
import { readPicture, storePicture } from '../../../main/storage/pictures'
import { readCampaign } from '../../../main/storage/read'
import { restoreBackup } from '../../../main/storage/restore'
import { damage } from '../../app/campaign/garage'
import { bytesOf, campaignFolder, end, openCampaigns, openStore, rename, start, tempFolder } from './folder'

const objects = (folder) => fs.readdirSync(join(folder, 'backups', 'objects'))

function spoilBackup(folder, { id }) {
  const { hash } = readManifest(folder, id).files.at(-1)
  fs.writeFileSync(join(folder, 'backups', 'objects', `${hash}.gz`), 'rot')
}

async function backUpRenames(store, times) {
  const backups = []
  for (let time = 0; time < times; time++) {
    await store.edit(rename(`Magpie ${time}`))
    backups.push(await takeBackup(store.folder, 'automatic'))
  }
  return backups
}

test('a restore brings back every file, and can itself be undone', async () => {
  const campaigns = await openCampaigns(await campaignFolder())
  const { folder } = campaigns
  const id = await start(campaigns, 'Ambush', damage('magpie', 10))
  const backup = await campaigns.backUp()
  expect(backup).toMatchObject({ reason: 'manual', name: 'Dust Road', vehicles: 2, people: 3, encounters: 1 })
  const earlier = bytesOf(folder)
  await end(campaigns.store, id)
  await start(campaigns, 'Getaway', damage('magpie', 1))
  const later = bytesOf(folder)

  const present = await campaigns.restore(backup.id)
  expect([bytesOf(folder), campaigns.view.encounters[0].name]).toEqual([earlier, 'Ambush'])
  await campaigns.restore(present.id)
  expect([bytesOf(folder), campaigns.view.encounters[0].name]).toEqual([later, 'Getaway'])
})

test('a double click restores once, and undo and redo cover the restore until the next change', async () => {
  const campaigns = await openCampaigns(await campaignFolder())
  const name = () => campaigns.view.campaign.vehicles[0].name
  const { id } = await campaigns.backUp()
  await campaigns.store.edit(rename('Crow'))
  await Promise.all([campaigns.restore(id), campaigns.restore(id)])
  expect([name(), campaigns.view.undo, (await campaigns.backups()).length]).toEqual(['Magpie', 'Restore a backup', 2])
  await campaigns.undoOrRedo('undo')
  expect([name(), campaigns.view.undo]).toEqual(['Crow', null])
  await campaigns.undoOrRedo('redo')
  expect(name()).toBe('Magpie')
  await campaigns.store.edit(rename('Raven'))
  await campaigns.undoOrRedo('undo')
  expect([name(), campaigns.view.undo]).toEqual(['Magpie', null])
})

/** A campaign with a chase that the backup in its restore marker lacks. */
async function marked() {
  const open = await openStore()
  const { store, folder } = open
  const backup = await takeBackup(folder, 'automatic')
  const earlier = bytesOf(folder)
  await end(store, await start(open, 'Ambush', damage('magpie', 10)))
  await store.close()
  fs.writeFileSync(join(folder, 'backups', 'restoring'), backup.id)
  return { folder, earlier }
}

test('opening finishes a restore that was cut short', async () => {
  const { folder, earlier } = await marked()
  await takeBackup(folder, 'before-restore')
  fs.writeFileSync(join(folder, 'campaign.json'), earlier['campaign.json'], 'latin1')
  expect(() => readCampaign(folder)).toThrow('half restored')
  await openStore(folder)
  expect([bytesOf(folder), readCampaign(folder).closed]).toEqual([earlier, []])
})

test.each([
  ['no restore was begun', async () => {}],
  ['the restore has been undone', (folder) => takeBackup(folder, 'before-restore')],
  [
    'there has been play since',
    async (folder) => {
      await takeBackup(folder, 'before-restore')
      fs.appendFileSync(join(folder, 'campaign.json'), '\n')
    },
  ],
])('a stray restore marker changes nothing when %s', async (_, arrange) => {
  const { folder } = await marked()
  await arrange(folder)
  const before = bytesOf(folder)
  expect(readCampaign(folder).closed).toHaveLength(1)
  await openStore(folder)
  expect([bytesOf(folder), fs.existsSync(join(folder, 'backups', 'restoring'))]).toEqual([before, false])
})

test('a backup mends a stored content that it finds broken', async () => {
  const open = await openStore()
  const { store, folder } = open
  await end(store, await start(open, 'Ambush', damage('magpie', 10)))
  const first = await takeBackup(folder, 'automatic')
  fs.truncateSync(join(folder, 'backups', 'objects', `${readManifest(folder, first.id).files[0].hash}.gz`), 20)
  expect(lastGoodBackup(folder)).toBeNull()
  const [second] = await backUpRenames(store, 1)
  expect([first, second].map(({ id }) => isWhole(folder, readManifest(folder, id)))).toEqual([true, true])
})

test.each([-1, 1])('backups keep their order after the clock was out by %i year', async (years) => {
  const { store, folder } = await openStore()
  const right = await backUpRenames(store, 8)
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + years * 365 * 86_400_000 })
  onTestFinished(() => void vi.useRealTimers())
  const [wrong] = await backUpRenames(store, 1)
  await pruneBackups(folder)
  expect(listBackups(folder).slice(0, 2)).toEqual([wrong, right[7]])
  vi.useRealTimers()
  const [later] = await backUpRenames(store, 1)
  expect(lastGoodBackup(folder)).toEqual(later)
})

test('a manifest that cannot be read keeps what it names, and stops no other clean-up', async () => {
  const { store, folder } = await openStore()
  const [first] = await backUpRenames(store, 12)
  const { hash } = readManifest(folder, first.id).files[0]
  const path = join(folder, 'backups', `${first.id}.json`)
  fs.truncateSync(path, fs.statSync(path).size - 5)
  await pruneBackups(folder)
  expect(objects(folder)).toHaveLength(listBackups(folder).length + 1)
  expect(objects(folder)).toContain(`${hash}.gz`)
})

test('with the encounters folder gone, one encounter can be restored', async () => {
  const campaigns = await openCampaigns(await campaignFolder())
  const id = await start(campaigns, 'Ambush', damage('magpie', 10))
  await end(campaigns.store, id)
  await campaigns.backUp()
  const before = bytesOf(campaigns.folder)
  fs.rmSync(join(campaigns.folder, 'encounters'), { recursive: true })
  await campaigns.store.checkDisk()
  expect(campaigns.view.faults).toMatchObject([{ id, kind: 'missing' }])
  await campaigns.restoreEncounter(id)
  expect([bytesOf(campaigns.folder), campaigns.view.faults]).toEqual([before, []])
})

test('closing a campaign backs it up, if it has changed', async () => {
  const folder = await campaignFolder()
  await (await openCampaigns(folder)).close()
  await (await openCampaigns(folder)).close()
  expect(listBackups(folder)).toMatchObject([{ reason: 'automatic' }])
})

test('a backup that cannot be saved is told of, and a retry takes it', async () => {
  const campaigns = await openCampaigns(await campaignFolder())
  fs.writeFileSync(join(campaigns.folder, 'backups'), '')
  await campaigns.retry()
  expect(campaigns.view.trouble.message).toMatch(/^The backup could not be saved/)
  fs.rmSync(join(campaigns.folder, 'backups'))
  await campaigns.retry()
  expect([campaigns.view.trouble, listBackups(campaigns.folder).length]).toEqual([null, 1])
})

test('an unchanged file is stored once, and a content goes with the last backup that names it', async () => {
  const open = await openStore()
  await end(open.store, await start(open, 'Ambush', damage('magpie', 10)))
  await backUpRenames(open.store, 12)
  expect(objects(open.folder)).toHaveLength(13)
  await pruneBackups(open.folder)
  const kept = listBackups(open.folder)
  // Seven if a quarter of an hour has ended meanwhile.
  expect([6, 7]).toContain(kept.length)
  expect(objects(open.folder)).toHaveLength(kept.length + 1)
})

test('a damaged backup is not offered or restored, and no older one goes on its account', async () => {
  const { store, folder } = await openStore()
  const backups = await backUpRenames(store, 9)
  await store.edit(rename('Crow'))
  spoilBackup(folder, backups[8])
  const before = bytesOf(folder)
  await pruneBackups(folder)
  expect([listBackups(folder).length, lastGoodBackup(folder)]).toEqual([9, backups[7]])
  await expect(restoreBackup(folder, backups[8].id)).rejects.toThrow('nothing was restored')
  expect(bytesOf(folder)).toEqual(before)
})

test('a campaign that has lost its campaign.json is offered its backup', async () => {
  const folder = await campaignFolder()
  const backup = await takeBackup(folder, 'automatic')
  fs.rmSync(join(folder, 'campaign.json'))
  expect((await openCampaigns(folder)).failure).toMatchObject({ kind: 'missing', backup })
})

test('a manifest that names a file outside the campaign is not restored', async () => {
  const folder = await campaignFolder()
  const { id } = await takeBackup(folder, 'automatic')
  const path = join(folder, 'backups', `${id}.json`)
  fs.writeFileSync(path, fs.readFileSync(path, 'utf8').replace('campaign.json', '../outside.json'))
  await expect(restoreBackup(folder, id)).rejects.toThrow('is not one that a campaign has')
  expect(fs.readdirSync(join(folder, '..'))).toEqual(['campaign'])
})

test('a campaign exports to one file, which opens elsewhere with nothing but its own files', async () => {
  const campaigns = await openCampaigns(await campaignFolder())
  await end(campaigns.store, await start(campaigns, 'Ambush', damage('magpie', 10)))
  const file = join(tempFolder(), 'Dust Road.motorpool')
  await campaigns.exportTo(file)
  fs.writeFileSync(file, zipSync({ ...unzipSync(fs.readFileSync(file)), '../stray.json': Buffer.from('{}') }))
  const elsewhere = await openCampaigns(file)
  expect(bytesOf(elsewhere.folder)).toEqual(bytesOf(campaigns.folder))
  expect(fs.readdirSync(elsewhere.home)).toEqual(['Dust Road'])

  fs.truncateSync(file, 500)
  await expect(elsewhere.open(file)).rejects.toThrow(
    '“Dust Road.motorpool” is not an exported campaign, or is damaged.',
  )
  expect(fs.readdirSync(elsewhere.home)).toEqual(['Dust Road'])
})

test('no flipped bit in an exported campaign opens as anything but the original', async () => {
  const campaigns = await openCampaigns(await campaignFolder())
  await end(campaigns.store, await start(campaigns, 'Ambush', damage('magpie', 10)))
  const file = join(tempFolder(), 'Dust Road.motorpool')
  await campaigns.exportTo(file)
  const [zip, original] = [fs.readFileSync(file), bytesOf(campaigns.folder)]
  const thrower = seededThrower(13)
  let refused = 0
  for (let flip = 0; flip < 400; flip++) {
    const spoilt = Buffer.from(zip)
    spoilt[thrower(1, zip.length) - 1] ^= 1 << (thrower(1, 8) - 1)
    fs.writeFileSync(file, spoilt)
    const outcome = await unpackCampaign(file, campaigns.home).catch((error) => error)
    if (outcome instanceof Refusal) refused++
    else expect(bytesOf(outcome)).toEqual(original)
  }
  expect(refused).toBeGreaterThan(300)
})

test('pictures are stored once, and come back from a backup and from an export byte for byte', async () => {
  const campaigns = await openCampaigns(await campaignFolder())
  const { folder, store } = campaigns
  const photo = Buffer.concat([Buffer.from('ffd8ffe0', 'hex'), randomBytes(5_000)])
  const picture = await storePicture(folder, photo)
  expect(await storePicture(folder, photo)).toBe(picture)
  await store.edit({ ...rename(''), values: { picture } })
  await store.edit({ type: 'patch', list: 'people', id: 'kit', values: { picture } })
  const before = bytesOf(folder)
  expect(Object.keys(before)).toEqual([`pictures/${picture}`, 'campaign.json'])
  await campaigns.backUp()

  fs.truncateSync(join(folder, 'pictures', picture), 100)
  expect(readPicture(folder, picture)).toBeUndefined()
  fs.rmSync(join(folder, 'pictures'), { recursive: true })
  const sinceLost = await campaigns.backUp()
  await campaigns.restore(sinceLost.id)
  expect([bytesOf(folder), readPicture(folder, picture)]).toEqual([before, photo])

  await storePicture(folder, photo.subarray(0, 200))
  const file = join(tempFolder(), 'Dust Road.motorpool')
  await campaigns.exportTo(file)
  expect(bytesOf((await openCampaigns(file)).folder)).toEqual(before)
})

test('only a JPEG or a PNG of a modest size is stored as a picture', async () => {
  const folder = await campaignFolder()
  await expect(storePicture(folder, Buffer.from('<svg/>'))).rejects.toThrow('must be a JPEG or a PNG')
  await expect(storePicture(folder, Buffer.alloc(5_000_001))).rejects.toThrow('limited to 5 MB')
  expect(readPicture(folder, '../campaign.json')).toBeUndefined()
})

test('a name becomes one plain file name', () => {
  expect(['../A/B: "c"', '...', 'NUL', 'Zoë 車'].map(fileNameFor)).toEqual(['A B c', 'Campaign', '_NUL', 'Zoë 車'])
})
