import { describe, expect, test } from 'vitest'
import { isPass, replayRun } from '../../../app/analysis/run'
import { parseSetup, tacticsFor } from '../../../app/analysis/setup'
import { Simulation } from '../../../app/analysis/simulation'
import { cyberPulp } from '../../../app/cyber-pulp'
import { SIDES } from '../../../app/encounter/cast'
import { castOf, findById } from '../../../app/encounter/chase'
import { act, newGame } from '../../../app/encounter/play'
import { openChase, warningsOf } from '../../../app/encounter/step'
import { nextCommand } from '../../../app/encounter/turn-order'
import { oldSchool } from '../../../app/old-school'
import { generateRoute, LANDSCAPES } from '../../../app/old-school/route/generate'
import { COVERS } from '../../../app/old-school/schema'
import { parseScript } from '../../../app/scripts/script'
import { randomCyberPulp } from '../cyber-pulp/random'
import { randomOldSchool } from '../old-school/random'
import { luckFrom, playRandomChase, withScenes } from '../random-chases'

function armed(rules, kinds) {
  const weapons = (luck, more = {}) =>
    Array.from({ length: luck.between(0, 2) }, () => ({
      damage: '1d6',
      range: luck.pick([null, 50, 400]),
      shots: luck.pick([null, 1, 3]),
      ...luck.pick(kinds),
      ...more,
    }))
  const setup = (luck) => {
    const { people, vehicles, ...rest } = rules.setup(luck)
    const mounts = (car) =>
      car.kind === 'tank' ? [{ class: 'cannon', shots: 2 }] : weapons(luck, { gunner: car.passengers[0] ?? null })
    return {
      ...rest,
      people: people.map((person) => ({ ...person, weapons: weapons(luck) })),
      vehicles: vehicles.map((car) => ({ ...car, weapons: mounts(car) })),
    }
  }
  return { ...rules, setup }
}

/** On a made-up route, with aircraft, cycles, stowaways, vehicles going the other way, and any ending. */
function onARoute(rules) {
  function setup(luck) {
    const { people, vehicles, ...plain } = rules.setup(luck)
    const {
      finish,
      finishName: _,
      ...route
    } = generateRoute({ landscape: luck.pick(LANDSCAPES), length: 3_000, seed: luck.between(1, 999) })
    const varied = (car) => ({
      ...car,
      flying: luck.percent(10),
      heading: luck.percent(15) ? 'back' : 'ahead',
      cover: luck.pick(COVERS),
    })
    const isPassenger = ({ id }) => vehicles.some(({ passengers }) => passengers.includes(id))
    const stowing = (one) =>
      isPassenger(one) && luck.percent(25) ? { ...one, side: luck.pick(SIDES), outside: luck.percent(70) } : one
    const ending = luck.pick([{}, { finish }, { finish, race: true }])
    return { ...plain, ...route, people: people.map(stowing), vehicles: vehicles.map(varied), ending }
  }
  return { ...rules, setup }
}

describe.each([
  [
    'Old School',
    oldSchool,
    armed(randomOldSchool, [{}, { blunt: true }, { rating: 'light' }]),
    ['drive', 'ram', 'attack', 'takeWheel'],
  ],
  [
    'Road',
    oldSchool,
    withScenes(onARoute(armed(randomOldSchool, [{}, { range: 10 }, { drops: 'slick' }, { burns: '1d4' }]))),
    ['board', 'climb', 'shakeOff', 'drop', 'turnAround', 'cue'],
  ],
  [
    'Cyber-Pulp',
    cyberPulp,
    armed(randomCyberPulp, [{}, { class: 'melee' }, { class: 'explosive' }]),
    ['evade', 'detect', 'block', 'attack', 'start'],
  ],
])('%s tactics', (_, system, rules, steps) => {
  const ordersBy = (luck) => ({
    quarry: luck.pick(tacticsFor(system, 'quarry'))[0],
    pursuer: luck.pick(tacticsFor(system, 'pursuer'))[0],
  })

  test('from any state, are never refused or warned, strike once a round, and get the round over', () => {
    const done = new Set()
    for (let seed = 0; seed < 50 * Number(process.env.EFFORT ?? 1); seed++) {
      const luck = luckFrom(seed + 500)
      const orders = ordersBy(luck)
      let game = newGame(playRandomChase(system, rules, seed, luck.between(0, 12)).chase)
      for (let round = 0; round < 4; round++) {
        const [now, struck] = [game.chase.round, []]
        for (let steps = 0; game.chase.round === now; steps++) {
          const command = nextCommand(system, game.chase, orders)
          // The end of a round warns of what nobody can help: a wreck without a driver, a quarry that nobody found.
          const warnings = isPass(command) || command.do === 'endRound' ? [] : warningsOf(system, game.chase, command)
          expect([seed, warnings, steps < 100]).toEqual([seed, [], true])
          if (command.do === 'attack') struck.push(command.attacker)
          done.add(command.do)
          game = act(system, game, { type: 'attempt', command }, luck.thrower)
          while (game.play.pause) game = act(system, game, { type: 'reply', reply: Array(9).fill(true) }, luck.thrower)
        }
        expect(struck, `seed ${seed}`).toEqual([...new Set(struck)])
      }
    }
    expect([...done]).toEqual(expect.arrayContaining(steps))
  })

  test('give the same runs in a simulation as at a table', () => {
    for (let seed = 0; seed < 12 * Number(process.env.EFFORT ?? 1); seed++) {
      const luck = luckFrom(seed)
      const chase = openChase(system, rules.setup(luck))
      chase.vehicles[0].side = 'quarry'
      const setup = parseSetup(system, chase, { tactics: ordersBy(luck), ending: { rounds: 5 } })
      const report = new Simulation(system, chase, setup, seed).run(4)
      const runs = [1, 2, 3, 4].map((run) => replayRun(system, chase, setup, seed, run))
      for (const { key, runs: tally } of report.outcomes) {
        expect(tally, `seed ${seed}`).toBe(runs.filter(({ outcome }) => outcome === key).length)
      }
      for (const { id, hurt, out, dead } of report.people) {
        const personIn = (state) => findById(castOf(state).people, id)
        const [before, ends] = [personIn(chase), runs.map(({ game }) => personIn(game.chase))]
        const harmed = ends.filter(({ hp, condition }) => hp < before.hp || condition !== 'ok')
        expect(hurt + out + dead, `seed ${seed}`).toBe(harmed.length)
      }
    }
  })
})

describe('an Old School turn', () => {
  const rifle = { name: 'Rifle', damage: '1d8', range: 300, shots: 1 }
  const turn = (tactics, { gap = 100, weapons = [], actor = 'otto', ...more } = {}, acted = false) => {
    const { opening } = parseScript({
      rules: 'old-school',
      people: [{ id: 'mara' }, { id: 'otto', weapons }],
      vehicles: [
        { id: 'coupe', side: 'quarry', maxSpeed: 80, maxHp: 50, speed: 60, position: gap, driver: 'mara' },
        { id: 'van', maxSpeed: 80, maxHp: 50, speed: 60, driver: 'otto' },
      ],
      order: [{ id: actor, initiative: 1 }],
      ...more,
    })
    for (const person of opening.people) person.acted = acted
    return nextCommand(oldSchool, opening, parseSetup(oldSchool, opening, { tactics }).tactics)
  }

  test('flees at top speed, slows for an obstacle, or pushes regardless', () => {
    const obstacles = [{ id: 'cart', position: 500 }]
    expect(turn({ quarry: 'flee-carefully' }, { actor: 'mara' }).speed).toBe(80)
    expect(turn({ quarry: 'flee-carefully' }, { actor: 'mara', obstacles }).speed).toBe(40)
    expect(turn({ quarry: 'flee-flat-out' }, { actor: 'mara', obstacles }).speed).toBe(100)
  })

  test('rams once when in reach, and otherwise closes the gap', () => {
    const ram = turn({ pursuer: 'ram' }, { gap: 300 })
    expect(ram).toMatchObject({ do: 'ram', impact: 'rear', speed: 90 })
    expect(turn({ pursuer: 'ram' }, { gap: 300 }, true)).toMatchObject({ do: 'drive', speed: 90 })
    expect(turn({ pursuer: 'ram' }, { gap: 401 })).toMatchObject({ do: 'drive', speed: 100 })
  })

  test('pursues, but slows for an obstacle', () => {
    expect(
      turn({ pursuer: 'ram' }, { gap: 900, obstacles: [{ id: 'cart', position: 100 }] }).speed,
    ).toBeLessThanOrEqual(40)
  })

  test('shoots only what is loaded and in range', () => {
    expect(turn({ pursuer: 'shoot-tires' }, { weapons: [rifle] })).toMatchObject({ target: 'coupe', aim: 'tire' })
    expect(turn({ pursuer: 'shoot-to-kill' }, { weapons: [rifle], gap: 300 })).toMatchObject({ target: 'mara' })
    expect(turn({ pursuer: 'shoot-to-kill' }, { weapons: [rifle], gap: 301 }).do).toBe('drive')
    expect(turn({ pursuer: 'shoot-to-kill' }, { weapons: [{ ...rifle, fired: 1 }] }).do).toBe('drive')
  })
})
