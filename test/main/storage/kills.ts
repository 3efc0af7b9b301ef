// `npm run script test/main/storage/kills.ts 200`: kills a writer at random moments, and checks what each kill leaves.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { seededThrower, type Thrower } from '../../../app/dice/seeded'
import { isWhole, pruneBackups, takeBackup } from '../../../main/storage/backups'
import { createCampaign } from '../../../main/storage/create'
import { createEncounter, endEncounter } from '../../../main/storage/encounters'
import { RESTORE_MARKER } from '../../../main/storage/folder'
import { whileLocked } from '../../../main/storage/lock'
import { manifestsIn } from '../../../main/storage/manifests'
import { PlaySession } from '../../../main/storage/play-session'
import { restoreBackup } from '../../../main/storage/restore'
import { Store } from '../../../main/storage/store'
import { damage, edited, garage, preparation, record } from '../../app/campaign/garage'
import { makeTempFolder, removeFolder } from '../../folders'

const HP = 100_000
const STEPS = 3
const KILLS_A_CAMPAIGN = 20

type Acknowledged = { date: number } | { encounter: string; steps: number } | { closed: string }

/** Each step costs Magpie one hit point. */
async function playAChase(store: Store, acknowledge: (change: Acknowledged) => void) {
  const session = new PlaySession(store)
  const id = store.openEncounters.listings[0]?.id ?? (await createEncounter(store, preparation('Chase')))
  await session.open(id)
  while (session.playView.game.play.cursor < STEPS) {
    await session.act(id, session.playView.revision, { type: 'attempt', command: damage('magpie', 1) })
    acknowledge({ encounter: id, steps: session.playView.game.play.cursor })
    const date = Number(store.campaign.date) + 1
    await store.edit({ type: 'setCampaign', date: String(date) })
    acknowledge({ date })
  }
  await endEncounter(store, id, { endings: [] })
  acknowledge({ closed: id })
}

async function writeForever(folder: string) {
  for (;;) {
    const store = await Store.open(folder)
    await playAChase(store, (change) => writeSync(1, `${JSON.stringify(change)}\n`))
    const { id } = await takeBackup(folder, 'automatic')
    await pruneBackups(folder)
    // What the restore takes back is not acknowledged.
    await playAChase(store, () => {})
    await store.close()
    await whileLocked(folder, () => restoreBackup(folder, id))
  }
}

/** Counted in changes and not by the clock alone, so that a slow machine reaches every kind of write too. */
async function killAWriter(folder: string, thrower: Thrower) {
  const writer = spawn(process.execPath, [process.argv[1], '--write', folder], { stdio: ['ignore', 'pipe', 'inherit'] })
  const killWithin = (ms: number) => setTimeout(() => writer.kill('SIGKILL'), thrower(1, ms) - 1)
  // A restore is too short to be hit often by chance.
  const last = thrower(1, 4) === 1 ? undefined : thrower(1, STEPS * 2 + 1)
  const watch = setInterval(() => !last && existsSync(join(folder, RESTORE_MARKER)) && killWithin(4), 1)
  const changes: Acknowledged[] = []
  createInterface(writer.stdout).on('line', (line) => {
    if (changes.push(JSON.parse(line)) === last) killWithin(40)
  })
  const [, signal] = await once(writer, 'close')
  clearInterval(watch)
  assert.equal(signal, 'SIGKILL', 'The writer stopped by itself.')
  return changes
}

async function check(folder: string, changes: Acknowledged[]) {
  const store = await Store.open(folder)
  const { campaign, faults } = store.view
  const stepsOf = (id: string) => store.encounter(id).play.cursor
  assert.deepEqual(faults, [])
  for (const change of changes) {
    if ('date' in change) assert.ok(Number(campaign.date) >= change.date, 'An edit was lost.')
    else if ('steps' in change) assert.ok(stepsOf(change.encounter) >= change.steps, 'A step was lost.')
    else assert.ok(campaign.closed.map(({ id }) => id).includes(change.closed), 'A closing was lost.')
  }
  const lost = campaign.closed.reduce((total, { id }) => total + stepsOf(id), 0)
  assert.equal(record(campaign, 'magpie').hp, HP - lost, 'Damage did not carry exactly once.')
  for (const manifest of manifestsIn(folder)) assert.ok(isWhole(folder, manifest), 'A backup is not whole.')
  await store.close()
}

async function killMany(kills: number) {
  const root = makeTempFolder()
  const thrower = seededThrower(kills)
  const campaign = edited(garage(), { type: 'patch', list: 'vehicles', id: 'magpie', values: { maxHp: HP } })
  const tally = { kills: 0, changesChecked: 0, inMidWrite: 0, inMidRestore: 0 }
  for (; tally.kills < kills; tally.kills++) {
    const folder = join(root, String(Math.floor(tally.kills / KILLS_A_CAMPAIGN)))
    if (!existsSync(folder)) await createCampaign(folder, { campaign, encounters: new Map() })
    const drafts = () => readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((f) => f.endsWith('.tmp'))
    const earlier = drafts()
    const changes = await killAWriter(folder, thrower)
    if (drafts().some((draft) => !earlier.includes(draft))) tally.inMidWrite++
    if (existsSync(join(folder, RESTORE_MARKER))) tally.inMidRestore++
    await check(folder, changes)
    tally.changesChecked += changes.length
  }
  removeFolder(root)
  console.log(JSON.stringify(tally))
}

const [first = '200', folder] = process.argv.slice(2)
await (first === '--write' ? writeForever(folder) : killMany(Number(first)))
