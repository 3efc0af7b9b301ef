import { describe, expect, test } from 'vitest'
import { parseSetup } from '../../../app/analysis/setup'
import { medianLength, Simulation } from '../../../app/analysis/simulation'
import { parseCampaign } from '../../../app/campaign/campaign'
import { firstGame, parseEncounter } from '../../../app/campaign/encounter'
import { findSubject } from '../../../app/campaign/records'
import { SYSTEM_IDS, systemOf } from '../../../app/systems'
import { sampleOf } from '../../samples'

describe.each(SYSTEM_IDS)('the %s sample', (rules) => {
  const { campaign, encounters } = sampleOf(rules)
  const ready = [...encounters.values()].filter(({ play }) => !play)

  test('is read back as it was written', () => {
    expect(parseCampaign(JSON.parse(JSON.stringify(campaign)))).toEqual(campaign)
    for (const encounter of encounters.values()) {
      expect(parseEncounter(rules, JSON.parse(JSON.stringify(encounter)))).toEqual(encounter)
    }
  })

  test('has two chases behind it that left marks, and everyone is fit to start the next', () => {
    expect(campaign.closed.map(({ outcomes }) => outcomes.some(({ marks }) => marks > 0))).toEqual([true, true])
    for (const encounter of ready) {
      const actors = systemOf(rules).actors(firstGame(campaign, encounter).chase)
      expect(actors.filter(({ out }) => out)).toEqual([])
    }
  })

  test.each(ready)('by the usual tactic, $name is a close chase that seldom kills a player', (encounter) => {
    const [system, { chase }] = [systemOf(rules), firstGame(campaign, encounter)]
    const report = new Simulation(system, chase, parseSetup(system, chase, encounter.plan), 1).run(600)
    expect(chase.people.some(({ player }) => player)).toBe(true)
    expect(report.won / report.runs).toBeGreaterThanOrEqual(0.5)
    expect(report.won / report.runs).toBeLessThanOrEqual(0.7)
    expect(report.fatal / report.runs).toBeLessThan(0.15)
    expect(medianLength(report)).toBeGreaterThanOrEqual(rules === 'old-school' ? 5 : 3)
    expect(medianLength(report)).toBeLessThanOrEqual(8)
  })
})

test('The Salt Road carries the damage of its past chases', () => {
  const { campaign } = sampleOf('old-school')
  const hp = Object.fromEntries([...campaign.vehicles, ...campaign.people].map(({ id, hp }) => [id, hp]))
  // Magpie: 48 − 9 × 2 from the barricade − 6 from the machine gun − 9 × ¼ from Jackal.
  expect(hp).toMatchObject({ magpie: 22, 'tin-bishop': 70, 'widows-mite': 0, 'old-patience': 41, jackal: 44 })
  expect(hp).toMatchObject({ mara: 17, teo: 16, ilse: 15, dutch: 11, wren: 7 })
})

test('Neon Parish has lost a motorcycle, and spent XP on its rider', () => {
  const { campaign } = sampleOf('cyber-pulp')
  expect(findSubject(campaign, 'vesper')).toMatchObject({ status: 'crashed' })
  expect(findSubject(campaign, 'noor')).toMatchObject({ xp: 2, condition: 'ok' })
  expect(findSubject(campaign, 'yun')).toMatchObject({ hp: 7 })
})
