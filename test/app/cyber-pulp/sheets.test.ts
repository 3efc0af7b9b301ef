import { describe, expect, test } from 'vitest'
import { sampleOf } from '../../samples'
import { garage, printed, withRulings } from '../sheets/printing'

const professional = { driverSkill: 5, training: 'professional' }

describe('the record sheet', () => {
  test('works out each check for its driver, and gives the vehicle no hit points', async () => {
    const { text } = await printed(garage('cyber-pulp', { maxSpeed: 120 }, 1, professional))
    expect(text).toContain('10 standing + 5 skill = 15 moving')
    expect(text).toContain('Keep control when hit 12 7+')
    expect(text).toContain('Evade pursuers of up to 149 mph 12 7+')
    expect(text).toContain('Evade if any can do 150 or more 18 13+')
    expect(text).toContain('Block a quarry of up to 96 mph 12 7+')
    expect(text).toContain('Block a quarry of 97–149 mph 18 13+')
    expect(text).not.toContain('HIT POINTS')
  })

  test('an untrained driver can neither soften a crash nor block', async () => {
    const { text } = await printed(garage('cyber-pulp'))
    expect(text).toContain('Soften a crash 18 cannot')
    expect(text).toContain('Block a quarry of up to 80 mph 12 cannot')
  })

  test('a horse goes by horsemanship, and a helmet eases the save', async () => {
    const rider = { horsemanship: true, dexBonus: 2, wisBonus: 1, helmet: true, fort: 2 }
    const { text } = await printed(garage('cyber-pulp', { kind: 'horse' }, 1, rider))
    expect(text).toContain('5 skill = 15 moving')
    expect(text).toContain('+2 10+')
    expect(text).not.toContain('Soften a crash')
  })

  test('a tank shrugs off small arms, and its cannon is slow without a crew', async () => {
    const tank = { kind: 'tank', weapons: [{ name: 'Main gun', class: 'cannon', gunner: 'p1' }] }
    const { text } = await printed(garage('cyber-pulp', tank, 2, { cannonTraining: true, dexBonus: 1, intBonus: 1 }))
    expect(text).toContain('Small arms Nothing.')
    expect(text).toContain('d20 + 4 1d6x10 cannon')
    expect(text).toContain('every other round')
  })
})

describe('a house rule changes its card', async () => {
  const sample = sampleOf('cyber-pulp')
  const ruleCards = { layout: 'cards' as const, vehicles: [], people: [] }
  const usual = (await printed(sample, ruleCards)).text

  test.each([
    [{ calledShot: 'total' }, 'the total must reach 18'],
    [{ explosivesHurtArmor: true }, 'Explosives: crash'],
    [{ xpToSurvive: 3 }, 'Spend 3 XP'],
    [{ significantGap: 10 }, 'at least 10% above'],
    [{ detection: 'each' }, 'each pursuer gets a DC 12'],
  ])('%j', async (rulings, words) => {
    expect(usual).not.toContain(words)
    expect((await printed(withRulings(sample, rulings), ruleCards)).text).toContain(words)
  })
})
