import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { newCampaign } from '../../../../app/campaign/campaign'
import { firstGame, takenBy } from '../../../../app/campaign/encounter'
import { withStart } from '../../../../app/campaign/planning/casting'
import { resolvePlan } from '../../../../app/campaign/planning/plan'
import { encounterFrom, scriptFrom } from '../../../../app/campaign/planning/scripts'
import { seededThrower } from '../../../../app/dice/seeded'
import { resumeGame } from '../../../../app/encounter/play'
import { playScript, readScript } from '../../../../app/scripts/script'
import { SYSTEM_IDS } from '../../../../app/systems'
import { ROOT } from '../../../../main/files'
import { sampleOf } from '../../../samples'

const opened = (campaign, script) =>
  encounterFrom(campaign, readScript(JSON.stringify(script)), 'file', { now: '', thrower: seededThrower(1) })
const stateOf = (campaign, encounter) =>
  (encounter.play ? resumeGame(encounter.play) : firstGame(campaign, encounter)).chase

describe.each(SYSTEM_IDS)('under the %s rules', (rules) => {
  const { campaign, encounters } = sampleOf(rules)

  test.each([...encounters])(
    '%s comes back from a script as it was, and takes nothing from the garage',
    (_, encounter) => {
      const copy = opened(campaign, scriptFrom(campaign, encounter))
      expect(stateOf(campaign, copy)).toEqual(stateOf(campaign, encounter))
      expect([copy.name, copy.notes, copy.plan.rulings]).toEqual([encounter.name, encounter.notes, null])
      const { opening, guests } = resolvePlan(campaign, copy.plan)
      expect(takenBy({ guests }, opening)).toEqual([])
    },
  )

  test('every worked case opens as it plays, under its own rulings', () => {
    const folder = join(ROOT, 'test', 'cases')
    const texts = readdirSync(folder)
      .filter((file) => file.startsWith(rules))
      .map((file) => readFileSync(join(folder, file), 'utf8'))
      .filter((text) => !text.includes('refusedAt'))
    expect(texts.length).toBeGreaterThan(10)
    for (const text of texts) {
      const encounter = opened(newCampaign('Empty', rules), JSON.parse(text))
      const game = playScript(readScript(text), null)
      expect(stateOf(campaign, encounter)).toEqual(game.chase)
      expect(resolvePlan(campaign, encounter.plan).opening).toEqual(game.play.opening)
    }
  })
})

test('a vehicle from a script can be moved, and keeps what only the script could say of it', () => {
  const campaign = newCampaign('Empty', 'old-school')
  const car = { id: 'car', maxSpeed: 50, maxHp: 10, position: 100, pushedMoves: 3 }
  const { name, plan } = opened(campaign, { rules: 'old-school', vehicles: [car] })
  const moved = withStart(plan, resolvePlan(campaign, plan).opening, 'car', { position: 700 })
  expect(resolvePlan(campaign, moved).opening.vehicles).toMatchObject([{ position: 700, start: 700, pushedMoves: 3 }])
  expect(name).toBe('file')
})

test('a script for the other rules is refused', () => {
  expect(() => opened(newCampaign('Empty', 'old-school'), { rules: 'cyber-pulp', vehicles: [] })).toThrow(
    'That encounter is for the Cyber-Pulp rules, and this campaign plays Old School.',
  )
})
