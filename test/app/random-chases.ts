import { expect, test } from 'vitest'
import { isRoll, isRolled } from '../../app/dice/answers'
import { seededThrower } from '../../app/dice/seeded'
import { accountOf, marksOf } from '../../app/encounter/accounts'
import { SIDES } from '../../app/encounter/cast'
import { castOf } from '../../app/encounter/chase'
import { namesIn } from '../../app/encounter/log'
import { promptOf } from '../../app/encounter/pause'
import { act, newGame, playSchema, resumeGame } from '../../app/encounter/play'
import { progressBetween, withProgress } from '../../app/encounter/progress'
import { SKILLS, SURROUNDINGS } from '../../app/encounter/scenario'
import { openChase, parseCommand, refusalOf } from '../../app/encounter/step'
import { inRounds, roundsOf } from '../../app/encounter/transcript'
import { parseScript, playScript, runScript, scriptOf } from '../../app/scripts/script'

export function luckFrom(seed) {
  const thrower = seededThrower(seed)
  const between = (least, most) => least + thrower(1, most - least + 1) - 1
  return {
    thrower,
    between,
    pick: (items) => items[between(0, items.length - 1)],
    percent: (chance) => between(1, 100) <= chance,
  }
}

export function randomCall(luck, chase) {
  const anyone = (things) => luck.pick(things)?.id ?? 'nobody'
  const { vehicles, people, departed, order } = chase
  return luck.pick([
    { do: 'note', text: 'Rain.' },
    { do: 'remove', subject: anyone([...vehicles, ...people]) },
    { do: 'bringIn', vehicles: departed.vehicles.slice(0, 1).map(({ id }) => ({ id })) },
    { do: 'bringIn', people: departed.people.slice(0, 1).map(({ id }) => ({ id })) },
    { do: 'seat', person: anyone(people), vehicle: anyone(vehicles), as: luck.pick(['driver', 'passenger']) },
    { do: 'seat', person: anyone(people) },
    { do: 'set', subject: anyone(people), values: { hp: luck.between(-12, 5) } },
    { do: 'reorder', actor: anyone(order), place: luck.between(1, 5) },
    { do: 'endTurn', actor: anyone(order) },
  ])
}

const randomEffect = (luck) => ({
  name: luck.pick(['Burning', 'Dazzled']),
  rounds: luck.between(1, 3),
  damage: luck.pick([null, '1d4']),
  modifier: luck.between(-3, 1),
})

const randomStakes = (luck) => ({
  on: luck.pick(['vehicle', 'person', 'target']),
  ground: luck.pick([0, 150, -100]),
  loseControl: luck.percent(40),
  damage: luck.pick([null, '1d6']),
  effect: luck.percent(40) ? randomEffect(luck) : null,
})

export const randomStunt = (luck, chase) => ({
  do: 'stunt',
  name: 'Handbrake turn',
  person: luck.pick(chase.people).id,
  target: luck.pick([...chase.vehicles, ...chase.people]).id,
  skill: luck.pick(SKILLS),
  modifier: luck.between(-4, 4),
  success: randomStakes(luck),
  failure: randomStakes(luck),
})

/** The same generator with players, a gang, cues, stunts, complications and effects mixed in. */
export function withScenes(rules) {
  function setup(luck) {
    const plain = rules.setup(luck)
    const [first, ...others] = plain.vehicles
    const last = others.at(-1)
    const vehicles = [
      first,
      ...others.map((one) => (one.side === last.side && luck.percent(70) ? { ...one, gang: 'gang' } : one)),
    ]
    const when = () => luck.pick([{ round: luck.between(1, 3) }, { out: luck.pick(vehicles).id }])
    return {
      ...plain,
      vehicles,
      people: plain.people.map((person) => ({ ...person, player: person.id === first.driver })),
      gangs: [{ id: 'gang', morale: luck.pick([null, 1]), target: luck.pick([null, first.id]) }],
      cues: [
        {
          id: 'wave',
          when: when(),
          text: 'Sirens.',
          arrive: others.length > 1 ? [last.id] : [],
          gap: luck.pick([-200, 0, 300]),
        },
        { id: 'trouble', when: when(), complication: luck.pick(SURROUNDINGS) },
      ],
    }
  }
  function command(luck, chase) {
    if (!luck.percent(25)) return rules.command(luck, chase)
    const target = luck.pick([...chase.vehicles, ...chase.people]).id
    return luck.pick([
      randomStunt(luck, chase),
      { do: 'cue', cue: luck.pick(chase.cues).id, answer: luck.pick(['go', 'go', 'later', 'skip']) },
      { do: 'cue', cue: chase.cues[0].id },
      { do: 'complication' },
      { do: 'afflict', target, effect: randomEffect(luck) },
      { do: 'relieve', target, name: 'Burning' },
      { do: 'order', gang: 'gang', order: 'shoot-to-kill' },
    ])
  }
  return { ...rules, setup, command }
}

/** Plays up to `tries` random commands, leaving out those that are refused, and calls `each` after every step. */
export function playRandomChase(system, { setup, command }, seed, tries = 40, each = (_before, _after) => {}) {
  const luck = luckFrom(seed)
  let game = newGame(openChase(system, setup(luck)))
  for (let tried = 0; tried < tries && game.chase.vehicles.length && game.chase.people.length; tried++) {
    const next = parseCommand(system, luck.percent(12) ? randomCall(luck, game.chase) : command(luck, game.chase))
    if (refusalOf(system, game.chase, next)) continue
    const before = game
    game = act(system, game, { type: 'attempt', command: next }, luck.thrower)
    while (game.play.pause) {
      const reply = promptOf(system, game.chase, game.play.pause).requests.map(() => luck.percent(50))
      game = act(system, game, { type: 'reply', reply }, luck.thrower)
    }
    each(before, game)
  }
  return game
}

const throughJson = (value) => JSON.parse(JSON.stringify(value))

function noDice() {
  throw new Error('Every die was to be typed in.')
}

/** Replays the steps at a table where everyone rolls real dice, and which stores and reloads every pause. */
function typedIn(system, { opening, steps }) {
  const people = castOf(opening).people.map(({ id }) => ({ id, rolls: true }))
  let game = newGame(opening, { sides: [...SIDES], people, incidental: true })
  for (const { command, answers } of steps) {
    const left = [...answers]
    // The app rolls only the dice that cannot matter, so it may as well roll the least. It also draws complications.
    const least = (count) => answers.find((answer) => answer.for === 'complication')?.total ?? count
    const takeAnswer = (wanted, rolled) => {
      const same = (one) => one.for === wanted.for && one.by === wanted.by && isRolled(one) === rolled
      return left.splice(left.findIndex(same), 1)[0]
    }
    let known = 0
    const skipUnasked = () => {
      const given = (game.play.pause ?? game.play.steps.at(-1)).answers
      for (const answer of given.slice(known)) takeAnswer(answer, true)
      known = given.length
    }
    game = act(system, game, { type: 'attempt', command }, least)
    for (skipUnasked(); game.play.pause; skipUnasked()) {
      const pause = throughJson(game.play.pause)
      const { requests, events } = promptOf(system, game.chase, pause)
      expectReadable([
        requests.map((request) => request.question()),
        accountOf(system, { command, events }, namesIn(game.chase)),
      ])
      const reply = requests.map((request) => {
        const answer = takeAnswer(request, isRoll(request))
        return isRolled(answer) ? answer.total : answer.yes
      })
      known += reply.length
      game = act(system, { ...game, play: { ...game.play, pause } }, { type: 'reply', reply }, least)
    }
    expect(left).toEqual([])
  }
  return game
}

function expectReadable(words) {
  expect(JSON.stringify(words)).not.toMatch(/undefined|NaN|\[object|Someone(?! must)/)
}

/** The invariants that hold under any rules. `rules` gives `setup(luck)`, `command(luck, chase)` and `check(chase)`. */
export function testRandomChases(system, rules, seeds = 40 * Number(process.env.EFFORT ?? 1)) {
  test.each(Array.from({ length: seeds }, (_, seed) => seed))('random chase from seed %i', (seed) => {
    const game = playRandomChase(system, seed % 2 ? withScenes(rules) : rules, seed, 40, (before, after) => {
      // NaN, −0 and undefined would not survive JSON, and the schema holds every value to its range.
      expect(system.schemas.chase.parse(throughJson(after.chase))).toStrictEqual(after.chase)
      expect(withProgress(before, throughJson(progressBetween(before.play, after.play))).chase).toEqual(after.chase)
      rules.check(after.chase)
    })
    const { play, chase } = game
    expect(play.steps).not.toEqual([])
    const names = namesIn(chase)
    expectReadable(play.steps.map((step) => [accountOf(system, step, names), marksOf(system, step.events, names)]))
    expect(resumeGame(playSchema(system).parse(throughJson(play))).chase).toEqual(chase)
    const script = parseScript(throughJson(scriptOf(play, 'Random')))
    const run = runScript(script, null)
    expect(run.chase).toEqual(chase)
    expect(inRounds(system, run.chase, run.steps)).toEqual(roundsOf(system, game))
    expect(playScript(script, null).chase).toEqual(chase)
    expect(typedIn(system, play).chase).toEqual(chase)

    const undone = play.steps.reduce((state) => act(system, state, { type: 'undo' }, noDice), game)
    expect(undone.chase).toEqual(play.opening)
    expect(play.steps.reduce((state) => act(system, state, { type: 'redo' }, noDice), undone).chase).toEqual(chase)
  })
}
