import { describe, expect, test } from 'vitest'
import { seededThrower } from '../../../app/dice/seeded'
import { occupantIds } from '../../../app/encounter/cast'
import { plainText, strong } from '../../../app/encounter/log'
import { promptOf } from '../../../app/encounter/pause'
import { act } from '../../../app/encounter/play'
import { highlights } from '../../../app/player/account'
import { playerView } from '../../../app/player/view'
import { parseScript, playScript } from '../../../app/scripts/script'
import { systemOf } from '../../../app/systems'
import { randomCyberPulp } from '../cyber-pulp/random'
import { randomOldSchool } from '../old-school/random'
import { playRandomChase, withScenes } from '../random-chases'

const cast = {
  rules: 'old-school',
  people: [
    { id: 'mara', name: 'Mara', notes: 'Owes the ferryman' },
    { id: 'dutch', name: 'Dutch', maxHp: 37 },
    { id: 'lurker', name: 'Lurker', weapons: [{ damage: '1d6' }] },
    { id: 'kit', name: 'Kit' },
  ],
  vehicles: [
    { id: 'magpie', name: 'Magpie', side: 'quarry', maxSpeed: 100, maxHp: 48, driver: 'mara', speed: 50 },
    { id: 'jackal', name: 'Jackal', maxSpeed: 100, maxHp: 87, hp: 73, driver: 'dutch', notes: 'Rigged to blow' },
    {
      id: 'ghost',
      name: 'Ghost',
      maxSpeed: 100,
      maxHp: 20,
      driver: 'lurker',
      passengers: ['kit'],
      speed: 10,
      secret: true,
    },
  ],
  obstacles: [
    { id: 'cart', name: 'Hay cart', position: 5000 },
    { id: 'spikes', name: 'Spike strip', position: 300, modifier: -2, secret: true },
  ],
}
const SECRET = /ghost|lurker|kit\b|spike|ferryman|rigged/i
const rifle = { name: 'Rifle', damage: '1d20' }
const roll = (purpose, by, dice, total) => ({ for: purpose, by, dice, total })

const gameAfter = (...steps) => playScript(parseScript({ ...cast, steps }), seededThrower(1))
const viewOf = (game, hiddenHpSides = ['pursuer']) => playerView('The ambush', 'old-school', game, hiddenHpSides)
const told = ({ last }) => last.lines.map((line) => plainText(line.text))

test('secret vehicles, those aboard, secret obstacles and all notes are left out', () => {
  const view = viewOf(gameAfter({ do: 'rollInitiative' }, { do: 'note', text: 'The ferryman lies' }))
  expect(JSON.stringify(view)).not.toMatch(SECRET)
  expect(view.chase.vehicles.map(({ name }) => name)).toEqual(['Magpie', 'Jackal'])
  expect(view.chase.obstacles.map(({ name }) => name)).toEqual(['Hay cart'])
  expect(view.chase.people.map(({ name }) => name)).toEqual(['Mara', 'Dutch'])
  expect([view.last.title, ...told(view)[0].split(', ').sort()]).toEqual(['Initiative', 'Dutch', 'Mara'])
})

test('nobody is shown as active while it is a secret person’s turn', () => {
  const dice = [
    roll('initiative', 'lurker', '1d6', 6),
    roll('initiative', 'kit', '1d6', 1),
    roll('initiative', 'mara', '1d6', 3),
    roll('initiative', 'dutch', '1d6', 1),
  ]
  expect(viewOf(gameAfter({ do: 'rollInitiative', dice }))).toMatchObject({ up: null, next: { name: 'Mara' } })
  expect(viewOf(gameAfter({ do: 'rollInitiative', dice }, { do: 'endTurn', actor: 'lurker' })).up).toEqual({
    name: 'Mara',
    role: 'drives Magpie',
    vehicle: 'magpie',
    picture: null,
  })
})

const drive = (die) => ({ do: 'drive', vehicle: 'magpie', dice: [roll('drive', 'mara', '1d20', die)] })

test('a secret obstacle is shown once it has been hit, unless by a secret vehicle', () => {
  const hit = viewOf(gameAfter(drive(10)))
  expect([hit.last.title, hit.chase.obstacles.length]).toEqual(['Magpie hits Spike strip', 2])
  const unseen = gameAfter({ do: 'drive', vehicle: 'ghost', speed: 40, dice: [roll('drive', 'lurker', '1d20', 10)] })
  expect(unseen.play.steps[0].events.map(({ type }) => type)).toContain('impact')
  expect(JSON.stringify(viewOf(unseen))).not.toMatch(SECRET)
})

test('a secret obstacle is not named when it is avoided or cleared', () => {
  expect(told(viewOf(gameAfter(drive(20))))).toEqual([])
  const cleared = viewOf(gameAfter(drive(20), { do: 'removeObstacle', obstacle: 'spikes' }))
  expect(JSON.stringify(cleared)).not.toMatch(SECRET)
})

test('the passenger of a secret vehicle leaves the chase unannounced, and a known one does not', () => {
  expect(JSON.stringify(viewOf(gameAfter({ do: 'remove', subject: 'kit' })))).not.toMatch(SECRET)
  expect(viewOf(gameAfter({ do: 'remove', subject: 'jackal' })).last.title).toBe('Jackal leaves the chase')
})

test('a field that nobody has declared to be in sight keeps its default', () => {
  const { chase } = viewOf(gameAfter({ do: 'set', subject: 'jackal', values: { ac: 19, armor: 'heavy' } }))
  expect(chase.vehicles[1]).toMatchObject({ ac: 10, armor: 'none', notes: '', weapons: [] })
})

test('a secret leaves no gap in a numbering', () => {
  const vehicles = [1, 2, 3, 4].map((n) => ({
    id: `c${n}`,
    name: `Cruiser ${n}`,
    maxSpeed: 90,
    maxHp: 9,
    secret: n === 2,
  }))
  const script = { rules: 'old-school', vehicles, steps: [{ do: 'damage', target: 'c4', amount: 3 }] }
  const view = viewOf(playScript(parseScript(script), seededThrower(1)))
  expect(view.chase.vehicles.map(({ name }) => name)).toEqual(['Cruiser 1', 'Cruiser 3', 'Cruiser 2'])
  expect([view.last.title, ...told(view)]).toEqual(['Cruiser 2 takes damage', 'Cruiser 2 takes 3'])
})

test('the players see the move that they are choosing, and none that the game master is', () => {
  const intentOf = (first, intent) => {
    const game = gameAfter({ do: 'rollInitiative' }, { do: 'reorder', actor: first, place: 1 })
    return playerView('The ambush', 'old-school', game, [], intent).intent
  }
  const move = { do: 'drive', vehicle: 'magpie', speed: 70 }
  expect(intentOf('mara', move)).toEqual(move)
  expect(intentOf('mara', { do: 'ram', vehicle: 'magpie', target: 'spikes' })).toBeNull()
  expect(intentOf('dutch', { ...move, vehicle: 'jackal' })).toBeNull()
})

test('a vehicle appears once it is no longer secret', () => {
  const view = viewOf(gameAfter({ do: 'set', subject: 'ghost', values: { secret: false } }))
  expect(view.chase.vehicles.map(({ name }) => name)).toContain('Ghost')
})

test('a veiled side’s hit points are only above half, half or less, or none', () => {
  const dice = [roll('attack', 'mara', '1d20', 20), roll('damage', 'mara', '1d20', 14)]
  const game = gameAfter({ do: 'attack', attacker: 'mara', weapon: rifle, target: 'jackal', dice })
  const hiddenHp = viewOf(game)
  expect(JSON.stringify(hiddenHp)).not.toMatch(/\b(87|73|59|37)\b/)
  expect(hiddenHp.chase.vehicles.map(({ hp, maxHp }) => `${hp} of ${maxHp}`)).toEqual(['48 of 48', '2 of 2'])
  expect(hiddenHp.hiddenHp).toEqual(['jackal', 'dutch'])
  expect(told(hiddenHp)).toContain('Jackal takes 14')
  expect(viewOf(game, []).last.lines.at(-1).change).toEqual({ before: '73', after: '59 hp' })
})

test.each([
  ['a shot', { do: 'attack', attacker: 'mara', weapon: rifle, target: 'jackal', modifier: 30 }],
  ['a shot at the driver', { do: 'attack', attacker: 'mara', weapon: rifle, target: 'dutch', modifier: 30 }],
  ['a ram', { do: 'ram', vehicle: 'magpie', target: 'jackal', dice: [roll('drive', 'mara', '1d20', 20)] }],
  ['damage', { do: 'damage', target: 'jackal', amount: 9 }],
  ['mending in full', { do: 'heal', target: 'jackal', amount: 500 }],
  ['healing in full', { do: 'heal', target: 'dutch', amount: 500 }],
])('%s looks the same to the players whatever a veiled side’s hit points are', (_, step) => {
  const [one, other] = [150, 171].map((hp) => {
    const tough = (member) => (['jackal', 'dutch'].includes(member.id) ? { ...member, hp, maxHp: hp + hp / 3 } : member)
    const script = { ...cast, people: cast.people.map(tough), vehicles: cast.vehicles.map(tough), steps: [step] }
    return viewOf(playScript(parseScript(script), seededThrower(1)))
  })
  expect(one.last.lines).not.toEqual([])
  expect(one).toEqual(other)
})

test.each(['damage', 'heal'])('in Cyber-Pulp too, “%s” gives away no veiled hit points', (call) => {
  const [one, other] = [150, 171].map((hp) => {
    const script = {
      rules: 'cyber-pulp',
      people: [{ id: 'dutch', hp, maxHp: hp + hp / 3 }],
      vehicles: [{ id: 'jackal', maxSpeed: 100, driver: 'dutch' }],
      steps: [{ do: call, target: 'dutch', amount: call === 'heal' ? 500 : 9 }],
    }
    return playerView('The ambush', 'cyber-pulp', playScript(parseScript(script), seededThrower(1)), ['pursuer'])
  })
  expect(told(one).join()).toMatch(call === 'heal' ? /dutch/ : /takes 9/)
  expect(one).toEqual(other)
})

test('those who roll together are named', () => {
  const rollers = { sides: ['quarry', 'pursuer'], people: [], incidental: false }
  const asking = act(systemOf('old-school'), gameAfter(), { type: 'setRollers', rollers }, null)
  const game = act(systemOf('old-school'), asking, { type: 'attempt', command: { do: 'rollInitiative' } }, null)
  expect(viewOf(game).waiting.title).toBe('Initiative: Mara and Dutch')
})

test('the roll that is waiting is shown, unless it is against something secret', () => {
  const system = systemOf('old-school')
  const asking = act(
    system,
    gameAfter(),
    { type: 'setRollers', rollers: { sides: ['quarry'], people: [], incidental: false } },
    null,
  )
  const waitingFor = (command) => viewOf(act(system, asking, { type: 'attempt', command }, null))
  expect(waitingFor({ do: 'driveCheck', vehicle: 'magpie' }).waiting).toMatchObject({ needs: '11+' })
  for (const command of [
    { do: 'drive', vehicle: 'magpie' },
    { do: 'attack', attacker: 'mara', weapon: rifle, target: 'lurker' },
  ]) {
    expect(waitingFor(command).waiting).toBeNull()
    expect(JSON.stringify(waitingFor(command))).not.toMatch(SECRET)
  }
})

test('a long result keeps its worst news', () => {
  const line = (text, more = {}) => ({ depth: 0, text: [text], about: [], ...more })
  const lines = [
    line('moves'),
    line('hurt', { change: {} }),
    line(strong('passed', 'hold')),
    line(strong('dead', 'harm')),
  ]
  expect(highlights(lines, 2).map(({ text }) => plainText(text))).toEqual(['hurt', 'dead'])
})

test('the ending is told with its placings, and a secret racer is in none', () => {
  const script = { ...cast, obstacles: [], ending: { finish: 100, race: true, rounds: 1 }, steps: [{ do: 'endRound' }] }
  const view = viewOf(playScript(parseScript(script), seededThrower(1)))
  expect([view.ending, ...told(view)]).toEqual(['Magpie wins the race', '1st: Magpie · Still racing: Jackal'])
})

describe.each([
  ['old-school', withScenes(randomOldSchool)],
  ['cyber-pulp', withScenes(randomCyberPulp)],
])('in random %s chases with stunts and cues', (rules, random) => {
  const system = systemOf(rules)
  const setup = (luck) => {
    const opening = random.setup(luck)
    for (const thing of [luck.pick(opening.vehicles), ...(opening.obstacles ?? []).slice(0, 2)]) thing.secret = true
    for (const subject of [...opening.vehicles, ...opening.people]) subject.notes = 'Classified'
    return opening
  }

  // In these chases each thing's name is its id.
  function secretsOf({ vehicles, waiting, obstacles = [], cues }) {
    const unseen = [...vehicles.filter(({ secret }) => secret), ...waiting.vehicles]
    return [
      'Classified',
      ...unseen.flatMap((vehicle) => [vehicle.id, ...occupantIds(vehicle)]),
      ...obstacles.flatMap(({ id, secret }) => (secret ? id : [])),
      ...(cues.find(({ id }) => id === 'wave').state === 'played' ? [] : ['Sirens']),
    ]
  }

  function expectNoSecret(game, chase) {
    const sent = JSON.stringify(playerView('Chase', rules, game, []))
    expect(sent.match(new RegExp(`\\b(${secretsOf(chase).join('|')})\\b`, 'g'))).toBeNull()
  }

  test.each(Array.from({ length: 15 }, (_, seed) => seed))('nothing secret is sent, from seed %i', (seed) => {
    playRandomChase(system, { ...random, setup }, seed, 40, (before, game) => {
      expectNoSecret(game, game.chase)
      // The same step, while it waits for the last of its dice.
      const { command, answers } = game.play.steps.at(-1)
      if (answers.length === 0) return
      const pause = { command, answers: answers.slice(0, -1), replies: [] }
      expectNoSecret({ ...before, play: { ...before.play, pause } }, promptOf(system, before.chase, pause).draft)
    })
  })
})
