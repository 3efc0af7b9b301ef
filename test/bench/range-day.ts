import { planSchema } from '../../app/campaign/plan'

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
export const RANGE_DAY = { name: 'Range day', notes: '', plan: planSchema.parse({ vehicles, people }) }

export const GUNFIRE = { do: 'attack', attacker: 'raider-1-gunner', weapon: weapons[0], target: 'hauler' }
