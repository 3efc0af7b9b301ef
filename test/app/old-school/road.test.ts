import { describe, expect, test } from 'vitest'
import { seededThrower } from '../../../app/dice/seeded'
import { act, newGame } from '../../../app/encounter/play'
import { parseCommand } from '../../../app/encounter/step'
import { oldSchool } from '../../../app/old-school'
import { gapTo } from '../../../app/old-school/rules/position'
import { dice, drive, endRound, play, ram, shoot } from './chase'

const step = (command, ...rolls) => ({ ...command, dice: dice(...rolls) })
const warningsOf = ({ chase }, command) => oldSchool.warnings(chase, command)
const ALLEY = { id: 'alley', name: 'the alley', from: 200, to: 1000, length: 500 }
const take = (speed, forks, ...rolls) => ({ ...drive(speed, ...rolls), take: forks })
const SIDESWIPE = ['drive mara 1d20 20', 'damage coupe 2d6 2', 'drive otto 1d20 20']

describe('R1', () => {
  test('a ram that hits makes the gaps of the rammer those of its target', () => {
    const { coupe, van } = play({ van: { position: 300 } }, ram({ impact: 'sideswipe' }, ...SIDESWIPE))
    expect(gapTo(coupe, van)).toBe(0)
  })

  test('a move that a ram had let go on is over after a ram on an obstacle', () => {
    const setup = { coupe: { armor: 'medium' }, obstacles: [{ id: 'fence', position: 450 }], van: { position: 100 } }
    const fence = ram({ target: 'fence' }, 'drive mara 1d20 20', 'damage coupe 4d6 4')
    const { coupe } = play(
      setup,
      drive(40),
      ram({ impact: 'sideswipe' }, ...SIDESWIPE),
      fence,
      {
        do: 'remove',
        subject: 'van',
      },
      endRound(),
    )
    expect(coupe.position).toBe(450)
  })
})

describe('R2', () => {
  test('hazards that lie together are met in the order listed', () => {
    const obstacles = [
      { id: 'nails', kind: 'spikes', position: 100 },
      { id: 'creek', kind: 'jump', position: 100, minSpeed: 60 },
    ]
    const rolls = ['drive mara 1d20 7', 'drive mara 1d20 9', 'damage coupe 6d6 6', 'save mara 1d20 20']
    expect(play({ obstacles }, drive(40, ...rolls)).coupe).toMatchObject({ blownTires: 1, hp: 54, position: 100 })
  })

  test('a jump is a crash whatever the house rule on wrecks, and is not met again', () => {
    const setup = { rulings: { wreck: 'lose-control' }, obstacles: [{ id: 'creek', kind: 'jump', position: 100 }] }
    const crash = drive(40, 'damage coupe 5d6 10', 'save mara 1d20 1')
    const { coupe } = play({ ...setup, van: { speed: 0 } }, crash, endRound(), drive(20))
    expect(coupe).toMatchObject({ hp: 50, position: 300 })
  })

  test('a corner has its own modifier only above its safe speed', () => {
    const obstacles = [{ id: 'bend', kind: 'corner', position: 100, safeSpeed: 40, modifier: -3 }]
    expect(play({ obstacles }, drive(40)).coupe.position).toBe(400)
    const skid = drive(50, 'drive mara 1d20 11', 'drive mara 1d20 1')
    expect(play({ obstacles }, skid).coupe).toMatchObject({ position: 125, speed: 0 })
  })
})

describe('R4', () => {
  test('one move runs through two forks, and meets what lies where they join the road', () => {
    const forks = [ALLEY, { id: 'lane', from: 1000, to: 1200, length: 600 }]
    const obstacles = [{ id: 'oil', kind: 'slick', position: 1000 }]
    const { coupe } = play({ forks, obstacles }, take(75, ['lane', 'alley'], 'drive mara 1d20 10'))
    expect(coupe).toMatchObject({ fork: 'lane', position: 650 })
  })

  test('a skid runs out of a fork onto the main road, and hits what lies there', () => {
    const setup = {
      forks: [ALLEY],
      coupe: { fork: 'alley', position: 990 },
      obstacles: [{ id: 'cart', position: 1005 }],
    }
    const skid = step(
      { do: 'driveCheck', vehicle: 'coupe' },
      'drive mara 1d20 7',
      'damage coupe 4d6 4',
      'save mara 1d20 20',
    )
    expect(play(setup, skid).coupe).toMatchObject({ fork: null, position: 1005, speed: 0 })
  })

  test('a vehicle is out of sight only from the round after it turns off', () => {
    const shot = { do: 'attack', attacker: 'otto', target: 'mara', weapon: { range: null, drops: null } }
    expect(warningsOf(play({ forks: [ALLEY] }, take(40, ['alley'])), shot)).toEqual([])
    expect(warningsOf(play({ forks: [ALLEY] }, take(40, ['alley']), endRound()), shot)).toEqual([
      'mara is on the alley: out of reach and sight this round.',
    ])
  })

  test.each([
    [{ forks: [ALLEY], ending: { finish: 600 } }, /finish cannot lie between 200 and 1,000/],
    [{ forks: [ALLEY, ALLEY] }, /“alley” is used twice/],
    [{ forks: [{ ...ALLEY, to: 200 }] }, /must be further on/],
    [{ coupe: { fork: 'alley' } }, /no fork “alley”/],
    [{ forks: [ALLEY], coupe: { fork: 'alley' } }, /must be from 500 to 1,000/],
    [{ forks: [ALLEY], obstacles: [{ id: 'bin', fork: 'alley', position: 600 }] }, /must be from 0 to 500/],
    [{ mara: { outside: true } }, /only a passenger can/],
  ])('a route that makes no sense is refused: %j', (setup, why) => {
    expect(() => play(setup)).toThrow(why)
  })

  test('a fork that does not exist cannot be taken', () => {
    expect(() => play({}, take(40, ['alley']))).toThrow(/^Step 1: There is no fork “alley”/)
  })
})

describe('R5', () => {
  const turn = (...rolls) => step({ do: 'turnAround', vehicle: 'coupe' }, ...rolls)

  test('the blown-tire check comes first, and the turn is the whole move', () => {
    const setup = { coupe: { speed: 30, blownTires: 1 } }
    expect(play(setup, turn('drive mara 1d20 9'), endRound()).coupe).toMatchObject({ heading: 'back', position: 0 })
    expect(() => play(setup, turn('drive mara 1d20 9'), drive(30))).toThrow(/has used its move/)
  })

  test('what lies where it turns stays met, and the rest is met again', () => {
    const obstacles = [100, 300].map((position) => ({ id: `oil ${position}`, kind: 'slick', position }))
    const setup = { obstacles, van: { speed: 0 } }
    const pass = 'drive mara 1d20 20'
    const { coupe } = play(setup, drive(30, pass, pass), endRound(), turn(), endRound(), drive(30, pass))
    expect(coupe.position).toBe(0)
  })

  test('heading back, a lead is toward lower positions', () => {
    const setup = { ending: { gap: 500 }, coupe: { heading: 'back' } }
    expect(play(setup, endRound()).chase.outcome).toBe('escaped')
  })
})

describe('R6', () => {
  test('an aircraft ignores the road, and is out of the reach of a car only while it moves', () => {
    const setup = { road: -5, coupe: { flying: true } }
    const state = play(setup, step({ do: 'driveCheck', vehicle: 'coupe' }, 'drive mara 1d20 8'))
    const swipe = { do: 'ram', vehicle: 'van', target: 'coupe', impact: 'sideswipe' }
    expect(warningsOf(state, swipe)).toEqual(['coupe is in the air, out of reach from the ground.'])
    expect(warningsOf(play(setup, drive(0)), swipe)).toEqual([])
  })

  test('a ram or a fire that disables it brings it down at the speed it had', () => {
    const setup = { coupe: { flying: true, hp: 2 } }
    const fall = ['damage coupe 6d6 20', 'save mara 1d20 1']
    expect(play(setup, ram({ impact: 'sideswipe' }, ...SIDESWIPE, ...fall)).mara.hp).toBe(20)
    const fire = { do: 'afflict', target: 'coupe', effect: { name: 'Fire', rounds: 1, damage: '1d4' } }
    expect(play(setup, fire, endRound('damage coupe 1d4 2', ...fall)).mara.hp).toBe(20)
  })

  test('on the ground it does not fall', () => {
    const shot = shoot({}, 'attack otto 1d20 20', 'damage otto 2d6 5')
    expect(play({ coupe: { flying: true, hp: 2, speed: 0 } }, shot).mara.hp).toBe(30)
  })
})

describe('R7', () => {
  const kit = { id: 'kit', dex: 13, maxHp: 30 }

  test('pursuers are stopped once their last vehicle is taken', () => {
    const setup = { people: [{ ...kit, side: 'quarry' }], otto: { hp: 0 }, van: { passengers: ['kit'] } }
    expect(play(setup, { do: 'takeWheel', person: 'kit' }, endRound()).chase.outcome).toBe('pursuers-stopped')
  })

  test('a quarry with no pursuers at all neither escapes nor stops them', () => {
    expect(play({ van: { side: 'quarry' }, ending: { gap: 1 } }, endRound()).chase.outcome).toBeNull()
  })

  test('racers are still placed after the last round has left the race undecided', () => {
    const { chase, coupe, van } = play({ ending: { race: true, finish: 500, rounds: 1 } }, endRound(), endRound())
    expect([chase.outcome, coupe.place, van.place, van.speed]).toEqual(['undecided', 1, 1, 0])
  })
})

describe('R8', () => {
  const setup = { people: [{ id: 'kit', dex: 13, maxHp: 30 }], van: { passengers: ['kit'] } }
  const board = (...rolls) => step({ do: 'board', person: 'kit', target: 'coupe' }, ...rolls)
  const LANDS = 'leap kit 1d20 8'

  test('between standing vehicles there is no check', () => {
    const standing = { ...setup, coupe: { speed: 0 }, van: { ...setup.van, speed: 0 } }
    expect(play(standing, board()).kit).toMatchObject({ vehicle: 'coupe', outside: true, side: 'pursuer' })
  })

  test('from the ground the whole speed counts, and there is nothing to fall from', () => {
    const onFoot = { people: setup.people }
    expect(play(onFoot, board('leap kit 1d20 1')).kit).toMatchObject({ hp: 30, vehicle: null })
    expect(play(onFoot, board('leap kit 1d20 11')).kit.vehicle).toBeNull()
    expect(play(onFoot, board('leap kit 1d20 12')).kit.vehicle).toBe('coupe')
  })

  test('a leap counts the person’s effects and not the vehicle’s', () => {
    const afflict = (target) => ({ do: 'afflict', target, effect: { name: 'Smoke', rounds: 2, modifier: -1 } })
    expect(play(setup, afflict('van'), board(LANDS)).kit.vehicle).toBe('coupe')
    expect(play(setup, afflict('kit'), board(LANDS)).kit.vehicle).toBe('van')
  })

  test('someone outside has no cover, and from another vehicle still has the driver’s Dex', () => {
    const atKit = (attacker, ...rolls) => shoot({ attacker, target: 'kit' }, ...rolls)
    expect(play(setup, board(LANDS), atKit('otto', 'attack otto 1d20 10')).kit.hp).toBe(30)
    expect(play(setup, board(LANDS), atKit('otto', 'attack otto 1d20 11', 'damage otto 2d6 5')).kit.hp).toBe(25)
    expect(play(setup, board(LANDS), atKit('mara', 'attack mara 1d20 10', 'damage mara 2d6 5')).kit.hp).toBe(25)
  })

  test('a missed swerve shakes nobody off', () => {
    const swerve = step({ do: 'shakeOff', vehicle: 'coupe' }, 'drive mara 1d20 7', 'drive mara 1d20 10')
    expect(play(setup, board(LANDS), swerve).kit.vehicle).toBe('coupe')
  })

  test('a boarder whom the game master seats elsewhere is inside, and keeps their side', () => {
    const seat = (vehicle) => ({ do: 'seat', person: 'kit', vehicle })
    const { kit } = play(setup, board(LANDS), seat('van'), seat('coupe'))
    expect(kit).toMatchObject({ vehicle: 'coupe', outside: false, side: 'pursuer' })
  })
})

describe('R9', () => {
  const drop = (more) => ({ do: 'drop', vehicle: 'coupe', kind: 'spikes', ...more })

  test('it lies behind the vehicle on its own road, whichever way it heads', () => {
    const laid = (setup, ...moves) => play(setup, drop(), ...moves, endRound()).chase.obstacles
    expect(laid({ forks: [ALLEY] }, take(40, ['alley']))).toMatchObject([
      { fork: 'alley', position: 190, modifier: -4 },
    ])
    expect(laid({ coupe: { heading: 'back' } })).toMatchObject([{ fork: null, position: -390 }])
  })

  test('a weapon counts the shot, and a standing vehicle drops nothing', () => {
    const weapons = [{ drops: 'spikes', shots: 2 }]
    expect(play({ coupe: { weapons } }, drop({ from: { owner: 'coupe', slot: 0 } })).coupe.weapons[0].fired).toBe(1)
    expect(() => play({ coupe: { speed: 0 } }, drop())).toThrow(/must be moving/)
  })
})

test('R10: a weapon burns only what it takes hit points from', () => {
  const weapon = { damage: '2d6', burns: '1d4' }
  const rolls = ['attack otto 1d20 20', 'damage otto 2d6 3']
  expect(play({ coupe: { armor: 'light' } }, shoot({ weapon }, ...rolls)).coupe.effects).toEqual([])
  expect(play({}, shoot({ weapon, aim: 'tire' }, ...rolls, 'drive mara 1d20 20')).coupe.effects).toEqual([])
  expect(play({}, shoot({ weapon, target: 'mara' }, ...rolls)).mara.effects).toMatchObject([
    { name: 'Burning', rounds: 3 },
  ])
})

test('R4: a vehicle that stands at a turning takes it only with an able driver', () => {
  const stand = (mara) => play({ mara, coupe: { speed: 0, position: 200 }, forks: [ALLEY] }, take(0, ['alley'])).coupe
  expect(stand({})).toMatchObject({ fork: 'alley', position: 500 })
  expect(stand({ hp: 0 })).toMatchObject({ fork: null, position: 200 })
})

test('R10: the wreck after a blown tire starts no fire', () => {
  // Mara needs 9 on a blown tire and misses by 1. The wreck is 4d6, and she takes half of it.
  const shot = ['attack otto 1d20 20', 'damage otto 2d6 3']
  const wreck = ['drive mara 1d20 8', 'damage coupe 4d6 10', 'save mara 1d20 1']
  const { coupe, mara } = play(
    {},
    shoot({ weapon: { damage: '2d6', burns: '1d4' }, aim: 'tire' }, ...shot, ...wreck),
    endRound(),
  )
  expect([coupe.hp, coupe.effects, mara.hp]).toEqual([50, [], 25])
})

test('a script may have a null ending, and its faults name the part of the route or the weapon', () => {
  expect(play({ ending: null }, endRound()).chase.outcome).toBeNull()
  expect(() => play({ stretches: [{ from: 5, to: 5 }] })).toThrow(/^Stretch 1: to must be further on/)
  expect(() => play({ coupe: { weapons: [{ name: 'Gun' }] } })).toThrow(/“Gun”: damage is missing/)
})

test.each([
  ['a body that it can harm', {}, {}, true],
  ['armor that stops it', { armor: 'medium' }, {}, false],
  ['a tire that any roll blows', { speed: 0 }, { aim: 'tire' }, false],
  ['a tire that may hold', { speed: 0, tires: 'heavy' }, { aim: 'tire' }, true],
])('the table is asked for damage only if it can matter: %s', (_, coupe, how, isAsked) => {
  const { dice: _none, ...shot } = shoot(how)
  const game = newGame(play({ coupe }).chase, { sides: ['pursuer'], people: [], incidental: false })
  const asked = act(oldSchool, game, { type: 'attempt', command: parseCommand(oldSchool, shot) }, seededThrower(1))
  const { play: after } = act(oldSchool, asked, { type: 'reply', reply: [20] }, seededThrower(1))
  expect(after.pause !== null).toBe(isAsked)
})
