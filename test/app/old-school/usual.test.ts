import { describe, expect, test } from 'vitest'
import { parseSetup } from '../../../app/analysis/setup'
import { Simulation } from '../../../app/analysis/simulation'
import { openChase } from '../../../app/encounter/step'
import { suggestionFor } from '../../../app/encounter/turn-order'
import { oldSchool } from '../../../app/old-school'
import { randomRun } from '../analysis/scenes'
import { luckFrom } from '../random-chases'

const pistol = { name: 'Pistol', damage: '1d8', range: 150 }
const club = { name: 'Club', damage: '1d6', range: 10, blunt: true }

/** Mara's coupe, 300 ft ahead of Otto's van. Kit is on foot unless given a seat. */
function suggestion(
  actor,
  { coupe = {}, van = {}, mara = {}, otto = {}, kit = {}, others = [], order, ...route } = {},
) {
  const car = { maxSpeed: 80, maxHp: 50, speed: 60, seatBelts: true }
  const chase = openChase(oldSchool, {
    rules: 'old-school',
    people: Object.entries({ mara, otto, kit }).map(([id, fields]) => ({ id, dex: 14, maxHp: 12, ...fields })),
    vehicles: [
      { ...car, id: 'coupe', side: 'quarry', driver: 'mara', ...coupe },
      { ...car, id: 'van', position: -300, driver: 'otto', gang: 'gang', ...van },
      ...others.map((other) => ({ ...car, ...other })),
    ],
    gangs: [{ id: 'gang', order }],
    ...route,
  })
  const given = suggestionFor(oldSchool, chase, actor)
  return given && { ...given.command, reason: given.reason }
}

describe('the usual driver', () => {
  const lane = { id: 'lane', from: 200, to: 900, length: 400 }
  const gorge = { id: 'gorge', kind: 'jump', position: 305, minSpeed: 150 }

  test.each([
    ['pushes on a clear road', {}, { speed: 100, reason: 'A clear road, so push the motor' }],
    ['spares a motor whose roll is due', { coupe: { pushedMoves: 4 } }, { speed: 80 }],
    ['restarts a stalled car', { coupe: { speed: 0 } }, { speed: 100, reason: 'Gets going again' }],
    [
      'takes a hard corner at its safe speed',
      { obstacles: [{ id: 'bend', kind: 'corner', position: 100, safeSpeed: 45, modifier: -2 }] },
      { speed: 45, reason: 'The safe speed for bend' },
    ],
    ['knows nothing of a secret', { obstacles: [{ id: 'wall', position: 100, secret: true }] }, { speed: 100 }],
    [
      'stops short of a jump that it cannot make',
      { obstacles: [gorge] },
      { speed: 30, reason: 'Stops short of gorge' },
    ],
    ['takes a short cut', { forks: [lane] }, { take: ['lane'], reason: 'lane saves 300 ft' }],
    ['takes a detour around that jump', { forks: [{ ...lane, length: 900 }], obstacles: [gorge] }, { take: ['lane'] }],
    ['goes no faster than the finish needs', { ending: { finish: 395 } }, { speed: 40, reason: 'Reaches the finish' }],
    [
      'turns back toward the finish',
      { coupe: { heading: 'back', speed: 30 }, ending: { finish: 900 } },
      { do: 'turnAround' },
    ],
    [
      'backs out of a dead end',
      { coupe: { fork: 'lane', position: 800, speed: 0 }, forks: [lane], obstacles: [{ ...gorge, fork: 'lane' }] },
      { do: 'turnAround' },
    ],
  ])('%s', (_, scene, expected) => {
    expect(suggestion('mara', scene)).toMatchObject(expected)
  })

  test('leaves alone a short cut with a jump that it cannot make', () => {
    expect(suggestion('mara', { forks: [lane], obstacles: [{ ...gorge, fork: 'lane' }] })).not.toHaveProperty('take')
  })

  test('follows its quarry into a detour', () => {
    const scene = { forks: [{ ...lane, length: 800 }], coupe: { fork: 'lane', position: 400 }, van: { position: 100 } }
    expect(suggestion('otto', scene)).toMatchObject({ take: ['lane'], reason: 'Follows coupe by lane' })
  })

  test('counts the rest of a move that a ram has let go on', () => {
    const coupe = { move: 'resumed', start: 0, origin: 0, position: 100, speed: 50 }
    expect(suggestion('otto', { coupe, otto: { acted: true } })).toMatchObject({
      speed: 80,
      reason: 'Stays level with coupe',
    })
  })

  test('gets away more often than either way of fleeing, on routes that it was not tuned to', {
    timeout: 60_000,
  }, () => {
    const [usual, ...others] = ['usual', 'flee-carefully', 'flee-flat-out'].map((quarry) => {
      const reports = Array.from({ length: 60 }, (_, seed) => {
        const chase = openChase(oldSchool, randomRun(luckFrom(seed + 900_000)))
        return new Simulation(oldSchool, chase, parseSetup(oldSchool, chase, { tactics: { quarry } }), seed).run(20)
      })
      return reports.reduce((share, { won, runs }) => share + won / runs / reports.length, 0)
    })
    expect(usual - Math.max(...others)).toBeGreaterThan(0.05)
  })
})

describe('the usual fighter', () => {
  const close = { position: -100 }
  const level = { position: 0, passengers: ['kit'] }
  const boarder = { side: 'pursuer', outside: true, weapons: [club] }

  test('fires only at what is in range and can be harmed', () => {
    expect(suggestion('mara', { mara: { weapons: [pistol] } }).do).toBe('drive')
    expect(suggestion('mara', { mara: { weapons: [pistol] }, van: close })).toMatchObject({ do: 'attack', aim: 'tire' })
    const tank = { ...close, armor: 'heavy', tires: 'none' }
    expect(suggestion('mara', { mara: { weapons: [pistol] }, van: tank }).target).toBe('otto')
  })

  test.each([
    ['a wreck', { van: { ...close, hp: 0, speed: 0 } }],
    ['one that rolls on with its driver dead', { van: close, otto: { hp: -10 } }],
  ])('passes over %s for one that still matters', (_, scene) => {
    const others = [{ id: 'cab', position: -140, driver: 'kit' }]
    expect(suggestion('mara', { mara: { weapons: [pistol] }, others, ...scene }).target).toBe('cab')
  })

  test('drops oil before a pursuer, and not behind one', () => {
    const coupe = { weapons: [{ name: 'Oil', damage: '0', drops: 'slick' }] }
    expect(suggestion('mara', { coupe })).toMatchObject({ do: 'drop', kind: 'slick' })
    expect(suggestion('mara', { coupe, van: { position: 900 } }).do).toBe('drive')
  })

  test('does not brake to ram a pursuer', () => {
    expect(suggestion('mara', { coupe: { armor: 'heavy' }, van: close }).do).toBe('drive')
  })

  test('boards when it has nothing to shoot with, climbs in, fights, and takes the wheel', () => {
    const aboard = { passengers: ['kit'] }
    expect(suggestion('kit', { van: level, kit: { weapons: [pistol] } }).do).toBe('attack')
    expect(suggestion('kit', { van: level, coupe: { armor: 'light' }, kit: { weapons: [club] } }).do).toBe('board')
    expect(suggestion('kit', { coupe: aboard, kit: boarder }).do).toBe('climb')
    expect(suggestion('kit', { coupe: aboard, kit: { ...boarder, outside: false } }).target).toBe('mara')
    expect(suggestion('kit', { coupe: aboard, kit: boarder, mara: { hp: 0 } }).do).toBe('takeWheel')
  })

  test('shakes off a boarder, or fights one when the swerve is too risky', () => {
    const scene = (speed) => ({ coupe: { passengers: ['kit'], speed }, kit: boarder, mara: { weapons: [pistol] } })
    expect(suggestion('mara', scene(40)).do).toBe('shakeOff')
    expect(suggestion('mara', scene(100))).toMatchObject({ do: 'attack', target: 'kit' })
  })

  test('a gang under orders boards though it could shoot, or hangs back', () => {
    expect(suggestion('kit', { van: level, kit: { weapons: [pistol] }, order: 'board' }).do).toBe('board')
    expect(suggestion('otto', { order: 'hang-back' })).toMatchObject({ speed: 70, reason: 'Hangs back from coupe' })
  })
})
