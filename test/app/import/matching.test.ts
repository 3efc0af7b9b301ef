import { describe, expect, test } from 'vitest'
import { withSubjects, withValues } from '../../../app/campaign/records'
import { bringIn, lines } from './bring-in'

const HEADER = 'Name,Speed,Hit points'
const FLEET = lines(HEADER, 'Cruiser,120,40', 'Cruiser,120,40', 'Cruiser,100,60', 'Van,90,44')
const { campaign: into } = bringIn(FLEET)

function edited(values: object) {
  return withSubjects(
    into,
    into.vehicles.slice(3).map((van) => withValues(into, van, values)),
  )
}

test('namesakes and twins all come in', () => {
  expect(into.vehicles.map(({ name }) => name)).toEqual(['Cruiser', 'Cruiser', 'Cruiser', 'Van'])
})

test('the same file twice adds nothing, in whatever order its rows are', () => {
  expect(bringIn(FLEET, { into })).toMatchObject({
    campaign: into,
    outcome: 'Added 0 vehicles; 4 already in the campaign.',
  })
  const reordered = lines('Hit points,Name,Speed', '44,Van,90', '60,Cruiser,100', '40,Cruiser,120')
  expect(bringIn(reordered, { into }).campaign).toBe(into)
})

test('nor does it after a vehicle was damaged, changed or renamed', () => {
  for (const values of [{ hp: 3 }, { maxSpeed: 95 }, { name: 'Old Patience' }]) {
    const campaign = edited(values)
    expect(bringIn(FLEET, { into: campaign }).campaign).toBe(campaign)
  }
})

test('a deleted vehicle comes in afresh', () => {
  const { vehicles } = bringIn(FLEET, { into: edited({ deletedAt: '2027-01-01' }) })
  expect(vehicles.slice(3)).toMatchObject([{ deletedAt: '2027-01-01' }, { name: 'Van', deletedAt: null }])
})

const FASTER = lines(HEADER, 'Van,99,50')

test('a changed row is copied unless the user says otherwise, and only once', () => {
  const { campaign, vehicles, report } = bringIn(FASTER, { into })
  expect(vehicles.slice(3)).toMatchObject([{ maxSpeed: 90 }, { maxSpeed: 99 }])
  expect(report).toContain(
    'Row 2 differs from “Van” in Top speed (90 → 99), Max hp (44 → 50) and Current hp (44 → 50): added as a copy',
  )
  expect(bringIn(FASTER, { into: campaign }).campaign).toBe(campaign)
  expect(bringIn(FASTER, { into, changed: 'skip' }).campaign).toBe(into)
})

test('an update changes what the file gives, and keeps the damage and all else', () => {
  const { vehicles } = bringIn(FASTER, { into: edited({ hp: 34, notes: 'Ours', ac: 15 }), changed: 'update' })
  expect(vehicles.slice(3)).toMatchObject([
    { id: into.vehicles[3]?.id, maxSpeed: 99, maxHp: 50, hp: 40, notes: 'Ours', ac: 15 },
  ])
})

test('each row can be corrected or left out', () => {
  const rows = { 0: { action: 'skip' as const }, 1: { cells: { name: 'Bus', maxSpeed: '100 km/h' } } }
  expect(bringIn(lines(HEADER, 'Van,90,44', ',60,70'), { rows }).vehicles).toMatchObject([
    { name: 'Bus', maxSpeed: 62 },
  ])
})

test('a driver is found by name, and is never taken out of another vehicle', () => {
  const { campaign, people } = bringIn(lines('Name,Dex', 'Mara,14'))
  const table = lines('Name,Speed,Driver', 'Magpie,105,mara', 'Jackal,95,Mara', 'Hornet,120,Osk')
  const { vehicles, report } = bringIn(table, { into: campaign })
  expect(vehicles.map(({ driver }) => driver)).toEqual([people[0]?.id, null, null])
  expect(report).toContain('“Mara” already sits in another vehicle')
  expect(report).toContain('“Osk” is nobody in the campaign')
})

describe('importing a list again', () => {
  const sheet = (speed: number, gun = 'Gun 2d6') =>
    lines('Name,Speed,Hit points,Weapons', `Van,${speed},30/44,${gun}`, ',100,4o,', 'Junk,100,10,')
  const rows = { 1: { cells: { name: 'Bus', maxHp: '40' } }, 2: { action: 'skip' as const } }
  const { campaign: first } = bringIn(sheet(100), { speedUnit: 'kph', rows })
  const [van] = first.vehicles
  const weapons = [
    { ...van.weapons[0], id: 'mine', shots: 50, fired: 7, rating: 'light' },
    { name: 'Ram', damage: '1d6' },
  ]
  const played = withSubjects(first, [withValues(first, van, { name: 'Old Patience', hp: 44, weapons })])

  test('remembers the unit, the corrections and the rows left out', () => {
    expect(first.vehicles).toMatchObject([{ maxSpeed: 62 }, { name: 'Bus', maxHp: 40 }])
    expect(bringIn(sheet(100), { into: first }).campaign).toBe(first)
    expect(bringIn(sheet(100), { into: played, changed: 'update' }).campaign).toBe(played)
  })

  test('changes only what changed in the file, and adds nothing after a later edit', () => {
    const { campaign, vehicles } = bringIn(sheet(161), { into: played, changed: 'update' })
    expect(vehicles).toEqual([{ ...played.vehicles[0], maxSpeed: 100 }, played.vehicles[1]])
    const later = withSubjects(campaign, [withValues(campaign, vehicles[0], { maxSpeed: 70 })])
    expect(bringIn(sheet(161), { into: later }).campaign).toBe(later)
  })

  test('changes one detail of a weapon', () => {
    const { vehicles, report } = bringIn(sheet(100, 'Gun 3d6'), { into: played, changed: 'update' })
    expect(vehicles[0].weapons).toMatchObject([{ ...weapons[0], damage: '3d6' }, weapons[1]])
    expect(report).toContain('differs from “Old Patience” in Weapons: updated')
  })

  test('does not take another list with the same headers for it', () => {
    const other = lines('Name,Speed,Hit points,Weapons', 'Cab,100,20,')
    expect(bringIn(other, { into: first }).vehicles[2]).toMatchObject({ maxSpeed: 100 })
  })
})
