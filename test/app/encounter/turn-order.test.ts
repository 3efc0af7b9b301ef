import { describe, expect, test } from 'vitest'
import { cyberPulp } from '../../../app/cyber-pulp'
import { seededThrower } from '../../../app/dice/seeded'
import { briefOf, foldsOf } from '../../../app/encounter/folds'
import { promptOf } from '../../../app/encounter/pause'
import { act, newGame, startOfAction } from '../../../app/encounter/play'
import { openChase, parseCommand, refusalOf } from '../../../app/encounter/step'
import { roundsOf } from '../../../app/encounter/transcript'
import { suggestionFor, turnOrder } from '../../../app/encounter/turn-order'
import { oldSchool } from '../../../app/old-school'
import { parseScript, playScript } from '../../../app/scripts/script'
import { randomCyberPulp } from '../cyber-pulp/random'
import { dice } from '../old-school/chase'
import { randomOldSchool } from '../old-school/random'
import { luckFrom, randomCall, withScenes } from '../random-chases'

const crossbow = { name: 'Crossbow', damage: '1d6', range: 300 }
const car = { maxSpeed: 80, maxHp: 60, speed: 40 }
const raiders = [1, 2, 3]

/** Mara, a player, drives the Rig with Kit, who is unarmed. Three Jackals follow on bikes, and Lo is on foot. */
function convoy({ gang = {}, ...more } = {}, ...steps) {
  const script = {
    rules: 'old-school',
    people: [
      { id: 'mara', name: 'Mara', player: true, maxHp: 30 },
      { id: 'kit', name: 'Kit', player: true },
      { id: 'lo', name: 'Lo' },
      ...raiders.map((n) => ({ id: `raider${n}`, name: `Raider ${n}`, weapons: [crossbow] })),
    ],
    vehicles: [
      { ...car, id: 'rig', name: 'Rig', side: 'quarry', position: 100, driver: 'mara', passengers: ['kit'] },
      ...raiders.map((n) => ({ ...car, id: `bike${n}`, name: `Bike ${n}`, gang: 'jackals', driver: `raider${n}` })),
    ],
    gangs: [{ id: 'jackals', name: 'Jackals', order: 'shoot-tires', ...gang }],
    ...more,
    steps,
  }
  return playScript(parseScript(script), null)
}

const initiative = (mara, jackals) => ({
  do: 'rollInitiative',
  dice: dice(
    `initiative mara 1d6 ${mara}`,
    'initiative kit 1d6 6',
    'initiative lo 1d6 5',
    `initiative raider1 1d6 ${jackals}`,
  ),
})
const states = ({ chase }) => turnOrder(oldSchool, chase).rows.map(({ name, state }) => `${name} ${state}`)
const playOn = (game, until, seed = 1) => act(oldSchool, game, { type: 'playOn', until }, seededThrower(seed))

test('a gang is one row with one initiative, and those with nothing to do are passed', () => {
  const game = convoy({}, initiative(1, 4))
  expect(states(game)).toEqual(['Kit passed', 'Lo passed', 'Jackals up', 'Mara next'])
  const { up, usual } = turnOrder(oldSchool, game.chase)
  expect(up).toMatchObject({ id: 'raider1', initiative: 4, role: '3 vehicles · shoot tires', player: false })
  expect(usual.command).toMatchObject({ do: 'attack', attacker: 'raider1', target: 'rig', aim: 'tire' })
  expect(usual.reason).not.toBe('')
})

test('a driver’s row shows the vehicle’s effects with their rounds left', () => {
  const burning = { do: 'afflict', target: 'rig', effect: { name: 'Smoke', rounds: 3, modifier: -2 } }
  const { rows } = turnOrder(oldSchool, convoy({}, burning, { do: 'endRound' }).chase)
  expect(rows[0].effects).toMatchObject([{ name: 'Smoke', rounds: 2, bearer: 'rig' }])
})

describe('playing on', () => {
  test('stops at the next player, and is one undo and one redo', () => {
    const before = convoy({}, initiative(1, 4))
    const after = playOn(before, 'player')
    expect(states(after)).toEqual(['Kit passed', 'Lo passed', 'Jackals done', 'Mara up'])
    expect([startOfAction(after.play), after.play.cursor]).toEqual([1, 7])
    const undone = act(oldSchool, after, { type: 'undo' })
    expect(undone.chase).toEqual(before.chase)
    expect(act(oldSchool, undone, { type: 'redo' })).toEqual(after)
  })

  test('goes through the end of a round and initiative, but one turn is only one row', () => {
    const before = convoy({}, initiative(4, 1))
    expect(states(playOn(before, 'turn')).slice(2)).toEqual(['Mara done', 'Jackals up'])
    const after = playOn(before, 'player', 2)
    expect([after.chase.round, turnOrder(oldSchool, after.chase).up.player]).toEqual([2, true])
  })

  test('stops for a real die, a cue and the ending', () => {
    const game = convoy({}, initiative(4, 1))
    const rolling = { ...game, play: { ...game.play, rollers: { ...game.play.rollers, sides: ['pursuer'] } } }
    const paused = playOn(rolling, 'player')
    expect(promptOf(oldSchool, paused.chase, paused.play.pause).requests).toMatchObject([{ for: 'attack' }])
    const cued = playOn(convoy({ cues: [{ id: 'horn', when: { round: 2 } }] }, initiative(4, 1)), 'player')
    expect([cued.chase.order, turnOrder(oldSchool, cued.chase).cue.id]).toEqual([[], 'horn'])
    const ended = playOn(convoy({ ending: { rounds: 1 } }, initiative(4, 1)), 'player')
    expect([ended.chase.outcome, ended.chase.order]).toEqual(['undecided', []])
  })
})

test('the log folds a gang’s turns into three lines, and leaves out echoes', () => {
  const shot = (n, ...rolls) => ({
    do: 'attack',
    attacker: `raider${n}`,
    weapon: crossbow,
    target: 'rig',
    dice: dice(...rolls),
  })
  const move = (vehicle) => ({ do: 'drive', vehicle, speed: 40 })
  const turns = [
    shot(1, 'attack raider1 1d20 2'),
    move('bike1'),
    shot(2, 'attack raider2 1d20 19', 'damage raider2 1d6 5'),
  ]
  const game = convoy({}, initiative(1, 4), ...turns, { do: 'endTurn', actor: 'raider3' }, move('bike2'), move('rig'))
  const folds = foldsOf(game.chase, game.play.steps)
  expect(folds.map(({ title, steps }) => [title, steps.length])).toEqual([
    ['Initiative', 1],
    ['Jackals', 4],
    [null, 1],
  ])
  expect(briefOf(oldSchool, game.chase, folds[1].steps)).toEqual([
    '2 attacks and 2 moves',
    'Raider 1 misses Rig; Raider 2 hits Rig',
    'Rig: 60 → 55 hp',
  ])
  expect(briefOf(oldSchool, game.chase, folds[0].steps)).toEqual(['Kit (6) · Lo (5) · Jackals (4) · Mara (1)'])
  expect(roundsOf(oldSchool, game)[0].accounts.at(-1)).toMatchObject({ title: 'Rig drives at 40 mph', lines: [] })
})

test('a gang breaks off at its morale, which can stop the pursuit, and takes new orders in play', () => {
  const down = { do: 'damage', target: 'bike1', amount: 60 }
  expect(convoy({ gang: { morale: 2 } }, down, { do: 'endRound' }).chase.gangs[0].brokenOff).toBe(false)
  const { chase } = convoy(
    { gang: { morale: 2 } },
    down,
    { do: 'order', gang: 'jackals', morale: 1 },
    { do: 'endRound' },
  )
  expect([chase.gangs[0].brokenOff, chase.outcome]).toEqual([true, 'pursuers-stopped'])
  const killers = convoy({}, initiative(1, 4), { do: 'order', gang: 'jackals', order: 'shoot-to-kill' })
  expect(turnOrder(oldSchool, killers.chase).usual.command).toMatchObject({ do: 'attack', target: 'mara' })
  expect(() => convoy({}, { do: 'order', gang: 'jackals', order: 'dance' })).toThrow('“dance” is no order for Jackals')
})

describe('after a game master’s call', () => {
  test('one who is healed in mid-round has one turn', () => {
    const rolls = dice(
      'initiative mara 1d6 4',
      'initiative kit 1d6 6',
      'initiative lo 1d6 5',
      'initiative raider2 1d6 1',
    )
    const steps = [
      { do: 'set', subject: 'raider1', values: { hp: 0 } },
      { do: 'rollInitiative', dice: rolls },
      { do: 'heal', target: 'raider1', amount: 5 },
      { do: 'endTurn', actor: 'raider1' },
    ]
    expect(convoy({}, ...steps).chase.order.filter(({ id }) => id === 'raider1')).toMatchObject([{ done: true }])
  })

  test('one who is taken out after their turn and brought back has no second', () => {
    const away = [
      { do: 'drive', vehicle: 'rig' },
      { do: 'remove', subject: 'mara' },
      { do: 'bringIn', people: [{ id: 'mara' }] },
    ]
    expect(states(convoy({}, initiative(4, 1), ...away))).toContain('Mara done')
  })

  const armed = (rules) => ({
    ...rules,
    setup(luck) {
      const setup = rules.setup(luck)
      return {
        ...setup,
        people: setup.people.map((one) => ({ ...one, weapons: luck.percent(70) ? [{ damage: '1d4' }] : [] })),
      }
    },
  })

  function anyCall(luck, chase) {
    const target = luck.pick(chase.people)?.id ?? 'nobody'
    return luck.percent(70)
      ? randomCall(luck, chase)
      : { do: luck.pick(['heal', 'heal', 'damage']), target, amount: 12 }
  }

  test.each([
    ['Old School', oldSchool, randomOldSchool],
    ['Cyber-Pulp', cyberPulp, randomCyberPulp],
  ])('in %s everyone able has one turn and each vehicle one move, and Enter ends the round', (_, system, rules) => {
    let calls = 0
    for (let seed = 0; seed < 40; seed++) {
      const luck = luckFrom(seed)
      let game = newGame(openChase(system, withScenes(armed(rules)).setup(luck)))
      const take = (command) => {
        game = act(system, game, { type: 'attempt', command }, luck.thrower)
        while (game.play.pause) game = act(system, game, { type: 'reply', reply: Array(9).fill(true) }, luck.thrower)
      }
      for (let round = 1; round <= 3; round++) {
        const [deeds, finished] = [[], new Set()]
        for (const { move = 'ready' } of game.chase.vehicles) expect([seed, move]).toEqual([seed, 'ready'])
        for (let keys = 0; game.chase.round === round; keys++) {
          const call = parseCommand(system, anyCall(luck, game.chase))
          if (keys < 20 && luck.percent(40) && !refusalOf(system, game.chase, call)) {
            take(call)
            calls++
          }
          const { chase } = game
          const { up, usual, cue } = turnOrder(system, chase)
          const { do: deed, attacker, vehicle } = usual.command
          for (const { id, done } of chase.order) if (done) finished.add(id)
          expect([seed, keys < 80, !cue && finished.has(up?.id)]).toEqual([seed, true, false])
          if (['attack', 'drive', 'evade'].includes(deed)) deeds.push(`${deed} ${attacker ?? vehicle}`)
          if (deed === 'endRound' && chase.order.length > 0) {
            const owed = system.actors(chase).filter(({ id }) => !finished.has(id) && suggestionFor(system, chase, id))
            expect([seed, owed]).toEqual([seed, []])
          }
          take(usual.command)
        }
        expect(deeds, `seed ${seed}`).toEqual([...new Set(deeds)])
      }
    }
    expect(calls).toBeGreaterThan(100)
  })
})
