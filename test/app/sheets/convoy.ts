import { openChase } from '../../../app/encounter/step'
import { oldSchool } from '../../../app/old-school'

const numbered = (count: number, make: (number: number) => object) =>
  Array.from({ length: count }, (_, index) => make(index + 1))
const gun = (name: string, damage: string, range: number) => ({ name, damage, range })

/** A tanker against three gangs, on a route with one of everything. */
export function convoy() {
  const crew = ['Mara Voss', 'Teo Okafor', 'Ilse Brandt', 'Juno Pike'].map((name, seat) => ({
    id: `crew${seat}`,
    name,
    player: true,
    dex: 16 - seat,
    maxHp: 14 - seat,
    attackBonus: 2,
    weapons: seat > 0 ? [{ ...gun('Rifle', '2d6', 600), shots: 12 }] : [],
  }))
  const gang = (id: string, count: number, vehicle: object, weapon: object) => ({
    vehicles: numbered(count, (n) => ({
      id: `${id}${n}`,
      name: `${id} ${n}`,
      gang: id,
      driver: `${id}-rider${n}`,
      speed: 60,
      ...vehicle,
    })),
    people: numbered(count, (n) => ({
      id: `${id}-rider${n}`,
      name: `${id} rider ${n}`,
      dex: 12,
      maxHp: 5,
      weapons: [weapon],
    })),
  })
  const wasps = gang(
    'Wasp',
    6,
    { maxSpeed: 70, maxHp: 10, ac: 15, position: -200, silhouette: 'motorcycle', cover: 'cycle' },
    gun('Pistol', '1d8', 150),
  )
  const dogs = gang(
    'Dog',
    4,
    { maxSpeed: 85, maxHp: 24, position: -300, silhouette: 'buggy', colour: '#d9822b' },
    gun('Crossbow', '1d8', 240),
  )
  const cruisers = gang('Cruiser', 2, { maxSpeed: 130, maxHp: 48 }, gun('Shotgun', '2d6', 120))
  const tanker = {
    id: 'mercy',
    name: 'Long Mercy',
    notes: 'The tank holds sand.',
    side: 'quarry',
    silhouette: 'semi',
    colour: '#7fb2d9',
    maxSpeed: 70,
    maxHp: 105,
    speed: 60,
    driver: 'crew0',
    passengers: ['crew1', 'crew2', 'crew3'],
    weapons: [{ name: 'Oil drum', damage: '0', drops: 'slick', shots: 2 }],
  }
  return openChase(oldSchool, {
    rules: 'old-school',
    vehicles: [tanker, ...wasps.vehicles, ...dogs.vehicles],
    people: [...crew, ...wasps.people, ...dogs.people],
    waiting: cruisers,
    gangs: [
      { id: 'Wasp', name: 'Wasps' },
      { id: 'Dog', name: 'Dust Dogs' },
      { id: 'Cruiser', name: 'Cruisers' },
    ],
    cues: [
      {
        id: 'sirens',
        when: { round: 3 },
        text: 'Sirens. Two pairs of headlights swing out from behind the chapel.',
        arrive: ['Cruiser1', 'Cruiser2'],
      },
      { id: 'horn', when: { place: 2_650 }, text: 'The ferry’s horn sounds twice.' },
    ],
    obstacles: [
      { id: 'tar', name: 'Spilled tar', kind: 'slick', position: 400, modifier: -2 },
      { id: 'market', name: 'Fish market', position: 950, pedestrians: true },
      { id: 'bend', name: 'Chapel bend', kind: 'corner', position: 1_500 },
      { id: 'cart', name: 'Hay cart', position: 2_000, speed: 20 },
      { id: 'spikes', name: 'Spike strip', kind: 'spikes', position: 2_300, modifier: -4, secret: true },
      { id: 'culvert', name: 'Culvert', kind: 'jump', fork: 'wash', position: 550 },
      { id: 'gate', name: 'Toll gate', position: 2_850, modifier: -2 },
    ],
    forks: [
      { id: 'lane', name: 'Back lane', from: 750, to: 1_200, length: 600 },
      { id: 'wash', name: 'Dry wash', from: 1_700, to: 2_600, length: 700, road: -2, terrain: 'rough' },
    ],
    stretches: [{ name: 'Wet causeway', from: 2_700, to: 3_200, road: -2 }],
    ending: { finish: 3_200, finishName: 'the ferry', prize: 'mercy' },
  })
}
