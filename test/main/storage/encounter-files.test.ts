import { expect, test } from 'vitest'
import { firstGame } from '../../../app/campaign/encounter'
import { resolvePlan } from '../../../app/campaign/planning/plan'
import { castOf } from '../../../app/encounter/chase'
import { resumeGame } from '../../../app/encounter/play'
import { packEncounter, unpackEncounter } from '../../../main/storage/encounter-files'
import { createEncounter } from '../../../main/storage/encounters'
import { readPicture, storePicture } from '../../../main/storage/pictures'
import { damage, preparation } from '../../app/campaign/garage'
import { openStore, play } from './folder'

const PNG = Buffer.from('89504e470d0a1a0a0102', 'hex')
const patch = (list, id, values) => ({ type: 'patch', list, id, values })

async function playedEncounter() {
  const { store, session } = await openStore()
  const picture = await storePicture(store.folder, PNG)
  const weapons = [{ name: 'Harpoon', damage: '2d6', shots: 3, fired: 3 }]
  await store.edit(patch('vehicles', 'magpie', { picture, hp: 9, blownTires: 1, weapons }))
  await store.edit(patch('people', 'rook', { hp: -20 }))
  const setting = {
    obstacles: [{ id: 'bend', kind: 'corner', position: 900, safeSpeed: 40 }],
    gangs: [{ id: 'law', name: 'The law' }],
    cues: [{ id: 'siren', when: { round: 3 }, text: 'Sirens.', arrive: ['jackal'] }],
    ending: { finish: 3000 },
  }
  const vehicles = [
    { id: 'magpie', values: { side: 'quarry', speed: 30 } },
    { id: 'jackal', values: { gang: 'law' } },
  ]
  const id = await createEncounter(store, preparation('Ambush', { vehicles, setting }))
  await play(session, id, damage('magpie', 4), { do: 'endRound' })
  return { store, id, picture }
}

async function received(text) {
  const { store } = await openStore()
  const { id, sentence } = await unpackEncounter(store, text, 'file')
  return { store, encounter: store.encounter(id), sentence }
}

test('an encounter arrives unplayed and undamaged, with its route, gangs, cues and pictures', async () => {
  const sender = await playedEncounter()
  const { store, encounter, sentence } = await received(packEncounter(sender.store, sender.id, false).bytes.toString())
  expect([encounter.play, sentence]).toEqual([null, 'Added Ambush.'])
  const { chase } = firstGame(store.campaign, encounter)
  const { obstacles, gangs, cues, ending } = sender.store.encounter(sender.id).play.opening
  expect(chase).toMatchObject({ round: 1, obstacles, gangs, cues, ending })
  const { vehicles, people } = castOf(chase)
  expect(vehicles).toMatchObject([
    { hp: 60, blownTires: 0, onFlat: false, speed: 30, weapons: [{ fired: 0 }] },
    { gang: 'law' },
  ])
  expect(people.map(({ condition }) => condition)).toEqual(['ok', 'ok', 'ok'])
  expect(readPicture(store.folder, sender.picture)).toEqual(PNG)
  // The receiver's garage has the same ids, and must lend none of them.
  expect(resolvePlan(store.campaign, encounter.plan).guests).toHaveLength(5)
})

test('as it was played, it arrives paused where it was', async () => {
  const sender = await playedEncounter()
  const { encounter } = await received(packEncounter(sender.store, sender.id, true).bytes.toString())
  expect(resumeGame(encounter.play).chase).toEqual(resumeGame(sender.store.encounter(sender.id).play).chase)
})

test('a damaged picture costs only itself, and is mentioned', async () => {
  const sender = await playedEncounter()
  const file = JSON.parse(packEncounter(sender.store, sender.id, false).bytes.toString())
  const { sentence } = await received(JSON.stringify({ ...file, pictures: { [sender.picture]: 'AAAA' } }))
  expect(sentence).toBe('Added Ambush. 1 picture is missing from the file, or damaged.')
})
