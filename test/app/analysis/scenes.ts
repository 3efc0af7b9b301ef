import { openChase, parseCommand } from '../../../app/encounter/step'
import { oldSchool } from '../../../app/old-school'
import { generateRoute, LANDSCAPES } from '../../../app/old-school/route/generate'

/** Two cars level at 100 mph on an open road, and a ram by the first. */
export function ramAtSpeed({ aboard = 8, hp = 30, rammer = {}, target = {}, ram = {} }) {
  const crewOf = (car) => Array.from({ length: aboard }, (_, seat) => `${car}${seat}`)
  const car = (id, fields) => {
    const [driver, ...passengers] = crewOf(id)
    return { id, maxSpeed: 100, maxHp: 10 * hp, speed: 100, driver, passengers, ...fields }
  }
  const people = [...crewOf('a'), ...crewOf('b')].map((id, index) => ({ id, maxHp: hp + (index % 8), dex: 13 }))
  return {
    chase: openChase(oldSchool, { rules: 'old-school', people, vehicles: [car('a', rammer), car('b', target)] }),
    command: parseCommand(oldSchool, { do: 'ram', vehicle: 'a', target: 'b', ...ram }),
  }
}

/** A car with four aboard at 80 mph, and a move through these things, which lie 100 feet apart. */
export function moveThrough(things, fields = {}) {
  const people = [14, 12, 10, 9].map((dex, seat) => ({ id: `p${seat}`, dex, maxHp: 24 - 3 * seat }))
  const [driver, ...passengers] = people.map(({ id }) => id)
  const vehicles = [{ id: 'car', maxSpeed: 100, maxHp: 90, speed: 80, seatBelts: true, driver, passengers, ...fields }]
  const obstacles = things.map((thing, index) => ({ id: `o${index}`, position: 100 * (index + 1), ...thing }))
  return {
    chase: openChase(oldSchool, { rules: 'old-school', people, vehicles, obstacles }),
    command: parseCommand(oldSchool, { do: 'drive', vehicle: 'car' }),
  }
}

/** Four cars and eight armed people, in a chase that only the ten rounds are likely to end. */
export function fourCars() {
  const pistol = { name: 'Pistol', damage: '1d6', range: 1_000, shots: 12 }
  const ids = ['van', 'cruiser', 'pickup', 'coupe']
  return {
    rules: 'old-school',
    people: ids.flatMap((car) => [
      { id: `${car}-driver`, dex: 15, maxHp: 30 },
      { id: `${car}-gunner`, dex: 12, maxHp: 30, weapons: [pistol] },
    ]),
    vehicles: ids.map((id, index) => ({
      id,
      side: index === 0 ? 'quarry' : 'pursuer',
      maxSpeed: index === 0 ? 80 : 90,
      maxHp: 150,
      speed: 60,
      position: 300 - 100 * index,
      seatBelts: true,
      driver: `${id}-driver`,
      passengers: [`${id}-gunner`],
    })),
    obstacles: [1_500, 3_500, 5_500].map((position) => ({ id: `cart at ${position}`, position })),
    tactics: { quarry: 'shoot-tires', pursuer: 'shoot-to-kill' },
    ending: { rounds: 10, gap: null },
  }
}

/** The same under Cyber-Pulp. Shots at drivers seldom land and seldom stop anyone, so it too runs its ten rounds. */
export function fourPulpCars() {
  const { people, vehicles } = fourCars()
  return {
    rules: 'cyber-pulp',
    people: people.map(({ id, maxHp, weapons }) => ({ id, maxHp, weapons })),
    vehicles: vehicles.map(({ id, side, maxSpeed, driver, passengers }) => ({
      id,
      side,
      maxSpeed,
      driver,
      passengers,
    })),
    tactics: { quarry: 'shoot-to-kill', pursuer: 'shoot-to-kill' },
    ending: { rounds: 10 },
  }
}

/** A made-up route, with an unarmed quarry, so that only its driving counts, and two pursuers. */
export function randomRun(luck) {
  const order = {
    landscape: luck.pick(LANDSCAPES),
    length: 500 * luck.between(6, 12),
    seed: luck.between(1, 1_000_000),
  }
  const { finish, finishName: _, ...route } = generateRoute(order)
  const top = luck.between(70, 120)
  const person = (id, weapons = []) => ({
    id,
    dex: luck.between(11, 16),
    driveBonus: luck.between(0, 2),
    maxHp: 12,
    weapons,
  })
  const car = (id, fields) => ({
    id,
    maxHp: luck.between(30, 60),
    speed: 50,
    seatBelts: true,
    driver: `${id}-driver`,
    ...fields,
  })
  const pistol = { name: 'Pistol', damage: '1d8', range: 150 }
  const pursuer = (id) => car(id, { maxSpeed: top + luck.between(-35, 10), position: -luck.between(300, 1_000) })
  return {
    rules: 'old-school',
    people: [person('quarry-driver'), person('first-driver', [pistol]), person('second-driver')],
    vehicles: [car('quarry', { side: 'quarry', maxSpeed: top }), pursuer('first'), pursuer('second')],
    ...route,
    ending: luck.percent(75) ? { finish, gap: null } : { finish, gap: 1_200 },
  }
}

/** The four cars on a made-up highway that is too long for their ten rounds, all by the usual tactic. */
export function fourCarsOnARoute() {
  const { finish, finishName: _, ...route } = generateRoute({ landscape: 'highway', length: 10_000, seed: 1 })
  return { ...fourCars(), ...route, tactics: {}, ending: { finish, rounds: 10, gap: null } }
}

/** So many cars like those four, one in four of them a quarry, on the same route for five rounds. */
export function manyCars(count) {
  const { people, vehicles, ...rest } = fourCarsOnARoute()
  const copies = Array.from({ length: count }, (_, index) => {
    const car = vehicles[index % 4]
    const crew = people.filter(({ id }) => id.startsWith(car.id)).map((one) => ({ ...one, id: `${one.id}-${index}` }))
    return { crew, car: { ...car, id: `${car.id}-${index}`, driver: crew[0].id, passengers: [crew[1].id] } }
  })
  const cast = { vehicles: copies.map(({ car }) => car), people: copies.flatMap(({ crew }) => crew) }
  return { ...rest, ...cast, ending: { rounds: 5, gap: null } }
}
