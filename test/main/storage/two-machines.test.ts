import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { seededThrower } from '../../../app/dice/seeded'
import { Refusal } from '../../../app/input/refusal'
import { choose, setAsideIn } from '../../../main/storage/copies'
import { createCampaign } from '../../../main/storage/create'
import { createEncounter, reopenEncounter } from '../../../main/storage/encounters'
import { damage, edited, garage, preparation, record } from '../../app/campaign/garage'
import { end, openStore, play, tempFolder } from './folder'

const HP = 100_000
const EVENTS = 90
const COPY_NAMES = [(n) => `-laptop-${n}`, (n) => ` (Sam’s conflicted copy ${n})`, (n) => ` ${n}`]

const read = (path) => (fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : undefined)

function write(path, text) {
  fs.mkdirSync(dirname(path), { recursive: true })
  if (text === undefined) fs.rmSync(path, { force: true })
  else fs.writeFileSync(path, text)
}

/** A sync service as the common ones behave: a file at a time, and both versions kept when both sides have changed. */
class Sync {
  cloud = new Map<string, string>()
  copies = 0
  partials = 0

  constructor(private pick) {}

  /** The lock and the backups are left out, as if each computer were opened before the other's lock arrived. */
  pending({ folder, synced }) {
    const local = fs
      .readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((file) => file.replaceAll('\\', '/'))
    const files = new Set([...local.filter((file) => file.endsWith('.json')), ...this.cloud.keys(), ...synced.keys()])
    return [...files].filter((file) => {
      const last = synced.get(file)
      return read(join(folder, file)) !== last || this.cloud.get(file) !== last
    })
  }

  carry({ folder, synced, halves }, file, inPart) {
    const path = join(folder, file)
    const [last, remote] = [synced.get(file), this.cloud.get(file)]
    const local = halves.delete(file) ? last : read(path)
    if (local !== last && (remote === last || remote === undefined)) {
      if (local === undefined) this.cloud.delete(file)
      else this.cloud.set(file, local)
      synced.set(file, local)
      return
    }
    if (local !== last && local !== remote && local !== undefined) {
      write(path.replace(/\.json$/, `${this.pick(COPY_NAMES)(++this.copies + 1)}.json`), local)
    }
    write(path, inPart && remote ? remote.slice(0, remote.length / 2) : remote)
    synced.set(file, remote)
    if (inPart && remote) {
      halves.add(file)
      this.partials++
    }
  }
}

const hitsOf = ({ play }) => (play?.steps.slice(0, play.cursor) ?? []).map(({ command }) => command.amount)
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0)

async function simulate(seed) {
  const thrower = seededThrower(seed)
  const pick = (list) => (list.length > 1 ? list[thrower(1, list.length) - 1] : list[0])
  const sync = new Sync(pick)
  const campaign = edited(garage(), { type: 'patch', list: 'vehicles', id: 'magpie', values: { maxHp: HP, hp: HP } })
  const machines = []
  for (const folder of [tempFolder(), tempFolder()]) {
    await createCampaign(folder, { campaign, encounters: new Map() })
    const text = read(join(folder, 'campaign.json'))
    sync.cloud.set('campaign.json', text)
    machines.push({ ...(await openStore(folder)), synced: new Map([['campaign.json', text]]), halves: new Set() })
  }

  // Each change leaves a mark of its own in the files. `hitsAt` is what each revision of a chase showed.
  const shown = []
  const hitsAt = new Map()
  const tally = { ends: 0, reopenings: 0, choices: 0, outOfStep: 0 }
  let number = 0
  const running = (store) => store.view.encounters.filter((one) => one.running)
  const acts = {
    async hit({ store, session }) {
      const id = pick(store.view.encounters)?.id ?? (await createEncounter(store, preparation('Chase')))
      await play(session, id, { ...damage('magpie', ++number), cause: `hit ${number}.` })
      shown.push(`hit ${number}.`)
      hitsAt.set(store.encounter(id).revision, hitsOf(store.encounter(id)))
    },
    async edit({ store }) {
      await store.edit({ type: 'put', label: 'Add', people: [{ id: `person ${++number}.` }] })
      shown.push(`person ${number}.`)
    },
    async end({ store }) {
      const chase = pick(running(store))
      if (!chase) return
      await end(store, chase.id)
      tally.ends++
    },
    async reopen({ store }) {
      const summary = store.campaign.closed.at(-1)
      if (!summary) return
      await reopenEncounter(store, summary.id)
      tally.reopenings++
    },
    async choose({ store, folder, halves }) {
      const copy = pick(store.openEncounters.copies)
      // A sync service holds a file that it is still writing.
      if (!copy || halves.has(copy.file) || halves.has(copy.original)) return
      await store.replaceFiles(() => choose(folder, store.campaign, copy, pick(['current', 'copy'])))
      tally.choices++
    },
    async look({ store }) {
      await store.checkDisk()
      await store.retry()
    },
    sync(machine) {
      for (const file of sync.pending(machine)) if (thrower(1, 3) > 1) sync.carry(machine, file, thrower(1, 6) === 1)
    },
  }

  /** The garage has lost exactly the hits that its closed chases showed, each of them once. */
  function checkDamage({ store }) {
    const counted = store.campaign.closed.flatMap(({ played }) => hitsAt.get(played.revision))
    expect(new Set(counted).size).toBe(counted.length)
    expect(record(store.campaign, 'magpie').hp).toBe(HP - sum(counted))
  }

  const odds = 'hit hit hit edit end end reopen choose look look look sync sync sync sync'.split(' ')
  for (let event = 0; event < EVENTS; event++) {
    const machine = pick(machines)
    try {
      await acts[pick(odds)](machine)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      await machine.store.queue.giveUp()
    }
    checkDamage(machine)
  }

  while (machines.some((machine) => sync.pending(machine).length > 0)) {
    for (const machine of machines) for (const file of sync.pending(machine)) sync.carry(machine, file, false)
  }
  for (const machine of machines) {
    const { store, folder } = machine
    await acts.look(machine)
    checkDamage(machine)
    const { campaign, encounters, copies, faults } = store.view
    const pointedTo = [...copies, ...setAsideIn(folder, campaign).map(({ file }) => file)]
    const live = ['campaign.json', ...[...encounters, ...campaign.closed].map(({ id }) => `encounters/${id}.json`)]
    const text = [...live, ...pointedTo].map((file) => read(join(folder, file))).join()
    expect(shown.filter((mark) => !text.includes(mark))).toEqual([])
    // A closed chase whose file holds other hits than the garage has taken is pointed to as well.
    const differing = campaign.closed.filter(({ id, played }) => {
      return String(hitsOf(store.encounter(id))) !== String(hitsAt.get(played.revision))
    })
    expect(faults.map(({ id }) => id)).toEqual(differing.map(({ id }) => id))
    tally.outOfStep += faults.length
  }
  return { ...tally, copies: sync.copies, partials: sync.partials }
}

test('whatever a sync does between two machines, no change is lost and no damage counts twice', async () => {
  const tallies = []
  for (let seed = 1; seed <= Number(process.env.SYNC_SEEDS ?? 25); seed++) {
    tallies.push(await simulate(seed).catch((cause) => Promise.reject(new Error(`Seed ${seed}`, { cause }))))
  }
  // The runs must have met each hazard.
  for (const key of Object.keys(tallies[0])) expect(sum(tallies.map((tally) => tally[key])), key).toBeGreaterThan(3)
})
