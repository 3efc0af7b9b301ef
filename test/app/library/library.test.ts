import { describe, expect, test } from 'vitest'
import { rollName } from '../../../app/campaign/planning/arrivals'
import { seededThrower } from '../../../app/dice/seeded'
import { SILHOUETTES } from '../../../app/encounter/cast'
import { parse } from '../../../app/input/parse'
import { GRADES, typicalVehicle } from '../../../app/library/library'
import { SYSTEM_IDS, systemOf } from '../../../app/systems'

describe.each(SYSTEM_IDS)('the %s library', async (id) => {
  const system = systemOf(id)
  const library = await system.library()

  test('is well stocked, with no id used twice', () => {
    expect(library.vehicles.length).toBeGreaterThanOrEqual(id === 'old-school' ? 40 : 20)
    expect(library.weapons.length).toBeGreaterThanOrEqual(20)
    expect(library.people.length).toBeGreaterThanOrEqual(10)
    const ids = [...library.vehicles, ...library.people].map((record) => record.id)
    expect(new Set(ids).size).toBe(ids.length)
  })

  test('has a typical vehicle from bicycle to tank', () => {
    const missing = SILHOUETTES.filter((silhouette) => !typicalVehicle(library, silhouette))
    expect(missing).toEqual(id === 'old-school' ? [] : ['wagon'])
    expect(typicalVehicle(library, 'tank')?.weapons.map(({ name }) => name)).toContain('Machine gun')
  })

  test('rolls valid drivers for every vehicle, and tougher ones at each grade', () => {
    const thrower = seededThrower(1)
    const [green, regular, ace] = GRADES.map((grade) =>
      library.vehicles
        .map((vehicle) =>
          parse(system.schemas.person, { id: 'driver', ...library.rollDriver(grade, vehicle, thrower) }),
        )
        .reduce((sum, driver) => sum + driver.maxHp, 0),
    )
    expect(green).toBeLessThan(regular)
    expect(regular).toBeLessThan(ace)
  })
})

test('generated people do not share a first name until the names run out', () => {
  const thrower = seededThrower(2)
  const names = []
  while (names.length < 100) names.push(rollName(names, thrower))
  expect(new Set(names.slice(0, 40).map((name) => name.split(' ')[0])).size).toBe(40)
  expect(names.at(-1)).toMatch(/^\w+ \w+$/)
})
