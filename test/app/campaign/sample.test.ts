import { describe, expect, test } from 'vitest'
import { parseCampaign } from '../../../app/campaign/campaign'
import { firstGame, parseEncounter } from '../../../app/campaign/encounter'
import { findSubject } from '../../../app/campaign/records'
import { SYSTEM_IDS, systemOf } from '../../../app/systems'
import { sampleOf } from '../../samples'

describe.each(SYSTEM_IDS)('the %s sample', (rules) => {
  const { campaign, encounters } = sampleOf(rules)

  test('is read back as it was written', () => {
    expect(parseCampaign(JSON.parse(JSON.stringify(campaign)))).toEqual(campaign)
    for (const encounter of encounters.values()) {
      expect(parseEncounter(rules, JSON.parse(JSON.stringify(encounter)))).toEqual(encounter)
    }
  })

  test('has two chases behind it that left marks, and one that everyone is fit to start', () => {
    expect(campaign.closed.map(({ outcomes }) => outcomes.some(({ marks }) => marks > 0))).toEqual([true, true])
    const ready = [...encounters.values()].filter(({ play }) => !play)
    expect(ready).toHaveLength(1)
    const { chase } = firstGame(campaign, ready[0])
    expect(chase.vehicles.map(({ side }) => side)).toEqual(['quarry', 'pursuer', 'pursuer', 'pursuer'])
    expect(
      systemOf(rules)
        .actors(chase)
        .filter(({ out }) => out),
    ).toEqual([])
  })
})

test('The Salt Road carries the damage of its past chases', () => {
  const { campaign } = sampleOf('old-school')
  const hp = Object.fromEntries([...campaign.vehicles, ...campaign.people].map(({ id, hp }) => [id, hp]))
  // Magpie: 48 − 9 × 2 from the barricade − 6 from the machine gun − 9 × ¼ from Jackal.
  expect(hp).toMatchObject({ magpie: 22, 'tin-bishop': 70, 'widows-mite': 0, 'old-patience': 41, jackal: 44 })
  expect(hp).toMatchObject({ mara: 11, teo: 6, ilse: 6, dutch: 11, wren: 7 })
})

test('Neon Parish has lost a motorcycle, and spent XP on its rider', () => {
  const { campaign } = sampleOf('cyber-pulp')
  expect(findSubject(campaign, 'vesper')).toMatchObject({ status: 'crashed' })
  expect(findSubject(campaign, 'noor')).toMatchObject({ xp: 2, condition: 'ok' })
  expect(findSubject(campaign, 'yun')).toMatchObject({ hp: 7 })
})
