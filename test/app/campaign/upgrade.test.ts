import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { parseCampaign } from '../../../app/campaign/campaign'
import { closeEncounter, withReopened } from '../../../app/campaign/closing'
import { firstGame, parseEncounter } from '../../../app/campaign/encounter'
import { seededThrower } from '../../../app/dice/seeded'
import { accountOf } from '../../../app/encounter/accounts'
import { isVehicle, rideOf } from '../../../app/encounter/chase'
import { namesIn } from '../../../app/encounter/log'
import { promptOf } from '../../../app/encounter/pause'
import { act, resumeGame, seek } from '../../../app/encounter/play'
import { rollersSchema } from '../../../app/encounter/rollers'
import { turnOrder } from '../../../app/encounter/turn-order'
import { systemOf } from '../../../app/systems'
import { NOW, record } from './garage'

// Motorpool 0.1.0 wrote these files, and the figures in RULES.json. They are never edited.
const read = (path) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/format-1/every-command/${path}.json`, import.meta.url), 'utf8'))

describe.each(['old-school', 'cyber-pulp'] as const)('a %s campaign in format 1', (rules) => {
  const system = systemOf(rules)
  const released = read(rules)
  const file = (id) => read(`${rules}/encounters/${id}`)
  const open = (id) => parseEncounter(rules, file(id))
  const campaign = () => parseCampaign(read(`${rules}/campaign`))
  const take = (game, action) => act(system, game, action, seededThrower(1))
  const figures = ({ vehicles, people }) =>
    Object.fromEntries(
      [...vehicles, ...people].map((one) => [one.id, system.results[isVehicle(one) ? 'vehicle' : 'person'](one)]),
    )

  test('resumes where it was paused, redoes what was undone, and undoes to the opening', () => {
    const { play } = open('paused')
    expect(new Set(play.steps.map(({ command }) => command.do))).toEqual(new Set(released.commands))
    let game = resumeGame(play)
    expect(figures(game.chase)).toMatchObject(released.paused)
    game = take(take(game, { type: 'redo' }), { type: 'redo' })
    expect(figures(game.chase)).toMatchObject(released.redone)
    while (game.play.cursor > 0) game = take(game, { type: 'undo' })
    expect(game.chase).toEqual(play.opening)
  })

  test('has every field of today after every step, and tells each step in whole sentences', () => {
    const game = resumeGame(open('paused').play)
    for (const [index, step] of game.play.steps.entries()) {
      const { chase } = seek(game, index + 1)
      expect(system.schemas.chase.parse(chase)).toEqual(chase)
      expect(JSON.stringify(accountOf(system, step, namesIn(chase)))).not.toMatch(/undefined|NaN|Someone/)
    }
  })

  test('knows at every step which side everyone is on and where they sit, so that Enter has something to offer', () => {
    const game = resumeGame(open('paused').play)
    for (let cursor = 0; cursor <= game.play.steps.length; cursor++) {
      const { chase } = seek(game, cursor)
      for (const person of chase.people) {
        const ride = rideOf(chase, person.id)
        expect(person.side).toBe(ride?.side ?? 'pursuer')
        if (rules === 'old-school') expect(person.vehicle).toBe(ride?.id ?? null)
      }
    }
    const rolled = take(seek({ ...game, play: { ...game.play, rollers: rollersSchema.parse({}) } }, 0), {
      type: 'playOn',
      until: 'turn',
    })
    expect(turnOrder(system, rolled.chase).up).toBeDefined()
  })

  test('plays on after a step that brought in a vehicle without a later field', () => {
    const old = file('paused')
    const field = rules === 'old-school' ? 'met' : 'missedBy'
    const { changes } = old.play.steps.find(({ command }) => command.do === 'bringIn')
    delete changes.find(({ at }) => at.join() === 'vehicles').now.at(-1)[field]
    old.play = { ...old.play, steps: old.play.steps.slice(0, 3), cursor: 3 }
    const game = resumeGame(parseEncounter(rules, old).play)
    expect(game.chase.vehicles.at(-1)[field]).toEqual([])
    expect(take(game, { type: 'attempt', command: { do: 'endRound' } }).chase.round).toBe(2)
  })

  test('still waits for its roll, or drops one that no longer fits and says so', () => {
    const game = resumeGame(open('waiting').play)
    const reply = promptOf(system, game.chase, game.play.pause).requests.map(() => null)
    expect(take(game, { type: 'reply', reply }).chase.order).not.toEqual([])

    const old = file('waiting')
    old.play.pause.command = { do: 'note', text: 'This asks for no dice.' }
    expect(parseEncounter(rules, old)).toMatchObject({ play: null, notice: expect.stringContaining('was dropped') })
  })

  test.runIf(rules === 'cyber-pulp')('gives each old check the verdict that it had', () => {
    const old = file('paused')
    const { events } = old.play.steps.find(({ command }) => command.do === 'check')
    const verdictAt = (dc) => {
      Object.assign(events[0], { die: 10, bonus: 2, dc })
      return parseEncounter(rules, old).play.steps.find(({ command }) => command.do === 'check').events[0].passed
    }
    expect([12, 13].map(verdictAt)).toEqual([true, false])
  })

  test('keeps its costs on show, and charges them to no purse', () => {
    expect(campaign()).toMatchObject({ money: { currency: '' }, repairs: [{ cost: 12.5, paidBy: null }] })
  })

  test('keeps its templates and its plans', () => {
    expect(campaign().templates.map(({ record }) => record.name)).toEqual(['Magpie', 'Mara', 'Gun'])
    const { vehicles, ending } = firstGame(campaign(), open('prepared')).chase
    expect(ending.rounds).toBe(8)
    expect(vehicles.map(({ name }) => name)).toEqual(['Magpie', 'Jackal', 'Cruiser'])
  })

  test('tells two weapons of one name apart when a chase is reopened and ended again', () => {
    const fired = (state) => record(state, 'magpie').weapons.map((weapon) => weapon.fired)
    const reopened = withReopened(campaign(), 'closed', NOW)
    const ended = closeEncounter(reopened, 'closed', open('closed'), { endings: [] }, NOW)
    expect([campaign(), reopened, ended].map(fired)).toEqual([
      [0, 1],
      [0, 0],
      [0, 1],
    ])
  })
})
