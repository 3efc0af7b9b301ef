import { expect, test } from 'vitest'
import { seededThrower } from '../../../app/dice/seeded'
import { occupantsOf } from '../../../app/encounter/chase'
import { parseScript, playScript, readScript, resultsOf, runScript } from '../../../app/scripts/script'
import { check, drive, play, scriptWith, shoot } from '../old-school/chase'

test.each([
  [{ weather: 'rain' }, [], '“weather” is not a known key.'],
  [{ coupe: { topSpeed: 9 } }, [], 'Vehicle “coupe”: “topSpeed” is not a known key.'],
  [{ coupe: { maxSpeed: 5001 } }, [], 'Vehicle “coupe”: maxSpeed must be a whole number from 1 to 5,000, not 5001.'],
  [{ coupe: { maxHp: undefined } }, [], 'Vehicle “coupe”: maxHp is missing.'],
  [{ rulings: { wreck: 'boom' } }, [], 'Rulings: wreck must be crash or lose-control, not “boom”.'],
  [{ coupe: { driver: 'nobody' } }, [], 'coupe seats “nobody”, who is not among the people.'],
  [{ coupe: { passengers: ['otto'] } }, [], 'otto is in two seats at once.'],
  [{ people: [{ id: 'van' }] }, [], 'The id “van” is used twice.'],
  [{}, [drive(40), { do: 'drive', vehicle: 'bus' }], 'Step 2: There is no vehicle “bus” in this encounter.'],
  [{}, [{ ...drive(40), note: 'x' }], 'Step 1: “note” is not a known key.'],
  [{}, [{ do: 'constructor' }], /^Step 1: “constructor” is not a step of the Old School rules/],
  [{}, [check(0)], 'Step 1: The drive roll by “mara” (1d20) is not listed, and there is no seed.'],
  [{}, [check(0, 'drive mara 2d10 9')], 'Step 1: The drive roll by “mara” is 1d20, not 2d10.'],
  [
    {},
    [check(0, 'drive mara 1d20 9', 'save mara 1d20 9')],
    'Step 1: The save roll by “mara” is left over: no rule asked for it.',
  ],
  [{}, [check(0, 'drive mara twenty 9')], 'Step 1: The drive roll by “mara” is 1d20, not twenty.'],
  [
    {},
    [shoot({ weapon: { damage: '1001d6' } })],
    'Step 1: Weapon: damage cannot be read: a roll is limited to 1,000 dice.',
  ],
  [{}, [null], 'Step 1: A step must name what is done'],
  [{}, [drive(121), { do: 'nonsense' }], /^Step 1: /],
])('a refusal names its cause: %j %j', (setup, steps, sentence) => {
  expect(() => play(setup, ...steps)).toThrow(sentence)
})

test('text that is not a script is refused in one line', () => {
  expect(() => readScript('{"rules":\n')).toThrow(/^The script is not JSON: [^\n]+\.$/)
  expect(() => readScript('{\n// the rules\n"rules" 1}')).toThrow(/ in line 3\.$/)
  expect(() => readScript('[]')).toThrow('The content has the wrong form.')
  expect(() => readScript('{}')).toThrow('Rules is missing.')
})

test('a script as people type it plays the same', () => {
  const clean = `{"rules": "old-school", "people": [{"id": "mara", "notes": "//kept, ]"}],
    "vehicles": [{"id": "van", "maxSpeed": 90, "maxHp": 44, "armor": "light", "driver": "mara"}],
    "steps": [{"do": "endRound"}]}`
  const typed = clean
    .replace('"light"', '" Light"')
    .replace('90', '"90"')
    .replace('"endRound"}', '"ENDROUND"}, // enough\n')
  const played = (text: string) => runScript(readScript(text), null).chase
  expect(played(`\`\`\`json\n${typed}\n\`\`\``)).toEqual(played(clean))
  expect(played(typed)).toMatchObject({ round: 2, people: [{ notes: '//kept, ]' }] })
})

test('a seed rolls what is not listed, the same each time', () => {
  const steps = [check(-9, 'drive mara 1d20 1')]
  const results = [1, 1, 2].map(
    (seed) => playScript(parseScript(scriptWith({}, steps)), seededThrower(seed)).play.steps[0].answers,
  )
  expect(results[0][0].total).toBe(1)
  expect(results[1]).toEqual(results[0])
  expect(results[2]).not.toEqual(results[0])
})

test('any text can be an id', () => {
  const script = readScript('{"rules":"old-school","vehicles":[{"id":"__proto__","maxSpeed":9,"maxHp":9}]}')
  expect(JSON.stringify(resultsOf(script.system, script.opening))).toContain('"__proto__":{"hp":9')
})

test('everyone on a full bus is found, among others who are not', () => {
  const people = Array.from({ length: 60 }, (_, seat) => ({ id: `fare${seat}` }))
  const passengers = people
    .slice(20)
    .map(({ id }) => id)
    .reverse()
  const { chase, coupe } = play({ people, coupe: { passengers } })
  expect(occupantsOf(chase, coupe).map(({ id }) => id)).toEqual(['mara', ...passengers])
})
