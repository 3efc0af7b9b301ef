import { expect, test } from 'vitest'
import { oddsOf } from '../../../app/analysis/odds'
import { ableDriver } from '../../../app/encounter/chase'
import { RuleContext } from '../../../app/encounter/context'
import { firstQuestion } from '../../../app/encounter/pause'
import { oldSchool } from '../../../app/old-school'
import { isPossible, STUNTS } from '../../../app/old-school/actions'
import {
  chanceOfCleanMove,
  outlookOfMove,
  speedsThatMatter,
  trialAt,
  trialsOf,
  waysOpen,
} from '../../../app/old-school/outlook'
import { spotAfterRound } from '../../../app/old-school/rules/position'
import { systemOf } from '../../../app/systems'
import { luckFrom, playRandomChase } from '../random-chases'
import { drive, endRound, play } from './chase'
import { randomOldSchool } from './random'

test('a move warns of the rolls that it will call for, and of no others', () => {
  const { chase, coupe } = play({
    coupe: { blownTires: 1, pushedMoves: 4 },
    obstacles: [{ id: 'cart', position: 1100 }],
  })
  expect(outlookOfMove(chase, coupe, 100)).toMatchObject({ flatTire: { needs: 9 }, meetings: [], risksMotor: false })
  expect(outlookOfMove(chase, coupe, 110)).toMatchObject({
    meetings: [{ feet: 1100, test: { needs: 15, chance: 0.3 } }],
    risksMotor: true,
  })
})

test('on a clear road the outlook is where the round leaves each vehicle', () => {
  const { chase } = play({}, drive(70))
  expect(chase.vehicles.map((car) => spotAfterRound(chase, car).position)).toEqual([700, 400])
  expect(play({}, drive(70), endRound()).chase.vehicles.map((car) => car.position)).toEqual([700, 400])
})

const ROUTE = {
  ending: { finish: 1150 },
  van: { position: 150 },
  forks: [{ id: 'wash', from: 400, to: 1000, length: 400, road: -2 }],
  obstacles: [
    { id: 'bend', kind: 'corner', position: 200 },
    { id: 'creek', kind: 'jump', fork: 'wash', position: 20 },
  ],
}

test('each thing in a move has the die that it needs on its own road', () => {
  const { chase, coupe } = play(ROUTE)
  const needs = (speed, take) => trialsOf(chase, outlookOfMove(chase, coupe, speed, take)).all.map((one) => one.needs)
  expect([needs(30), needs(45, ['wash']), needs(50, ['wash'])]).toEqual([['none'], ['9+', 'crash'], ['10+', '10+']])
  expect([30, 40].map((speed) => waysOpen(chase, coupe, speed).length)).toEqual([1, 2])
})

test('an obstacle’s die is told as the house rule for Drive checks has it', () => {
  const { chase, coupe } = play({ obstacles: [{ id: 'cart', position: 1100 }] })
  const under = { ...chase, rulings: { ...chase.rulings, driveCheck: 'roll-under' } }
  const [cart] = chase.obstacles
  const high = trialAt(chase, coupe, cart, 50)
  const least = Number.parseInt(high.needs, 10)
  expect(high.chance).toBe((21 - least) / 20)
  expect(trialAt(under, coupe, cart, 50)).toMatchObject({ needs: `≤\u00a0${21 - least}`, chance: high.chance })
  expect(trialAt(chase, coupe, { ...cart, speed: 50 }, 50).needs).toBe('none')
})

test('the chance of a clean move is the chance that the odds give to holding', () => {
  const { chase, coupe } = play(ROUTE)
  const odds = oddsOf(oldSchool, chase, { do: 'drive', vehicle: 'coupe', speed: 50, take: ['wash'] }, () => true)
  const hold = odds.verdicts[0].chances.find(({ label }) => label === 'Hold').probability
  expect(chanceOfCleanMove(outlookOfMove(chase, coupe, 50, ['wash']))).toBeCloseTo(hold, 9)
})

test('the speeds that matter reach the finish, suit each hazard and draw level', () => {
  const { chase, coupe } = play(ROUTE)
  expect(speedsThatMatter(chase, coupe, ['wash']).slice(0, 5)).toEqual([
    { speed: 95, why: 'to the finish' },
    { speed: 30, why: 'safe at bend' },
    { speed: 50, why: 'enough for creek' },
    { speed: 55, why: 'level with van' },
    { speed: 41, why: 'short of creek' },
  ])
})

test('a ram is asked for in the rule’s own words, and a check that cannot fail needs any die', () => {
  const ram = { do: 'ram', vehicle: 'coupe', target: 'van', speed: 70 }
  expect(firstQuestion(systemOf('old-school'), play({}).chase, ram)).toMatchObject({
    needs: '6+',
    stakes: expect.stringMatching(/^A hit is 3d6/),
  })
  expect(firstQuestion(systemOf('old-school'), play({ mara: { dex: 18, driveBonus: 3 } }).chase, ram).needs).toBe('any')
})

test('a stunt is offered only when it is possible', () => {
  const stunts = (setup, id) => {
    const state = play({ people: [{ id: 'kit', ...setup.kit }], coupe: setup.coupe, van: setup.van })
    const open = oldSchool
      .actions(state.chase, id)
      .filter((one) => STUNTS.includes(one.do) && isPossible(state[id], one))
    return open.map(({ label }) => label)
  }
  const apart = { position: 500 }
  const boarded = { kit: { outside: true, side: 'pursuer' }, coupe: { passengers: ['kit'] }, van: apart }
  const oil = { weapons: [{ damage: '0', drops: 'slick', shots: 1 }] }
  expect(stunts({ van: apart }, 'mara')).toEqual(['Turn around', 'Drive check'])
  expect(stunts({ van: { passengers: ['kit'] } }, 'kit')).toEqual(['Climb out', 'Board', 'Take the wheel'])
  expect(stunts(boarded, 'mara')[0]).toBe('Shake off')
  expect(stunts({ ...boarded, coupe: { ...boarded.coupe, ...oil } }, 'kit')).toEqual(['Climb in'])
  expect(stunts({ coupe: oil, van: apart }, 'mara')[0]).toBe('Drop')
  expect(stunts({ coupe: { ...oil, speed: 0 }, van: apart }, 'mara')).toEqual(['Turn around'])
})

test('on random routes, a move whose checks are all passed needs what its outlook said, and ends there', () => {
  let checked = 0
  for (let seed = 0; seed < 150; seed++) {
    const luck = luckFrom(seed)
    const { chase } = playRandomChase(oldSchool, randomOldSchool, seed, luck.between(0, 3))
    const take = chase.forks.map(({ id }) => id)
    for (const car of chase.vehicles) {
      const command = { do: 'drive', vehicle: car.id, speed: luck.between(1, car.maxSpeed), take }
      if (oldSchool.refusal(chase, command) || !ableDriver(chase, car)) continue
      const outlook = outlookOfMove(chase, car, command.speed, take)
      if (chanceOfCleanMove(outlook) === 0) continue
      const best = { roll: () => (chase.rulings.driveCheck === 'roll-under' ? 1 : 20), together: () => {} }
      const context = new RuleContext(structuredClone(chase), best, [])
      oldSchool.perform(context, command)
      const tests = [outlook.flatTire, ...outlook.meetings.map((one) => one.test)].filter((one) => one?.modifiers)
      const checks = context.events.filter(({ type }) => type === 'check')
      expect(
        checks.map(({ needs }) => needs),
        `seed ${seed}`,
      ).toEqual(tests.map(({ needs }) => needs))
      expect(
        context.chase.vehicles.find(({ id }) => id === car.id),
        `seed ${seed}`,
      ).toMatchObject(outlook.end)
      checked += checks.length
    }
  }
  expect(checked).toBeGreaterThan(50)
})
