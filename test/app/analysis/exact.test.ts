import { describe, expect, test } from 'vitest'
import { marginalsOf, oddsOf, SAMPLES, sampledOdds } from '../../../app/analysis/odds'
import { cyberPulp } from '../../../app/cyber-pulp'
import { openChase, parseCommand, refusalOf } from '../../../app/encounter/step'
import { oldSchool } from '../../../app/old-school'
import { IMPACTS } from '../../../app/old-school/commands'
import { RATINGS } from '../../../app/old-school/rulings'
import { randomCyberPulp } from '../cyber-pulp/random'
import { randomOldSchool, randomRulings, smallRoadCase } from '../old-school/random'
import { luckFrom, playRandomChase, randomStunt } from '../random-chases'
import { allMarginalsOf, bruteForce, disagreements, distributionsIn, withEveryDistance } from './brute-force'
import { ramAtSpeed } from './scenes'

/** `EFFORT=5` tries that many times as many cases, and larger ones. */
const EFFORT = Number(process.env.EFFORT ?? 1)
const PATIENCE = { timeout: 120_000 * EFFORT }
const accepts = ({ by }) => by.endsWith('0')

/** Slow cars with few aboard, so that the brute force can finish, and with little enough to lose that it matters. */
function smallCase(luck) {
  const people = []
  const car = (id) => {
    const crew = luck.percent(20) ? [`${id}0`, `${id}1`] : [`${id}0`]
    const person = (id) => ({
      id,
      dex: luck.between(6, 16),
      maxHp: luck.pick([1, 3, 6, 30]),
      deathSave: luck.between(8, 14),
    })
    people.push(...crew.map(person))
    return {
      id,
      maxSpeed: 40,
      maxHp: luck.between(4, 30),
      speed: luck.pick([0, 5, 10, 20, 31]),
      armor: luck.pick(['none', 'none', 'light', 'medium']),
      seatBelts: luck.percent(40),
      airbags: luck.percent(20),
      blownTires: luck.percent(20) ? 1 : 0,
      pushedMoves: 4,
      driver: crew[0],
      passengers: crew.slice(1),
    }
  }
  const vehicles = [car('a'), car('b')]
  const obstacles = luck.percent(30) ? [{ id: 'cart', position: luck.between(5, 120), armor: luck.pick(RATINGS) }] : []
  const ram = { do: 'ram', vehicle: 'a', target: 'b', speed: luck.pick([5, 10, 20, 31]), impact: luck.pick(IMPACTS) }
  const attack = { do: 'attack', attacker: 'a0', weapon: { damage: luck.pick(['1d6', '1d4+1d3-2']) } }
  const command = luck.pick([
    ram,
    { ...ram, mutual: true },
    { ...ram, into: luck.pick(['off-road', 'none', 'light']), mutual: luck.percent(25) },
    { do: 'driveCheck', vehicle: 'a', modifier: luck.between(-6, 0) },
    luck.pick([{ do: 'drive', vehicle: 'a', speed: luck.pick([20, 41]) }, { do: 'endRound' }]),
    { ...attack, ...luck.pick([{ target: 'b' }, { target: 'b0' }, { target: 'b', aim: 'tire' }]) },
  ])
  return {
    chase: openChase(oldSchool, { rules: 'old-school', rulings: randomRulings(luck), people, vehicles, obstacles }),
    command,
  }
}

function roadCase(luck) {
  const { setup, command } = smallRoadCase(luck)
  return { chase: openChase(oldSchool, setup), command }
}

function midChase(system, rules) {
  return (luck, seed) => {
    const { chase } = playRandomChase(system, rules, seed, luck.between(0, 8))
    return {
      chase,
      command: chase.vehicles.length && chase.people.length ? rules.command(luck, chase) : { do: 'endRound' },
    }
  }
}

/** A stunt, or the end of a round in which people and vehicles burn. */
function sceneCase(make) {
  return (luck, seed) => {
    const chase = structuredClone(make(luck, seed).chase)
    if (chase.people.length === 0) return { chase, command: { do: 'endRound' } }
    for (const bearer of [luck.pick(chase.vehicles), luck.pick(chase.people), luck.pick(chase.people)]) {
      if (!bearer) continue
      bearer.effects = [{ name: 'Burning', rounds: luck.between(1, 2), damage: '1d3', modifier: -1 }]
      if (bearer.hp > 2) bearer.hp = 2
    }
    return { chase, command: luck.percent(50) ? randomStunt(luck, chase) : { do: 'endRound' } }
  }
}

function* allowedCases(system, make, count) {
  for (let seed = 0; seed < count * EFFORT; seed++) {
    const luck = luckFrom(seed + 1_000_000)
    const { chase, command: input } = make(luck, seed)
    const command = parseCommand(system, input)
    if (!refusalOf(system, chase, command)) yield { seed, luck, chase, command }
  }
}

describe.each([
  ['Old School', oldSchool, smallCase, 1],
  ['The road’s', oldSchool, roadCase, 1],
  ['Cyber-Pulp', cyberPulp, midChase(cyberPulp, randomCyberPulp)],
  ['With stunts and effects, Old School', oldSchool, sceneCase(smallCase), 1 / 3],
  ['With stunts and effects, Cyber-Pulp', cyberPulp, sceneCase(midChase(cyberPulp, randomCyberPulp)), 1 / 3],
])('%s odds of small cases', (_, rules, make, share = 1) => {
  const system = withEveryDistance(rules)
  const compare = (most, trustsFor) => {
    const count = most * share
    let compared = 0
    for (const { seed, luck, chase, command } of allowedCases(system, make, count)) {
      if (command.do === 'rollInitiative') continue
      const options = { accepts, trusts: trustsFor(luck), mostPaths: 1_500 * EFFORT }
      const expected = bruteForce(system, chase, command, options)
      if (!expected) continue
      const odds = oddsOf(system, chase, command, accepts)
      // A move with many paths is thinned out on purpose.
      if (odds.margin > 0 && system.oddsWords.moves?.includes(command.do)) continue
      expect(odds.margin, `seed ${seed}`).toBe(0)
      expect(
        disagreements(allMarginalsOf(system, odds), expected, 1e-11),
        `seed ${seed}: ${JSON.stringify(command)}`,
      ).toEqual([])
      compared++
    }
    expect(compared).toBeGreaterThan(count / 5)
  }

  test('equal a brute force over every face', PATIENCE, () => compare(40, () => () => false))

  test('equal a brute force over every face of one kind of roll, and every reading of the others', PATIENCE, () =>
    compare(70, (luck) => {
      const doubted = luck.pick(['drive', 'attack', 'distance', 'facing', 'landing', 'survive', 'motor', 'leap'])
      return (roll) => roll.for !== doubted
    }),
  )
})

test.each([
  ['Old School', oldSchool, randomOldSchool],
  ['Cyber-Pulp', cyberPulp, randomCyberPulp],
])('%s odds in mid-chase sum to 1 and agree with sampling', PATIENCE, (_, system, rules) => {
  for (const { seed, chase, command } of allowedCases(system, midChase(system, rules), 20)) {
    if (command.do === 'setRulings') continue
    const odds = marginalsOf(system, oddsOf(system, chase, command, accepts))
    for (const [name, chances] of distributionsIn(odds)) {
      expect(
        Object.values(chances).reduce((sum, one) => sum + one),
        `seed ${seed}, ${name}`,
      ).toBeCloseTo(1, 9)
    }
    const sampled = marginalsOf(system, sampledOdds(system, chase, command, accepts))
    // Five standard errors of an even chance.
    expect(disagreements(odds, sampled, 2.5 / Math.sqrt(SAMPLES)), `seed ${seed}`).toEqual([])
  }
})

test.each([
  ['apart', (context, [a, b]) => context.apart([a, b]).map((car) => d2(context, car === a ? b : a))],
  ['lastly', (context, [a, b]) => [context.lastly(a, 'dent', () => d2(context, a)), Object.assign(b, { hp: a.hp })]],
  [
    'eachAboard',
    (context, [a]) =>
      [d2(context, a)].map((hp) => context.eachAboard(a, 'one key', (one) => Object.assign(one, { hp }))),
  ],
  [
    'byReading',
    (context, [a]) =>
      Object.assign(a, {
        hp: context.byReading(
          () => d2(context, { hp: 5 }),
          () => 'any',
        ),
      }),
  ],
])('the brute force catches a rule that breaks the promise of %s', (_, rule) => {
  const system = { ...oldSchool, perform: (context) => rule(context, context.chase.vehicles) }
  const { chase, command } = ramAtSpeed({ aboard: 1, ram: { impact: 'head-on' } })
  const expected = bruteForce(system, chase, command, { accepts, trusts: () => false, mostPaths: 100 })
  expect(disagreements(allMarginalsOf(system, oddsOf(system, chase, command, accepts)), expected, 1e-11)).not.toEqual(
    [],
  )
})

function d2({ dice }, subject) {
  subject.hp -= dice.roll({ for: 'damage', by: 'a', count: 1, sides: 2 })
  return subject.hp
}
