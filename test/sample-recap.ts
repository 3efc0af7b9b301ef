// `npm run script test/sample-recap.ts FILE` plays the sample's convoy by its tactics, closes it and prints its recap.
import { writeFileSync } from 'node:fs'
import { firstGame } from '../app/campaign/encounter'
import { playedOut, playing, printed } from './app/sheets/printing'
import { sampleOf } from './samples'

const SEED = 6

const { campaign, encounters } = sampleOf('old-school')
const encounter = encounters.get('water-for-gannet-wells')
const closed = playing(playedOut(firstGame(campaign, encounter).chase, SEED), true)
closed.campaign.closed[0].name = encounter.name
closed.campaign.money = campaign.money ?? { currency: '$', prices: { 'vehicle.hp': 10, 'person.hp': 5, reload: 20 } }
writeFileSync(process.argv[2], (await printed(closed, { layout: 'recap' })).bytes)
