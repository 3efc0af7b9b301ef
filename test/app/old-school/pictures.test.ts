import { describe, expect, test } from 'vitest'
import { openChase } from '../../../app/encounter/step'
import { oldSchool } from '../../../app/old-school'
import { layOutCloseUp } from '../../../app/old-school/close-up/layout'
import { changeInWords, closeUpInWords, membersOf } from '../../../app/old-school/close-up/members'
import { attentionOf, NO_ATTENTION, shortNames } from '../../../app/old-school/route/attention'
import { courseOf } from '../../../app/old-school/route/course'
import { generateRoute, LANDSCAPES } from '../../../app/old-school/route/generate'
import { layOutRoute } from '../../../app/old-school/route/layout'
import { overlaps } from '../../../app/old-school/route/space'
import { luckFrom } from '../random-chases'

const LOOK = { width: 950, roadHeight: 145, skyHeight: 52, mostChips: 3 }
const seeds = (length) => Array.from({ length }, (_, seed) => seed)
const pairsOf = (all) => all.flatMap((one, index) => all.slice(index + 1).map((other) => [one, other]))

/** The first is the players'. */
function chaseOf(cars, rest = {}) {
  const vehicles = cars.map((car, index) => ({
    id: `v${index}`,
    name: `Wasp ${index}`,
    maxSpeed: 100,
    maxHp: 20,
    speed: 60,
    driver: `p${index}`,
    ...(index === 0 && { name: 'Long Mercy', side: 'quarry' }),
    ...car,
  }))
  const people = vehicles.map(({ driver }) => ({ id: driver }))
  return openChase(oldSchool, { rules: 'old-school', vehicles, people, ...rest })
}

const closeUpOf = (chase, attention = NO_ATTENTION, before = undefined) =>
  layOutCloseUp(membersOf(chase, attention), LOOK, before)
const lanesOf = ({ drawings }) => new Map(drawings.flatMap(({ members, lane }) => members.map(({ id }) => [id, lane])))

function randomCars(luck) {
  const spread = luck.pick([0, 2, 8, 30])
  return seeds(luck.between(2, 30)).map((index) => ({
    ...(index > 0 && { name: `${luck.pick(['Wasp', 'Dog', 'The Widowmaker of Kessler’s Ferry'])} ${index}` }),
    silhouette: luck.pick(['motorcycle', 'buggy', 'semi', 'helicopter']),
    position: 50 * luck.between(-spread, spread),
    speed: luck.between(0, 100),
    hp: luck.pick([0, 5, 20, 20, 20]),
    flying: luck.percent(10),
    heading: luck.percent(10) ? 'back' : 'ahead',
  }))
}

describe('the close-up', () => {
  test.each(seeds(150))('keeps the order of the gaps and lets nothing overlap, from seed %i', (seed) => {
    const luck = luckFrom(seed)
    const chase = chaseOf(randomCars(luck))
    const [actor, target] = [luck.pick(chase.vehicles).id, luck.pick(chase.vehicles).id]
    const look = { ...LOOK, width: luck.pick([620, 832, 950, 1500]) }
    const attention = attentionOf(chase, actor, { do: 'ram', vehicle: actor, target })
    const { drawings, chips, wrecks, pixelsPerFoot } = layOutCloseUp(membersOf(chase, attention), look)

    const groups = [...drawings, ...chips].map(({ members }) => members)
    expect([...groups.flat(), ...wrecks].map(({ id }) => id).sort()).toEqual(chase.vehicles.map(({ id }) => id).sort())
    expect(groups.filter((members) => members.length > 1 && members.some(({ singledOut }) => singledOut))).toEqual([])
    expect(chips.length).toBeLessThanOrEqual(look.mostChips)
    const players = drawings.find(({ lead }) => lead.id === 'v0')
    const startOf = (id) => chase.vehicles.find((car) => car.id === id).start
    for (const { members, x, left, right } of drawings) {
      for (const { id } of members) expect(x - players.x).toBeCloseTo((startOf(id) - startOf('v0')) * pixelsPerFoot)
      expect([left >= 0, right <= look.width]).toEqual([true, true])
    }
    // The tallest thing in a lane is a label: a name over a gauge, 26 px.
    const boxOf = ({ left, right, y }) => ({ left, width: right - left, top: y - 13, height: 26 })
    expect(pairsOf(drawings).filter(([one, other]) => overlaps(boxOf(one), boxOf(other)))).toEqual([])
  })

  test('spans 400 ft, or more if the nearest rival needs it', () => {
    const spanAt = (gap) => 782 / closeUpOf(chaseOf([{}, { position: -gap }])).pixelsPerFoot
    expect([400, 401, 801].map(spanAt)).toEqual([400, 800, 1600])
  })

  test('adds lanes for level vehicles, and then they share a drawing', () => {
    const level = (rivals) => closeUpOf(chaseOf([{}, ...seeds(rivals).map(() => ({}))]))
    const summary = ({ lanes, drawings }) => [lanes, drawings.map(({ name }) => name).join()]
    expect(summary(level(2))).toEqual([3, 'Long Mercy,Wasp 1,Wasp 2'])
    expect(summary(level(4))).toEqual([5, 'Long Mercy,Wasp 1,Wasp 2,Wasp 3,Wasp 4'])
    expect(summary(level(6))).toEqual([5, 'Long Mercy,Wasp ×6'])
  })

  test('shortens names before it adds lanes', () => {
    const rivals = seeds(14).map((index) => ({ position: -60 * Math.floor(index / 2), silhouette: 'motorcycle' }))
    const { lanes, drawings } = layOutCloseUp(membersOf(chaseOf([{}, ...rivals]), NO_ATTENTION), {
      ...LOOK,
      width: 740,
    })
    expect([lanes, drawings.length, drawings[3].name]).toEqual([3, 15, 'W3'])
  })

  test('shows a boarder who has got inside', () => {
    const chase = chaseOf([{}])
    chase.people.push({ ...chase.people[0], id: 'rook', name: 'Rook Tallow', side: 'pursuer' })
    chase.vehicles[0].passengers.push('rook')
    expect(closeUpOf(chase).drawings[0].riders).toBe('Rook')
  })

  test('holds still while vehicles move, and its arrows count the move being chosen', () => {
    const chase = chaseOf([{}, { position: -100, speed: 80 }, { position: -150 }, { position: 0 }])
    const before = closeUpOf(chase)
    const moved = structuredClone(chase)
    Object.assign(moved.vehicles[1], { position: 700, move: 'made', hp: 3 })
    const attention = attentionOf(moved, 'v0', { do: 'drive', vehicle: 'v0', speed: 70 })
    const after = closeUpOf(moved, attention, lanesOf(before))
    const places = ({ drawings }) => drawings.map(({ x, y }) => [x, y])
    expect(places(after)).toEqual(places(before))
    expect(after.drawings.map(({ arrow }) => arrow?.text)).toEqual([undefined, '−100', '+100', '−100'])
  })

  test('each keeps its lane as the gaps change', () => {
    const first = lanesOf(closeUpOf(chaseOf([{}, { position: -50 }, { position: -100 }])))
    const swapped = chaseOf([{}, { position: -100 }, { position: -50 }])
    expect(lanesOf(closeUpOf(swapped))).not.toEqual(first)
    expect(lanesOf(closeUpOf(swapped, NO_ATTENTION, first))).toEqual(first)
  })

  test('level vehicles are opening whichever is faster', () => {
    const changes = [200, -200].map((gain) => changeInWords({ gap: 0, gain }))
    expect([...changes, changeInWords({ gap: -300, gain: 200 })]).toEqual(['opening 200', 'opening 200', 'closing 200'])
    const chase = chaseOf([{}, { position: -100, speed: 90, hp: 10 }])
    expect(closeUpInWords(membersOf(chase, NO_ATTENTION)).map(({ text }) => text)).toEqual([
      'Long Mercy: the players’ vehicle.',
      'Wasp 1: 100 ft behind, passing by 200, battered.',
    ])
  })

  test('short names tell gangs apart', () => {
    const names = ['Wasp 4', 'Wolf 1', 'The Rig', 'Dog 12', 'Old Patience']
    expect(names.map(shortNames(names.map((name) => ({ name }))))).toEqual(['Wa4', 'Wo1', 'R', 'D12', 'OP'])
  })
})

describe('the route', () => {
  test.each(seeds(40))('is made whole from seed %i, and no label of its picture overlaps another', (seed) => {
    const luck = luckFrom(seed)
    const order = { landscape: luck.pick(LANDSCAPES), length: luck.pick([1_000, 1_234, 3_500, 9_000, 50_000]), seed }
    const { finish, finishName, ...route } = generateRoute(order)
    expect(generateRoute(order)).toEqual({ ...route, finish: order.length, finishName })
    expect(route.obstacles.filter(({ position }) => position <= 0 || position >= finish)).toEqual([])
    const chase = chaseOf(randomCars(luck), { ...route, ending: { finish, finishName } })
    const course = courseOf(chase, attentionOf(chase, 'v0', { do: 'drive', vehicle: 'v0', speed: 80 }))
    const look = { width: luck.pick([640, 1100]), names: luck.pick(['above', 'beside']), notes: luck.percent(50) }
    const { labels, figures, width, height } = layOutRoute(course, look)
    expect(pairsOf(labels).filter(([one, other]) => overlaps(one, other))).toEqual([])
    expect(figures.filter(({ x, y }) => !(x >= 0 && x <= width && y >= 0 && y <= height))).toEqual([])
    expect(figures.filter(({ kind }) => kind === 'sign')).toHaveLength(route.obstacles.length)
  })

  const forks = [
    { id: 'lane', from: 200, to: 400, length: 400 },
    { id: 'wash', from: 1_000, to: 1_800, length: 600 },
  ]
  const obstacles = [
    { id: 'tar', position: 100 },
    { id: 'bin', position: 100, fork: 'lane' },
    { id: 'culvert', position: 100, fork: 'wash' },
    { id: 'cart', position: 1_100 },
  ]
  const chase = chaseOf([{ position: 900 }], { forks, obstacles, ending: { finish: 2_000 } })

  test('has things on a short cut at their distance from the finish, and squeezes a detour', () => {
    const { figures, roads } = layOutRoute(courseOf(chase), { width: 1000, names: 'beside' })
    const xOf = (wanted) => figures.find(({ id }) => id === wanted).x
    expect([xOf('culvert'), xOf('bin')]).toEqual([roads.xAt(1_300), roads.xAt(250)])
  })

  test('shows the reach of the move being chosen, and what it meets first', () => {
    const along = (take) => courseOf(chase, attentionOf(chase, 'v0', { do: 'drive', vehicle: 'v0', speed: 40, take }))
    expect(along([]).signs.map(({ state }) => state)).toEqual(['passed', 'passed', 'ahead', 'next'])
    expect(along(['wash']).signs.map(({ state }) => state)).toEqual(['passed', 'passed', 'next', 'ahead'])
    expect(along(['wash']).move).toMatchObject({ to: { position: 1_500, fork: 'wash' }, feet: 400 })
  })

  test('marks what a waiting move has reached, and counts the rest of that move', () => {
    const waiting = chaseOf(
      [{ position: 1_100, start: 900, origin: 900, move: 'made', met: ['cart'] }, { position: 900 }],
      { obstacles: obstacles.slice(-1) },
    )
    const attention = attentionOf(waiting, 'v0', { do: 'drive', vehicle: 'v0' }, true)
    expect(courseOf(waiting, attention)).toMatchObject({
      signs: [{ state: 'next' }],
      move: { to: { position: 1_500 } },
    })
    expect(membersOf(waiting, attention)[1].gain).toBe(0)
  })

  test('with no finish runs from the last vehicle to two moves past the first', () => {
    expect(courseOf(chaseOf([{ position: 500 }, { position: 200 }]))).toMatchObject({ from: 200, to: 1_700 })
  })
})
