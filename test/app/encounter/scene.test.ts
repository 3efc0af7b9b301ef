import { describe, expect, test } from 'vitest'
import { oddsOf } from '../../../app/analysis/odds'
import { parseSetup } from '../../../app/analysis/setup'
import { Simulation } from '../../../app/analysis/simulation'
import { builtInComplications, cueInWords, dueCue } from '../../../app/encounter/cues'
import { goalOf, resultOf } from '../../../app/encounter/goal'
import { act } from '../../../app/encounter/play'
import { SURROUNDINGS } from '../../../app/encounter/scenario'
import { parseCommand, warningsOf } from '../../../app/encounter/step'
import { logAsText, roundsOf } from '../../../app/encounter/transcript'
import { oldSchool } from '../../../app/old-school'
import { parseScript, resultsOf, scriptOf } from '../../../app/scripts/script'
import { dice, drive, endRound, play, scriptWith } from '../old-school/chase'

const go = (cue, ...rolls) => ({ do: 'cue', cue, dice: dice(...rolls) })
const due = ({ chase }) => dueCue(oldSchool, chase)?.id

describe('a cue', () => {
  const wave = { id: 'wave', when: { round: 2 }, text: 'Headlights.', arrive: ['van'], gap: -150, reveal: ['oil'] }
  const setup = {
    van: { speed: 0 },
    cues: [wave],
    obstacles: [{ id: 'oil', kind: 'slick', position: 5_000, secret: true }],
  }

  test('holds its vehicles out of the chase until Go, which undo takes back', () => {
    expect(play(setup).chase).toMatchObject({ vehicles: [{ id: 'coupe' }], waiting: { people: [{ id: 'otto' }] } })
    const waiting = play(setup, endRound())
    expect([due(play(setup)), due(waiting)]).toEqual([undefined, 'wave'])
    expect(cueInWords(oldSchool, waiting.chase, waiting.chase.cues[0])).toEqual({
      title: 'Round 2 begins',
      text: 'Headlights.',
      effects: ['van arrives 150 ft behind.', 'oil comes into sight.'],
    })
    const { van, chase, game } = play(setup, endRound(), go('wave'))
    expect(van).toMatchObject({ start: 250, position: 250, speed: 40, move: 'ready' })
    expect([chase.obstacles[0].secret, due({ chase })]).toEqual([false, undefined])
    expect(act(oldSchool, game, { type: 'undo' }).chase).toEqual(waiting.chase)
  })

  test('arrives by its gap at the start of the round, and takes a turn in it', () => {
    const initiative = { do: 'rollInitiative', dice: dice('initiative mara 1d6 3') }
    const { van, chase } = play(setup, initiative, drive(40), go('wave'))
    expect([van.position, chase.order.at(-1)]).toEqual([-150, { id: 'otto', initiative: null, done: false }])
  })

  test('comes again next round after Later, and never after Skip', () => {
    const answer = (word) => ({ do: 'cue', cue: 'wave', answer: word })
    expect(due(play(setup, endRound(), answer('later')))).toBeUndefined()
    expect(due(play(setup, endRound(), answer('later'), endRound()))).toBe('wave')
    expect(due(play(setup, endRound(), answer('skip'), endRound()))).toBeUndefined()
    expect(() => play(setup, answer('skip'), go('wave'))).toThrow('That cue has already been skipped.')
  })

  test('is set off by a place, or by a vehicle that goes out', () => {
    const cues = [
      { id: 'bridge', when: { place: 400 } },
      { id: 'smoke', when: { out: 'van' } },
    ]
    expect([due(play({ cues }, drive(39))), due(play({ cues }, drive(40)))]).toEqual([undefined, 'bridge'])
    expect(due(play({ cues }, { do: 'damage', target: 'van', amount: 60 }))).toBe('smoke')
  })

  test('that brings help for the last pursuer keeps the chase going', () => {
    const script = scriptWith({ cues: [{ id: 'help', when: { out: 'van' }, arrive: ['bike'] }] })
    script.vehicles.push({ id: 'bike', maxSpeed: 80, maxHp: 10 })
    const { system, opening } = parseScript(script)
    const steps = [{ do: 'damage', target: 'van', amount: 60 }, { do: 'endRound' }]
    const game = steps.reduce((now, command) => act(system, now, { type: 'attempt', command }), {
      chase: opening,
      play: play({}).game.play,
    })
    expect([game.chase.outcome, due(game)]).toEqual([null, 'help'])
  })

  test('is carried by a script, and played by a simulation', () => {
    const { game, chase } = play(setup, endRound())
    expect(parseScript(JSON.parse(JSON.stringify(scriptOf(game.play, 'Wave')))).opening).toEqual(game.play.opening)
    const { opening } = parseScript(scriptWith({ ...setup, cues: [{ ...wave, gap: -5_000 }], ending: { gap: 2_000 } }))
    const report = new Simulation(oldSchool, opening, parseSetup(oldSchool, opening, {}), 1).run(5)
    expect([report.lengths[2], report.outcomes.find(({ key }) => key === 'escaped').runs]).toEqual([5, 5])
    expect(resultsOf(oldSchool, chase).outcome).toBeNull()
  })

  test.each([
    [{ cues: [{ id: 'a', when: { out: 'bus' } }] }, 'There is no vehicle “bus”'],
    [{ cues: [{ id: 'a', when: {} }] }, 'must give a round, a place, or the vehicle that is out'],
    [{ van: { gang: 'nobody' } }, 'There is no gang “nobody”'],
    [{ ending: { prize: 'bus' } }, 'There is no vehicle “bus”'],
    [{ ending: { race: true } }, 'is needed in a race'],
  ])('%j is refused', (given, why) => expect(() => play(given)).toThrow(why))
})

describe('a stunt of the player’s own', () => {
  const stunt = (more, ...rolls) => ({
    do: 'stunt',
    person: 'mara',
    name: 'Two wheels',
    modifier: -2,
    success: { ground: 120 },
    failure: { damage: '1d6', effect: { name: 'Bent axle', rounds: 2, modifier: -1 } },
    ...more,
    dice: dice(...rolls),
  })

  test('is one step, with a Drive check, stakes and odds', () => {
    expect(play({}, stunt({}, 'stunt mara 1d20 10')).coupe).toMatchObject({ position: 120, start: 120, hp: 60 })
    const { coupe, game, chase } = play({}, stunt({}, 'stunt mara 1d20 9', 'damage coupe 1d6 4'))
    expect(coupe).toMatchObject({ position: 0, hp: 56, effects: [{ name: 'Bent axle' }] })
    expect(logAsText(roundsOf(oldSchool, game))).toContain('Two wheels: mara fails')
    const { dice: _, ...again } = stunt({})
    const command = parseCommand(oldSchool, again)
    expect(warningsOf(oldSchool, chase, command)).toEqual(['mara has already acted this round.'])
    const [{ chances }] = oddsOf(oldSchool, chase, command, () => true).verdicts
    expect(chances).toMatchObject([{ label: 'Passes', probability: expect.closeTo(0.5) }, { label: 'Fails' }])
  })

  test('can make its target lose control, and a wound from it calls for a Death save', () => {
    const swerve = stunt(
      { target: 'van', success: { on: 'target', loseControl: true } },
      'stunt mara 1d20 20',
      'drive otto 1d20 9',
    )
    expect(play({}, swerve).van.speed).toBe(0)
    const rolls = ['stunt mara 1d20 1', 'damage mara 1d6 6', 'survive mara 1d20 1']
    expect(
      play({ mara: { hp: 3 } }, stunt({ failure: { on: 'person', damage: '1d6' } }, ...rolls)).mara.condition,
    ).toBe('dead')
    expect(() => play({}, stunt({ success: { on: 'target' } }))).toThrow('Two wheels needs a target.')
  })
})

describe('complications', () => {
  test.each(SURROUNDINGS)('%s has twenty, and half are a passenger’s work', (setting) => {
    const table = builtInComplications(setting)
    expect(new Set(table.map(({ name }) => name)).size).toBe(20)
    expect(table.filter(({ who }) => who === 'passenger')).toHaveLength(10)
  })

  test('one is drawn as a cue, falls to a passenger, and is not drawn twice', () => {
    const setup = { surroundings: 'city', people: [{ id: 'kit', dex: 11 }], coupe: { passengers: ['kit'] } }
    const draw = (sides) => ({ do: 'complication', dice: dice(`complication table 1d${sides} 11`) })
    const { chase } = play(setup, draw(20))
    expect(cueInWords(oldSchool, chase, dueCue(oldSchool, chase))).toMatchObject({
      title: 'Back alley',
      effects: ['kit makes a Dex check, and needs 10+.', 'Pass: coupe gains 150 ft. Fail: coupe loses 50 ft.'],
    })
    const after = play(setup, draw(20), go('drawn-0', 'stunt kit 1d20 10'), draw(19))
    expect([after.coupe.position, after.kit.acted]).toEqual([150, false])
    expect(dueCue(oldSchool, after.chase).complication[0].name).toBe('Parking barrier')
  })
})

describe('the ending in words', () => {
  test('says how near it is, and who won', () => {
    const setup = { ending: { finish: 800, finishName: 'the ferry', rounds: 4, prize: 'coupe' } }
    const { chase } = play(setup, endRound())
    expect(goalOf(oldSchool, chase)).toEqual({
      aim: 'Reach the ferry',
      left: [
        { amount: '400 ft', of: 'to the ferry' },
        { amount: '3 rounds', of: 'left' },
      ],
      share: 0.5,
    })
    expect(resultOf(oldSchool, chase)).toBeNull()
    const won = { sentence: 'coupe reaches the ferry', playersWon: true }
    expect(resultOf(oldSchool, play(setup, endRound(), endRound()).chase)).toMatchObject(won)
    const hunters = play({ ...setup, otto: { player: true } }, endRound(), endRound()).chase
    expect([goalOf(oldSchool, hunters).aim, resultOf(oldSchool, hunters).playersWon]).toEqual([
      'Stop coupe before it can reach the ferry',
      false,
    ])
  })

  test('lasting the rounds is a win only when nothing else was asked', () => {
    const after = (ending) => resultOf(oldSchool, play({ ending }, endRound()).chase)
    expect(after({ rounds: 1 })).toMatchObject({ sentence: 'coupe holds out', playersWon: true })
    expect(after({ rounds: 1, gap: 500 })).toMatchObject({ outcome: 'undecided', playersWon: null })
  })

  test('a race has placings', () => {
    const { chase } = play({ ending: { finish: 400, race: true }, van: { speed: 45 } }, endRound())
    const { sentence, playersWon, placings } = resultOf(oldSchool, chase)
    expect([sentence, playersWon]).toEqual(['van wins the race', false])
    expect(placings.map(({ label, name }) => `${label} ${name}`)).toEqual(['1st van', '2nd coupe'])
  })
})
