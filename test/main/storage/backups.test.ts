import * as fs from 'node:fs'
import { join } from 'node:path'
import { unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { fileNameFor } from '../../../main/save-file'
import { lastGoodBackup, listBackups, pruneBackups, takeBackup } from '../../../main/storage/backups'
import { readManifest } from '../../../main/storage/manifests'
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

test('opening finishes a restore that was cut short', async () => {
  const open = await openStore()
  const { store, folder } = open
  const backup = await takeBackup(folder, 'automatic')
  const earlier = bytesOf(folder)
  await end(store, await start(open, 'Ambush', damage('magpie', 10)))
  await store.close()
  fs.writeFileSync(join(folder, 'backups', 'restoring'), backup.id)
  expect(() => readCampaign(folder)).toThrow('half restored')
  await openStore(folder)
  expect([bytesOf(folder), readCampaign(folder).closed]).toEqual([earlier, []])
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

test('a name becomes one plain file name', () => {
  expect(['../A/B: "c"', '...', 'NUL', 'Zoë 車'].map(fileNameFor)).toEqual(['A B c', 'Campaign', '_NUL', 'Zoë 車'])
})
