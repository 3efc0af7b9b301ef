import { describe, expect, test } from 'vitest'
import { castOf } from '../../../app/encounter/chase'
import { plainText } from '../../../app/encounter/log'
import { act, newGame } from '../../../app/encounter/play'
import { parseCommand } from '../../../app/encounter/step'
import { recapOf } from '../../../app/printing/recap'
import { recapAsMarkdown } from '../../../app/printing/recap-page'
import { stuntsIn } from '../../../app/printing/twists'
import { PAPERS } from '../../../app/sheets/choices'
import { systemOf } from '../../../app/systems'
import { randomCyberPulp } from '../cyber-pulp/random'
import { randomOldSchool } from '../old-school/random'
import { playRandomChase, withScenes } from '../random-chases'
import { convoy } from './convoy'
import { flawsOf, garage, playedOut, playing, printed } from './printing'

const recapFor = ({ campaign, encounters }) => recapOf(campaign, 'chase', encounters.get('chase'))

/** Random chases in which some things are secret, all have notes, and the game master often steps in. */
function secretive({ setup, command }) {
  const marked = (luck) => (thing) => ({ ...thing, name: `<${thing.id}>`, secret: luck.percent(30) })
  return {
    setup(luck) {
      const { vehicles, people, obstacles, ...rest } = setup(luck)
      return {
        ...rest,
        ...(obstacles && { obstacles: obstacles.map(marked(luck)) }),
        vehicles: vehicles.map(marked(luck)).map((vehicle) => ({ ...vehicle, notes: 'PRIVATE' })),
        people: people.map((person) => ({ ...person, name: `<${person.id}>`, notes: 'PRIVATE' })),
      }
    },
    command(luck, chase) {
      const target = luck.pick(chase.people).id
      const calls = [
        { do: 'note', text: 'PRIVATE' },
        { do: 'damage', target, amount: luck.between(1, 30), cause: 'PRIVATE' },
        { do: 'set', subject: luck.pick(chase.vehicles).id, values: { secret: luck.percent(50) } },
      ]
      return luck.percent(15) ? luck.pick(calls) : command(luck, chase)
    },
  }
}

test.each([
  ['old-school', randomOldSchool],
  ['cyber-pulp', randomCyberPulp],
] as const)('%s: no secret, note or correction reaches the recap of a random chase', async (rules, random) => {
  const seen = { secrets: 0, moments: 0 }
  for (let seed = 1; seed <= 50; seed++) {
    const game = playRandomChase(systemOf(rules), secretive(withScenes(random)), seed, 40)
    const { vehicles } = castOf(game.chase)
    const present = [...game.chase.vehicles, ...(game.chase.obstacles ?? [])].filter(({ secret }) => secret)
    const secrets = [
      ...[...vehicles, ...present].filter(({ secret }) => secret).map(({ id }) => id),
      ...present.flatMap(({ driver, passengers = [] }) => [...passengers, driver ?? []].flat()),
    ]
    const recap = await recapFor(playing(game, true, 'PRIVATE'))
    const told = JSON.stringify(recap)
    for (const id of secrets) expect(told, `seed ${seed}`).not.toContain(`<${id}>`)
    expect(told, `seed ${seed}`).not.toMatch(/PRIVATE|game master|Someone|undefined|NaN|Infinity/)
    seen.secrets += secrets.length
    seen.moments += recap.moments.length
  }
  expect(seen.secrets).toBeGreaterThan(50)
  expect(seen.moments).toBeGreaterThan(10)
})

/** Every die that is rolled comes from the list, in order. */
function played(opening, steps: [command: object, dice?: number[]][]) {
  const system = systemOf(opening.rules)
  return steps.reduce(
    (game, [command, dice = []]) =>
      act(system, game, { type: 'attempt', command: parseCommand(system, command) }, () => dice.shift()),
    newGame(opening),
  )
}

describe('a convoy', () => {
  const alone = () => {
    const opening = convoy()
    const [mercy, wasp] = opening.vehicles
    const people = opening.people.slice(0, 5)
    const obstacles = opening.obstacles.filter(({ id }) => ['bend', 'spikes'].includes(id))
    const vehicles = [{ ...mercy, position: 1_400, start: 1_400, origin: 1_400 }, wasp]
    return {
      ...opening,
      vehicles,
      people,
      obstacles,
      forks: [],
      cues: [],
      ending: { ...opening.ending, finish: 1_900 },
    }
  }
  const rifle = { name: 'Rifle', damage: '2d6' }
  const game = played(alone(), [
    [{ do: 'attack', attacker: 'crew2', weapon: rifle, target: 'Wasp1' }, [2]],
    [{ do: 'attack', attacker: 'crew1', weapon: rifle, target: 'Wasp1' }, [17, 11]],
    [{ do: 'drive', vehicle: 'mercy', speed: 60 }, [14]],
    [{ do: 'damage', target: 'mercy', amount: 47, cause: 'A slip of mine' }],
    [{ do: 'endRound' }],
  ])

  test('is told by who won, and by what changed or was unlikely', async () => {
    const { headline, standfirst, moments, putOut, bill } = await recapFor(playing(game, true))
    expect([headline, standfirst]).toEqual(['Long Mercy reaches the ferry', 'It ends with 58 of 105 hit points.'])
    expect(moments.map(({ title, text }) => `${title}: ${plainText(text).trim()}`)).toEqual([
      'Teo Okafor puts Wasp 1 out: Teo Okafor needs 13+ to hit with the Rifle, a 40% chance, and rolls [17]. Wasp 1 takes 10 damage and is out of the chase.',
      'Mara Voss holds Chapel bend at 60 mph: Mara Voss needs 12+ to take Chapel bend, a 45% chance, and rolls [14].',
    ])
    expect([putOut, bill]).toEqual(['Wasp 1', null])
    expect((await printed(playing(game, true), { layout: 'report' })).text).toContain('Long Mercy reaches the ferry.')
  })

  test('has a bill once there are prices, and copies as Markdown in which names stay text', async () => {
    const contents = playing(game, true)
    contents.campaign.money = { currency: '$', prices: { 'vehicle.hp': 10 } }
    const recap = await recapFor(contents)
    expect(recap.bill).toMatchObject({ lines: [{ quantity: '47 × 10', cost: '$470' }], total: '$470' })
    const markdown = recapAsMarkdown({ ...recap, damage: [{ ...recap.damage[0], name: '1. *one*' }] })
    expect(markdown).toContain('2. **Mara Voss holds Chapel bend at 60 mph** (round 1).')
    expect(markdown).toContain('\n- 1\\. \\*one\\*: 58 of 105 hp.')
    expect(markdown).toContain('- **Total: $470**')
  })

  test.each(PAPERS)('fits one page of %s, with the longest names and every price', async (paper) => {
    const opening = convoy()
    for (const one of [...opening.vehicles, ...opening.people]) one.name += ' of the long and winding road'.repeat(5)
    const contents = playing(playedOut(opening, 1), true)
    contents.campaign.money = { currency: 'gp', prices: { 'vehicle.hp': 10, 'person.hp': 5, reload: 2 } }
    const { pages } = await printed(contents, { layout: 'recap', paper })
    expect([pages.length, ...flawsOf(pages)]).toEqual([1])
  })
})

test('an encounter that is still open has no recap', async () => {
  await expect(recapFor(garage('old-school'))).rejects.toThrow('has been closed')
})

test('a stunt’s chance is read from what it needs, even when no die can roll that low', () => {
  const stunts = ['13+', '≤\u00a011', '≤\u00a0−2'].map((needs) => ({ type: 'stunt', needs }))
  expect(stuntsIn(stunts).map(({ faces }) => faces)).toEqual([8, 11, -2])
})
