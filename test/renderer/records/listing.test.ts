import { expect, test } from 'vitest'
import { parse } from '../../../app/input/parse'
import { systemOf } from '../../../app/systems'
import { type ListView, listing, tagsIn, WHOLE_LIST } from '../../../renderer/records/listing'

const system = systemOf('old-school')
const zoe = parse(system.schemas.person, { id: 'Zoë' })
const garage = [
  { id: 'Stray' },
  { id: 'Van 10', tags: ['Party'], hp: 19 },
  { id: 'Cruiser', tags: ['Law', 'Party'], hp: 20, overturned: true },
  { id: 'Van 2', tags: ['Party'], hp: 5, driver: zoe.id },
  { id: 'Relic', tags: ['Museum'], hp: 0, archived: true },
  { id: 'Scrap', tags: ['Gone'], archived: true, deletedAt: '2027-01-01' },
].map((vehicle) => parse(system.schemas.vehicle, { maxSpeed: 90, maxHp: 20, ...vehicle }))

function names(view: Partial<ListView>) {
  return listing(garage, { ...WHOLE_LIST, ...view }, system, ({ driver }) => (driver ? [zoe] : [])).map(({ id }) => id)
}

test('groups come in the order they were begun, with the untagged last', () => {
  expect(names({})).toEqual(['Van 10', 'Van 2', 'Cruiser', 'Stray'])
})

test('names sort with their numbers read as numbers', () => {
  expect(names({ sort: 'name' })).toEqual(['Cruiser', 'Stray', 'Van 2', 'Van 10'])
})

test('being out of action is worse than any loss of hit points', () => {
  expect(names({ sort: 'condition' })).toEqual(['Cruiser', 'Van 2', 'Van 10', 'Stray'])
})

test('a dent is enough to need repair, unless the vehicle is archived', () => {
  expect(names({ show: 'ailing' })).toEqual(['Van 10', 'Van 2', 'Cruiser'])
})

test('a deleted record is only among the deleted, and its tags are not offered', () => {
  expect(names({ show: 'archived' })).toEqual(['Relic'])
  expect(names({ show: 'deleted' })).toEqual(['Scrap'])
  expect(tagsIn(garage)).toEqual(['Law', 'Museum', 'Party'])
})

test('the tag filter takes any tag, and a search reaches the crew without accents', () => {
  expect(names({ tag: 'Party' })).toEqual(['Van 10', 'Van 2', 'Cruiser'])
  expect(names({ query: 'ZOE van' })).toEqual(['Van 2'])
})

test('a search puts names first, then the starts of words, then the rest', () => {
  const cars = [
    { id: 'Mule', description: 'Never quitting' },
    { id: 'Crate', description: 'All tin' },
    { id: 'Rin-Tin' },
    { id: 'Tin Can' },
  ].map((vehicle) => parse(system.schemas.vehicle, { maxSpeed: 90, maxHp: 20, ...vehicle }))
  const found = listing(cars, { ...WHOLE_LIST, query: 'tin' }, system, () => [])
  expect(found.map(({ id }) => id)).toEqual(['Tin Can', 'Rin-Tin', 'Crate', 'Mule'])
})
