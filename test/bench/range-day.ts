import { planSchema } from '../../app/campaign/planning/plan'
import { createEncounter } from '../../main/storage/encounters'
import { PlaySession } from '../../main/storage/play-session'
import type { Store } from '../../main/storage/store'

const weapons = [{ name: 'Rifle', damage: '1d8' }]
const truck = (id: string, side: string, position: number) => ({
  id,
  extra: { maxSpeed: 80, maxHp: 100_000, ac: 5, side, position, driver: `${id}-driver`, passengers: [`${id}-gunner`] },
})
const vehicles = [truck('hauler', 'quarry', 90), ...[1, 2, 3].map((n) => truck(`raider-${n}`, 'pursuer', n * 20))]
const people = vehicles.flatMap(({ id }) =>
  ['driver', 'gunner'].map((job) => ({ id: `${id}-${job}`, extra: { weapons } })),
)

/** Four vehicles and eight people who fit any campaign, and can go on shooting for thousands of steps. */
const RANGE_DAY = { name: 'Range day', notes: '', plan: planSchema.parse({ vehicles, people }) }

const GUNFIRE = { do: 'attack', attacker: 'raider-1-gunner', weapon: weapons[0], target: 'hauler' }

const attempt = { type: 'attempt', command: GUNFIRE } as const

/** A running chase, with a function that takes its next step and a function that takes that back. */
export async function chaseAt(store: Store, steps: number) {
  const table = new PlaySession(store)
  const id = await createEncounter(store, { ...RANGE_DAY, name: `Range day ${steps}` })
  await table.open(id)
  const act = (action) => table.act(id, table.playView.revision, action)
  for (let step = 1; step < steps; step++) await act(attempt)
  return { step: () => act(attempt), undo: () => act({ type: 'undo' }) }
}
