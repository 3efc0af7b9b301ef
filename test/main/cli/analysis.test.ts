import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { ROOT } from '../../../main/files'
import { disagreements } from '../../app/analysis/brute-force'
import { fourCars } from '../../app/analysis/scenes'
import { motorpool } from '../../cli'
import { makeTempFolder, removeFolder } from '../../folders'

const T_BONE_FILE = join(ROOT, 'test', 'fixtures', 'odds-t-bone.json')
const T_BONE = JSON.parse(readFileSync(T_BONE_FILE, 'utf8'))

const folder = makeTempFolder()
afterAll(() => removeFolder(folder))

function saved(script) {
  const file = join(folder, 'script.json')
  writeFileSync(file, JSON.stringify(script))
  return file
}

test('odds --json gives each field but the position as a map from value to probability', () => {
  const odds = JSON.parse(motorpool('odds', T_BONE_FILE, '--json').stdout)
  expect(odds).toMatchObject({ exact: true, seconds: expect.any(Number) })
  expect(Object.keys(odds.vehicles.van)).toEqual([
    'hp',
    'speed',
    'blownTires',
    'motorDamaged',
    'overturned',
    'fork',
    'heading',
    'place',
  ])
  expect(disagreements(odds, T_BONE.expect, 1e-9)).toEqual([])
})

test('odds are readable by default', () => {
  const { stdout } = motorpool('odds', T_BONE_FILE)
  expect(stdout).toContain('miss 35.0%, hit 65.0%')
  expect(stdout).toMatch(/kit +30\.3% +17\.6% +18\.3%/)
})

test('odds play the earlier steps, and ignore the dice of the last', () => {
  const dice = [{ for: 'drive', by: 'mara', dice: '1d20', total: 3 }]
  const steps = [
    { do: 'drive', vehicle: 'coupe', speed: 40 },
    { ...T_BONE.steps[0], dice },
  ]
  const { vehicles } = JSON.parse(motorpool('odds', saved({ ...T_BONE, steps }), '--json').stdout)
  // At 40 mph the ram needs 4, and does 4d6.
  expect(vehicles.van.hp[60]).toBeCloseTo(0.15, 12)
  expect(vehicles.van.blownTires).toEqual({ 0: 1 })
  expect(vehicles.van.hp[36]).toBeCloseTo(0.85 / 6 ** 4, 12)
})

test.each([
  [[], /^The script has no steps/],
  [[{ do: 'drive', vehicle: 'a\nb' }], /^Step 1: There is no vehicle “a b” in this encounter\.\n$/],
  [[{ do: 'endRound' }, { do: 'ram', vehicle: 'van', target: 'coupe' }], /^Step 2: van must be moving/],
])('odds refuse the steps %j', (steps, sentence) => {
  expect(motorpool('odds', saved({ ...T_BONE, steps }))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(sentence),
  })
})

test('simulate --json gives shares that sum to 1, with the usual tactics and ending if none are named', () => {
  const file = saved({ ...fourCars(), tactics: undefined, ending: undefined })
  const run = (seed) => JSON.parse(motorpool('simulate', file, '--runs', '300', '--seed', seed, '--json').stdout)
  const result = run('7')
  expect(result).toMatchObject({ runs: 300, tactics: { pursuer: 'usual' }, ending: { gap: 1_100, rounds: 20 } })
  expect(Object.values(result.outcomes).reduce((sum, share) => sum + share)).toBeCloseTo(1, 12)
  expect(run('7')).toEqual({ ...result, seconds: expect.any(Number) })
  expect(run('8').outcomes).not.toEqual(result.outcomes)
})

test('simulate is readable by default, and names a run that --log then tells', () => {
  const file = saved({ ...fourCars(), tactics: undefined })
  const [, run] = motorpool('simulate', file, '--runs', '200').stdout.match(/The quarry is stopped .*± .* --log (\d+)/)
  expect(motorpool('simulate', file, '--log', run).stdout).toMatch(/^Round 1\n.*The quarry is stopped\.\n$/s)
})
