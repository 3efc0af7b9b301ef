import * as fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { heldTwice } from '../../../app/campaign/holds'
import { acceptEncounter, reopenEncounter } from '../../../main/storage/encounters'
import { damage, record } from '../../app/campaign/garage'
import { motorpool } from '../../cli'
import { bytesOf, campaignFolder, end, openCampaigns, openStore, play, rename, start, tempFolder } from './folder'

const hp = ({ store }) => record(store.campaign, 'magpie').hp
const hit = (amount) => damage('magpie', amount)

/** Two computers with the same campaign, in which Magpie has taken 10 in a chase that is still running. */
async function twoMachines() {
  const here = await openCampaigns(await campaignFolder())
  const id = await start(here, 'Ambush', hit(10))
  const folder = join(tempFolder(), 'campaign')
  fs.cpSync(here.folder, folder, { recursive: true })
  const there = await openStore(folder)
  const bring = (file, as = file) => fs.copyFileSync(join(folder, file), join(here.folder, as))
  return { here, there, id, file: `encounters/${id}.json`, bring }
}

describe('a file that arrives at the table', () => {
  test('is noticed before the next action, which is dropped with a word if the chase has ended', async () => {
    const { here, there, id, bring } = await twoMachines()
    await end(there.store, id)
    bring('campaign.json')
    await expect(play(here.session, id, hit(10))).rejects.toThrow('Another program has changed campaign.json')
    await here.retry()
    expect(here.view.trouble).toMatchObject({ kind: 'dropped', message: expect.stringContaining('“Ambush” has ended') })
    expect([hp(here), here.playView.state]).toEqual([50, 'closed'])
  })

  test('lets the waiting action through if the chase is as it was', async () => {
    const { here, there, id, bring } = await twoMachines()
    await there.store.edit(rename('Crow'))
    bring('campaign.json')
    await expect(play(here.session, id, hit(5))).rejects.toThrow('Another program')
    await here.retry()
    expect([here.view.trouble, here.playView.game.chase.vehicles[0].hp]).toEqual([null, 45])
  })

  test('drops the waiting action with a word if the chase has been played on', async () => {
    const { here, there, id, file, bring } = await twoMachines()
    await play(there.session, id, hit(1))
    bring(file)
    await expect(play(here.session, id, hit(5))).rejects.toThrow('Another program')
    await here.retry()
    expect(here.view.trouble.message).toContain('played on elsewhere')
    expect(here.playView.game.chase.vehicles[0].hp).toBe(49)
  })
})

describe('conflicted copies', () => {
  test.each([' (Sam’s conflicted copy 2026-05-01)', '-laptop', '-LAPTOP-7Q2', ' 2', '.sync-conflict-20260501-A1'])(
    'named with “%s” are pointed to, and are no chase of their own',
    async (suffix) => {
      const { here, there, id, file, bring } = await twoMachines()
      await play(there.session, id, hit(5))
      const copies = [`campaign${suffix}.json`, `encounters/${id}${suffix}.json`]
      bring('campaign.json', copies[0])
      bring(file, copies[1])
      await here.store.checkDisk()
      expect(here.view).toMatchObject({ copies, encounters: [{ id }] })
    },
  )

  test('are named by the command line, compared and chosen, and the other version is kept', async () => {
    const { here, there, id, file, bring } = await twoMachines()
    await play(there.session, id, hit(5))
    await end(there.store, id)
    await here.store.edit({ type: 'setCampaign', date: '4 May' })
    const [mine, copy, twin] = [bytesOf(here.folder), 'campaign-laptop.json', `encounters/${id}-laptop.json`]
    bring('campaign.json', copy)
    bring(file, twin)
    const { stderr } = motorpool('export', here.folder, 'vehicles')
    for (const name of [copy, twin]) expect(stderr).toContain(`“${name}” is a conflicted copy`)

    await here.store.checkDisk()
    expect(here.compare(copy)).toMatchObject({
      current: { holds: expect.arrayContaining(['Dust Road · 4 May', 'Magpie: hit points 60']) },
      copy: { holds: expect.arrayContaining(['Only here has “Ambush” ended', 'Magpie: hit points 45']) },
    })
    await here.choose(copy, 'copy')
    expect(here.view).toMatchObject({ copies: [twin], faults: [{ id, kind: 'differs' }] })
    expect(here.compare(twin).copy.holds).toEqual([
      'Ambush',
      'Round 1, after 2 steps',
      'This is the play that the campaign ended it with',
      'Magpie: hit points 45',
    ])
    await here.choose(twin, 'copy')
    expect([hp(here), here.view.copies, here.view.faults]).toEqual([45, [], []])

    const aside = here.setAside()
    expect(aside.map((one) => fs.readFileSync(join(here.folder, one), 'latin1'))).toEqual([
      mine['campaign.json'],
      mine[file],
    ])
    for (const one of aside) await here.choose(one, 'copy')
    expect([bytesOf(here.folder), here.setAside().length]).toEqual([mine, 2])
  })

  test('cannot be chosen while they are half arrived, and no other file can be named', async () => {
    const { here } = await twoMachines()
    fs.writeFileSync(join(here.folder, 'campaign 2.json'), '{"format": 2,')
    await here.store.checkDisk()
    await expect(here.choose('campaign 2.json', 'copy')).rejects.toThrow('campaign 2.json is damaged')
    await expect(here.choose('motorpool.lock', 'current')).rejects.toThrow('no longer')
    await here.choose('campaign 2.json', 'current')
    expect([here.view.copies, here.setAside().length]).toEqual([[], 1])
  })
})

describe('files that are out of step', () => {
  test('an encounter older than campaign.json is told of and cannot be reopened, until it arrives', async () => {
    const { here, there, id, file, bring } = await twoMachines()
    await play(there.session, id, hit(11))
    await end(there.store, id)
    bring('campaign.json')
    await here.store.checkDisk()
    await here.retry()
    const said = 'was ended after 2 steps, but its file holds 1'
    expect(here.view.faults).toMatchObject([{ id, kind: 'differs', message: expect.stringContaining(said) }])
    expect(motorpool('export', here.folder, 'history').stderr).toContain(said)
    await expect(reopenEncounter(here.store, id)).rejects.toThrow(said)
    await here.backUp()
    await expect(here.restoreEncounter(id)).rejects.toThrow('No backup holds that encounter as it ended')
    bring(file)
    await here.store.checkDisk()
    expect([hp(here), here.view.faults]).toEqual([39, []])
  })

  test('steps taken after the chase was ended elsewhere are told of, and can be made to count', async () => {
    const { here, there, id, bring } = await twoMachines()
    await end(there.store, id)
    await play(here.session, id, hit(10), hit(10))
    bring('campaign.json')
    await here.store.checkDisk()
    await here.retry()
    expect([hp(here), here.view.faults[0].message]).toEqual([50, expect.stringContaining('its file holds 3')])
    await acceptEncounter(here.store, id)
    await reopenEncounter(here.store, id)
    await end(here.store, id)
    expect([hp(here), here.view.faults]).toEqual([30, []])
  })

  test.each(['in order', 'last first'])('with campaign.json two chases old, both can be ended %s', async (order) => {
    const { here, there, id, bring } = await twoMachines()
    await end(there.store, id)
    const ids = [id, await start(there, 'Getaway', hit(7))]
    await end(there.store, ids[1])
    bring(`encounters/${ids[1]}.json`)
    await here.store.checkDisk()
    expect(heldTwice(here.view.campaign, here.view.encounters)).toBe('Magpie is in both “Ambush” and “Getaway”.')
    for (const one of order === 'in order' ? ids : ids.toReversed()) await end(here.store, one)
    expect(hp(here)).toBe(43)
  })
})

describe('a half-arrived file', () => {
  test('of an encounter is read again before any restore', async () => {
    const { here, there, id, file, bring } = await twoMachines()
    await here.backUp()
    await play(there.session, id, hit(1), hit(2))
    bring(file)
    fs.truncateSync(join(here.folder, file), 300)
    await here.store.checkDisk()
    await here.retry()
    expect(here.view.faults).toMatchObject([{ id, kind: 'damaged' }])
    bring(file)
    expect(await here.restoreEncounter(id)).toBeNull()
    expect(here.view).toMatchObject({ faults: [], encounters: [{ running: { steps: 3 } }] })
  })

  test('of the campaign is read again before any restore', async () => {
    const { here, there, bring } = await twoMachines()
    const { folder } = here
    await here.close()
    fs.truncateSync(join(folder, 'campaign.json'), 300)
    await here.open(folder)
    await there.store.edit(rename('Crow'))
    bring('campaign.json')
    expect(await here.restore(here.failure.backup.id)).toBeNull()
    expect(here.view.campaign.vehicles[0].name).toBe('Crow')
  })
})
