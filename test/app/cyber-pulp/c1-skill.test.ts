import { describe, expect, test } from 'vitest'
import { cannonSkillOf, horsemanshipOf, skillOf, vehicleAc } from '../../../app/cyber-pulp/rules/skill'
import { personSchema, vehicleSchema, weaponSchema } from '../../../app/cyber-pulp/schema'
import { parse } from '../../../app/input/parse'
import { play } from './chase'

const person = (fields) => personSchema.parse({ id: 'juno', ...fields })
const acOf = (cab) => {
  const { chase } = play({ cab })
  return vehicleAc(chase, chase.vehicles[0])
}

describe('C1 Skill and AC', () => {
  test.each(['car', 'aircraft', 'motorcycle', 'armored-car', 'tank'])('a moving %s has AC 10 + skill', (kind) => {
    expect(acOf({ kind })).toBe(15)
  })

  test('a standing, crashed or driverless vehicle has AC 10', () => {
    expect([{ status: 'stopped' }, { status: 'crashed' }, { driver: null }].map(acOf)).toEqual([10, 10, 10])
  })

  test.each([
    [2, 1, 5],
    [2, 2, 5],
    [-1, 0, 3],
    [-2, -1, 2],
  ])('Dex %i and a second bonus of %i give %i, halves rounding up', (dexBonus, other, skill) => {
    expect(horsemanshipOf(person({ horsemanship: true, dexBonus, wisBonus: other, intBonus: 9 }))).toBe(skill)
    expect(cannonSkillOf(person({ cannonTraining: true, dexBonus, intBonus: other, wisBonus: 9 }))).toBe(skill)
  })

  test('Driver skill is no use on a horse, nor horsemanship on a motorcycle', () => {
    expect(skillOf(person({ driverSkill: 7, dexBonus: 3 }), 'horse')).toBe(0)
    expect(skillOf(person({ driverSkill: 1, horsemanship: true }), 'motorcycle')).toBe(1)
  })
})

describe('records', () => {
  test('a vehicle has no hit points, and is drawn as its kind', () => {
    expect(() => parse(vehicleSchema, { id: 'a', maxSpeed: 40, maxHp: 30 })).toThrow('“maxHp” is not a known key')
    expect(parse(vehicleSchema, { id: 'a', maxSpeed: 40, kind: 'horse' }).silhouette).toBe('horse')
  })

  test('hit points make a stated condition worse, never better', () => {
    const cases = [{ hp: 1 }, { hp: 0 }, { hp: -9, condition: 'stunned' }, { hp: -10 }, { condition: 'dead' }]
    expect(cases.map((fields) => person(fields).condition)).toEqual([
      'ok',
      'unconscious',
      'unconscious',
      'dead',
      'dead',
    ])
  })

  test('only a cannon can do without damage', () => {
    expect(parse(weaponSchema, { class: 'cannon' }).damage).toBe('1d6x10')
    expect(() => parse(weaponSchema, {})).toThrow('Damage is missing.')
  })
})
