import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { type Campaign, newCampaign, parseCampaign } from '../../../app/campaign/campaign'
import { byId } from '../../../app/campaign/records'
import { occupantIds, SILHOUETTES } from '../../../app/encounter/cast'
import { exportRecords } from '../../../app/export'
import { exportVehicle } from '../../../app/export/json'
import type { ExportFormat } from '../../../app/export/subjects'
import type { Kind } from '../../../app/import/grid'
import { parseScript } from '../../../app/scripts/script'
import { SYSTEM_IDS, type SystemId } from '../../../app/systems'
import { sampleOf } from '../../samples'
import { bringIn } from '../import/bring-in'

function carriedOver(
  campaign: Campaign,
  format: ExportFormat,
  order: Kind[],
  into = newCampaign('Copy', campaign.rules),
) {
  // Decoding a file drops its byte-order mark.
  const textOf = (kind: Kind) => exportRecords(campaign, kind, format, 'en-US').replace(/^\ufeff/, '')
  return order.reduce((copy, kind) => bringIn(textOf(kind), { into: copy }).campaign, into)
}

const castOf = ({ vehicles, people }: Campaign) => ({ vehicles, people: byId(people) })

const PIECES = [
  '=',
  '+',
  '-',
  '@',
  "'",
  '"',
  ',',
  ';',
  ':',
  '\t',
  '\n',
  '\r\n',
  ' ',
  '[',
  '|',
  'NA',
  'Total',
  '1d6',
  '007',
  'é',
  '車',
  '🚗',
  'Van',
  '="x"',
]
const anyText = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 5 })

function campaigns(rules: SystemId, text: fc.Arbitrary<string>) {
  const name = text.filter((one) => /\S/.test(one))
  const bonus = fc.integer({ min: -9, max: 9 })
  const optional = fc.option(fc.integer({ min: 1, max: 5_000 }))
  const isOldSchool = rules === 'old-school'
  const weapon = fc.record({
    name,
    damage: fc.constantFrom('1d6', '2D6+ 1', '(1d4+1)×5', '2d4 × 1,000', '3'),
    attackBonus: bonus,
    range: optional,
    shots: optional,
    ...(isOldSchool
      ? { rating: fc.constantFrom('none', 'heavy'), blunt: fc.boolean() }
      : { class: fc.constantFrom('melee', 'small-arms') }),
  })
  const shared = {
    name,
    description: text,
    notes: text,
    tags: fc.array(name, { maxLength: 2 }),
    archived: fc.boolean(),
    weapons: fc.array(weapon, { maxLength: 2 }),
  }
  const hitPoints = { maxHp: fc.integer({ min: 10, max: 100_000 }), hp: fc.integer({ min: 0, max: 10 }), ac: bonus }
  const person = fc.record({
    ...shared,
    ...hitPoints,
    hp: fc.integer({ min: -12, max: 10 }),
    ...(isOldSchool
      ? { dex: fc.nat(20), driveBonus: bonus }
      : { dexBonus: bonus, xp: fc.nat(999), helmet: fc.boolean() }),
  })
  const vehicle = fc.record({
    ...shared,
    silhouette: fc.constantFrom(...SILHOUETTES),
    maxSpeed: fc.integer({ min: 1, max: 5_000 }),
    ...(isOldSchool
      ? {
          ...hitPoints,
          tireCount: fc.nat(30),
          armor: fc.constantFrom('none', 'light'),
          position: bonus,
          airbags: fc.boolean(),
        }
      : { kind: fc.constantFrom('car', 'horse'), status: fc.constantFrom('moving', 'crashed') }),
  })
  const some = { minLength: 1, maxLength: 3 }
  return fc.tuple(fc.array(vehicle, some), fc.array(person, some)).map(([vehicles, people]) =>
    parseCampaign({
      ...newCampaign('Any', rules),
      people: people.map((one, index) => ({ ...one, id: `p${index}` })),
      vehicles: vehicles.map((one, index) => ({
        ...one,
        id: `v${index}`,
        driver: index < people.length ? `p${index}` : null,
      })),
    }),
  )
}

describe.each(SYSTEM_IDS)('%s', (rules) => {
  const { campaign: sample } = sampleOf(rules)

  test.each<[ExportFormat, Kind[]]>([
    ['json', ['vehicles', 'people']],
    ['json', ['people', 'vehicles']],
    ['csv', ['people', 'vehicles']],
  ])('the sample comes back whole through %s, as %j', (format, order) => {
    expect(castOf(carriedOver(sample, format, order))).toEqual(castOf(sample))
    expect(carriedOver(sample, format, order, sample)).toBe(sample)
  })

  test('people imported after the vehicles’ CSV take the seats that name them, with no history made up', () => {
    const seated = ({ vehicles, people }: Campaign) =>
      vehicles.map((vehicle) => occupantIds(vehicle).map((id) => ({ ...byId(people).get(id), id: '' })))
    const copy = carriedOver(sample, 'csv', ['vehicles', 'people'])
    expect(seated(copy)).toEqual(seated(sample))
    expect(copy.people).toHaveLength(sample.people.length)
    expect(copy.repairs).toEqual([])
  })

  test('vehicles alone keep their seats, with a stand-in in each', () => {
    const { vehicles, people, report } = bringIn(exportRecords(sample, 'vehicles', 'json'), { rules })
    expect(vehicles).toEqual(sample.vehicles)
    expect(people.map(({ id }) => id)).toEqual(sample.vehicles.flatMap(occupantIds))
    expect(people[0]?.name).toBe(`Driver of ${vehicles[0]?.name}`)
    expect(report).toContain(`Added ${people.length} stand-ins`)
  })

  test('exported JSON is a script’s cast as it stands', () => {
    const listOf = (kind: Kind) => JSON.parse(exportRecords(sample, kind, 'json'))
    const { opening } = parseScript({ rules, vehicles: listOf('vehicles'), people: listOf('people') })
    expect(opening).toMatchObject({ vehicles: sample.vehicles, people: sample.people })
  })

  test('any records come back whole through JSON', () => {
    fc.assert(
      fc.property(campaigns(rules, anyText), (campaign) => {
        expect(castOf(carriedOver(campaign, 'json', ['vehicles', 'people']))).toEqual(castOf(campaign))
      }),
      { seed: 8, numRuns: 100 },
    )
  })

  test('and through CSV, which a second import then adds nothing to', () => {
    fc.assert(
      fc.property(campaigns(rules, anyText), (campaign) => {
        const copy = carriedOver(campaign, 'csv', ['people', 'vehicles'])
        expect(castOf(copy)).toEqual(castOf(campaign))
        expect(carriedOver(campaign, 'csv', ['people', 'vehicles'], copy)).toBe(copy)
      }),
      { seed: 8, numRuns: 100 },
    )
  })

  test('one vehicle brings those aboard, and nobody else', () => {
    const [vehicle] = sample.vehicles
    if (!vehicle) throw new Error('The sample has no vehicle.')
    const { vehicles, people } = bringIn(exportVehicle(sample, vehicle), { rules })
    expect(vehicles).toEqual([vehicle])
    expect(people).toEqual(sample.people.filter(({ id }) => occupantIds(vehicle).includes(id)))
    expect(people).not.toEqual([])
  })
})

test('a friend’s driver does not replace a stranger with the same id', () => {
  const theirs = {
    rules: 'old-school',
    vehicles: [{ id: 'cab', maxSpeed: 80, maxHp: 30, driver: 'kit' }],
    people: [{ id: 'kit', name: 'Kit Lowe' }],
  }
  const { campaign: into } = bringIn([{ id: 'kit', name: 'Kit Marlow', dex: 17 }])
  const { vehicles, people } = bringIn(theirs, { into })
  expect(people).toMatchObject([{ id: 'kit', name: 'Kit Marlow' }, { name: 'Kit Lowe' }])
  expect(vehicles).toMatchObject([{ name: 'cab', driver: people[1]?.id }])
  expect(bringIn({ ...theirs, cues: [{ text: 'Sirens' }] }).report).toContain('“cues”')
  expect(() => bringIn(theirs, { rules: 'cyber-pulp' })).toThrow('is for the Old School rules')
})

test('CSV is as Excel wants it, and no text starts a formula', () => {
  const { campaign } = bringIn([{ id: 'a', name: '=SUM(A1)', notes: '@x', maxSpeed: 80, maxHp: 30, ac: -2 }])
  const csv = exportRecords(campaign, 'vehicles', 'csv', 'en-US')
  expect(csv).toMatch(/^\ufeffid,name,.*\r\na,'=SUM\(A1\),,'@x,.*,30,30,-2,.*\r\n$/)
})

test('CSV names those aboard, and has semicolons where the decimal mark is a comma', () => {
  const people = [
    { id: 'm', name: 'Mara Voss', player: true },
    { id: 'r1', name: 'Raider' },
    { id: 'r2', name: 'Raider' },
  ]
  const weapons = [
    { name: 'Flamer', damage: '2d6', burns: '1d6', gunner: 'm' },
    { id: 'first', name: 'Oil', damage: '0', drops: 'slick' },
  ]
  const van = { id: 'van', maxSpeed: 80, flying: true, colour: '#c0392b', driver: 'm', passengers: ['r2'], weapons }
  const { campaign } = bringIn({ rules: 'old-school', vehicles: [van], people })
  expect(campaign).toMatchObject({ vehicles: [van], people })
  const [vehicles, crew] = (['vehicles', 'people'] as const).map((kind) =>
    exportRecords(campaign, kind, 'csv', 'de-DE@euro').slice(1),
  )
  expect(exportRecords(campaign, 'people', 'csv', 'en-US@posix').slice(1)).toMatch(/^id,name,/)
  expect(vehicles).toMatch(/^id;name;.*;Mara Voss;Raider #r2;.*gunner Mara Voss, burns 1d6/s)
  expect(castOf(bringIn(vehicles, { into: bringIn(crew).campaign }).campaign)).toEqual(castOf(campaign))
})
