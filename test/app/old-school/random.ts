import { expect } from 'vitest'
import { rideOf } from '../../../app/encounter/chase'
import { IMPACTS } from '../../../app/old-school/commands'
import { startOf } from '../../../app/old-school/rules/position'
import { speedLimit } from '../../../app/old-school/rules/speed'
import { RATINGS } from '../../../app/old-school/rulings'
import { DROPPED, TERRAINS } from '../../../app/old-school/schema'

const armor = (luck) => luck.pick(['none', 'none', ...RATINGS])

const obstacle = (luck, id) => ({
  id,
  kind: luck.pick(['solid', 'solid', 'solid', 'corner', 'slick', 'spikes', 'jump']),
  position: luck.between(0, 3000),
  armor: armor(luck),
  modifier: luck.between(-6, 0),
  speed: luck.pick([0, 0, 25, -40]),
  pedestrians: luck.percent(20),
})

export const randomRulings = (luck) => ({
  rounding: luck.pick(['down', 'nearest', 'up']),
  driveCheck: luck.pick(['roll-high', 'roll-under', 'bonus-vs-dc']),
  maxSpeedChange: luck.pick([null, null, 40]),
  pushRounds: luck.pick(['total', 'consecutive']),
  rolloverChance: luck.pick([0, 50, 100]),
  wreck: luck.pick(['crash', 'lose-control']),
  armorTable: luck.pick([{}, { light: { none: 0.5 } }, { none: { none: 0.1 } }]),
  objectsMultiply: luck.percent(50),
  occupantDamage: luck.pick(['after-armor', 'before-armor']),
  initiative: luck.pick(['individual', 'group']),
  initiativeEvery: luck.pick(['round', 'encounter']),
})

/** Half of all chases have forks and stretches, and an ending that lies past them. */
function route(luck, obstacles) {
  if (luck.percent(50)) return { obstacles }
  const section = () => {
    const from = luck.between(0, 15) * 100
    return { from, to: from + luck.between(1, 10) * 100, road: luck.between(-3, 0), terrain: luck.pick(TERRAINS) }
  }
  const forks = ['f0', 'f1'].map((id) => ({ id, ...section(), length: luck.between(1, 12) * 100 }))
  const moved = (one, fork) => ({ ...one, fork: fork.id, position: luck.between(0, fork.length) })
  return {
    forks,
    stretches: [section(), section()],
    obstacles: obstacles.map((one) => (luck.percent(35) ? moved(one, luck.pick(forks)) : one)),
    ending: luck.pick([{}, { gap: 800, rounds: 4 }, { finish: 2500 }, { finish: 2500, race: true }]),
  }
}

function setup(luck) {
  const people = [{ id: 'walker' }]
  const vehicles = Array.from({ length: luck.between(2, 4) }, (_, index) => {
    const crew = Array.from({ length: luck.between(1, 3) }, (_, seat) => `p${index}${seat}`)
    people.push(
      ...crew.map((id, seat) => ({
        id,
        outside: seat > 0 && luck.percent(20),
        dex: luck.between(8, 18),
        maxHp: luck.between(5, 60),
      })),
    )
    const maxSpeed = luck.between(30, 120)
    return {
      id: `v${index}`,
      maxSpeed,
      maxHp: luck.between(20, 200),
      speed: luck.between(0, maxSpeed + 20),
      position: luck.between(0, 500),
      armor: armor(luck),
      tires: luck.pick(['car', 'heavy', 'none']),
      seatBelts: luck.percent(50),
      flying: luck.percent(10),
      heading: luck.percent(10) ? 'back' : 'ahead',
      airbags: luck.percent(30),
      side: luck.pick(['quarry', 'pursuer']),
      driver: crew[0],
      passengers: crew.slice(1),
    }
  })
  const obstacles = Array.from({ length: luck.between(0, 6) }, (_, index) => obstacle(luck, `o${index}`))
  return {
    rules: 'old-school',
    rulings: randomRulings(luck),
    people,
    vehicles,
    ...route(luck, obstacles),
    road: luck.between(-2, 1),
  }
}

function command(luck, chase) {
  const car = luck.pick(chase.vehicles)
  const vehicle = car.id
  const person = luck.pick(chase.people).id
  const other = luck.pick(chase.vehicles).id
  const speed = luck.percent(30) ? speedLimit(car) : luck.between(0, speedLimit(car))
  const weapon = {
    damage: luck.pick(['1d6', '2d6+1', '1d3-2', '1d4+1d8']),
    rating: armor(luck),
    blunt: luck.percent(10),
    burns: luck.percent(15) ? '1d4' : null,
  }
  const into = luck.percent(30) ? { into: luck.pick(['off-road', ...RATINGS]) } : {}
  return luck.pick([
    { do: 'rollInitiative' },
    { do: 'drive', vehicle, speed, take: chase.forks.map(({ id }) => id) },
    luck.pick([
      { do: 'turnAround', vehicle },
      { do: 'drop', vehicle, kind: luck.pick(DROPPED) },
    ]),
    luck.pick([
      { do: 'board', person, target: other },
      { do: 'board', person, target: other },
      { do: 'climb', person },
      { do: 'shakeOff', vehicle },
    ]),
    { do: 'drive', vehicle, speed },
    { do: 'driveCheck', vehicle, modifier: luck.between(-8, 2) },
    { do: 'ram', vehicle, target: other, speed, impact: luck.pick(IMPACTS), mutual: luck.percent(30), ...into },
    { do: 'ram', vehicle, target: luck.pick([...chase.obstacles, ...chase.people]).id, speed },
    { do: 'attack', attacker: person, weapon, target: luck.pick([other, luck.pick(chase.people).id]) },
    { do: 'attack', attacker: person, weapon, target: other, aim: 'tire' },
    { do: 'endRound' },
    { do: 'endRound' },
    luck.pick([{ do: 'takeWheel', person }, { do: 'treat', person }, { do: 'passHour' }, { do: 'right', vehicle }]),
    luck.pick([
      { do: 'damage', target: luck.pick([vehicle, person]), amount: luck.between(1, 20), crash: luck.percent(50) },
      { do: 'heal', target: luck.pick([vehicle, person]), amount: luck.between(1, 40) },
      { do: luck.pick(['rollOver', 'wreck']), vehicle },
      { do: 'avoid', vehicle, obstacle: obstacle(luck, 'sudden') },
      { do: 'placeObstacle', obstacle: obstacle(luck, 'o1') },
      { do: 'setRulings', rulings: { rounding: 'up' } },
    ]),
  ])
}

function check(chase) {
  for (const car of chase.vehicles) {
    expect(car.hp).toBeGreaterThanOrEqual(0)
    expect(car.hp).toBeLessThanOrEqual(car.maxHp)
    expect(car.speed).toBeLessThanOrEqual(car.hp === 0 || car.overturned ? 0 : speedLimit(car))
    const fork = chase.forks.find(({ id }) => id === car.fork)
    expect(car.fork === null || (car.position >= startOf(fork) && car.position <= fork.to)).toBe(true)
  }
  for (const { id, hp, condition, vehicle, outside } of chase.people) {
    const ride = rideOf(chase, id)
    expect(vehicle).toBe(ride?.id ?? null)
    if (outside) expect(ride.passengers).toContain(id)
    expect(condition === 'ok').toBe(hp > 0 && condition !== 'dead')
    if (hp <= -10) expect(condition).toBe('dead')
  }
}

/** One step of the road rules, slow and with few aboard, so that a brute force can try every face of every die. */
export function smallRoadCase(luck) {
  const effects = () => (luck.percent(35) ? [{ name: 'Fire', rounds: 2, damage: '1d3', modifier: -1 }] : [])
  const person = (id, more) => ({
    id,
    dex: luck.between(6, 16),
    maxHp: luck.pick([1, 3, 30]),
    effects: effects(),
    ...more,
  })
  const car = (id, more) => ({
    id,
    maxSpeed: 60,
    maxHp: luck.between(2, 12),
    speed: luck.pick([5, 10, 15]),
    driver: `${id}0`,
    seatBelts: luck.percent(50),
    flying: luck.percent(20),
    effects: effects(),
    ...more,
  })
  const hazard = {
    id: 'hazard',
    position: luck.pick([10, 20]),
    safeSpeed: 5,
    minSpeed: 10,
    fork: luck.pick([null, 'lane']),
  }
  const setup = {
    rules: 'old-school',
    rulings: randomRulings(luck),
    people: [person('a0'), person('b0'), person('rider', { outside: true, side: 'pursuer' })],
    vehicles: [
      car('a', { side: 'quarry', passengers: ['rider'] }),
      car('b', { heading: luck.pick(['ahead', 'back']) }),
    ],
    forks: [{ id: 'lane', from: 20, to: 100, length: 25, road: -2 }],
    obstacles: [{ ...hazard, kind: luck.pick(['corner', 'slick', 'spikes', 'jump']) }],
    ending: luck.pick([{}, { finish: 100, race: true }]),
  }
  const command = luck.pick([
    { do: 'drive', vehicle: 'a', take: ['lane'] },
    { do: 'drive', vehicle: 'a', speed: 9, take: ['lane'] },
    { do: 'endRound' },
    { do: 'turnAround', vehicle: 'a' },
    { do: 'board', person: luck.pick(['a0', 'rider']), target: 'b' },
    { do: 'shakeOff', vehicle: 'a' },
    { do: 'ram', vehicle: 'b', target: 'a', impact: 't-bone' },
    { do: 'attack', attacker: 'rider', weapon: { damage: '1d6', burns: '1d4' }, target: luck.pick(['a', 'a0', 'b']) },
  ])
  return { setup, command }
}

export const randomOldSchool = { setup, command, check }
