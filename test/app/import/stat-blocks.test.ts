import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { bringIn, lines } from './bring-in'

const HEARSE = { name: 'Hearse', ac: 11, maxHp: 44, maxSpeed: 85 }
const FLOAT = { name: 'Milk float', ac: 9, maxHp: 30, maxSpeed: 25 }

describe('a single stat block', () => {
  test.each([
    'Hearse: AC 8 [11], HP 44, Speed 85 mph',
    'Hearse (AC 11; hp 44; top speed 85 mph).',
    '- **Hearse** — **AC** 11, **HP** 44, **Speed** 137 km/h, rusty',
    'Hearse AC 11 HP 44 MV 85 mph ML 7',
    'Hearse. AC: 11. Hull: 44. Speed: 85.',
    'Hearse | AC 11 | HD 8 (44hp) | Speed 85 mph | Cost 1,200',
    'Hearse, AC 11, HP 44, 85 mph',
    'Name: Hearse, AC=11, HP=44, Speed=85',
    lines('Name: Hearse', 'Top speed: 85 mph', 'AC: 11', 'Hit points: 44'),
    lines('NAME:\tHearse', '', 'SPEED:\t85', '', 'AC:\t11', '', 'HP:\t44'),
    lines(
      'Vehicle: Hearse',
      'Era: 1950s',
      'Speed : 85',
      'Armour class: 11',
      'HP: 44',
      'Notes: Slow, armor 3, AC 5 at night',
    ),
    lines('Our garage', '', 'Hearse', 'A long black car', 'Armor Class 11', 'Hit Points 44 (8d10)', 'Speed 85 mph'),
    lines(
      '# Garage',
      '## Hearse',
      '',
      'It has seen things.',
      '',
      '* **AC:** 11',
      '* **HP:** 44',
      '* **Speed:** 85 mph',
    ),
    lines('Hearse:', '  AC 11, HP 44', '  Speed 85 mph'),
    lines('## Hearse', '| Stat | Value |', '|---|---|', '| AC | 11 |', '| HP | 44 |', '| Speed | 85 mph |'),
  ])('%j', (text) => {
    expect(bringIn(text)).toMatchObject({ vehicles: [HEARSE], people: [] })
  })
})

test.each([
  lines('Vehicles', 'Hearse: AC 11, HP 44, Speed 85 mph', 'Milk float: AC 9, HP 30, Speed 25 mph'),
  lines('Hearse: AC 11, HP 44, Speed 85 mph', 'Milk float: Armor class 9, Hull 30, Top speed 25'),
  lines('Name: Hearse', 'AC: 11', 'HP: 44', 'Speed: 85', 'Name: Milk float', 'AC: 9', 'HP: 30', 'Speed: 25'),
  lines('Hearse', 'AC: 11', 'HP: 44', 'Speed: 85', '---', 'Milk float', 'Seats: 2', 'AC: 9', 'HP: 30', 'Speed: 25'),
  lines(
    'Fleet list',
    'Vehicle      Top speed   AC   Notes      HP',
    'Hearse          85 mph   11              44',
    'Milk float      25 mph    9   Very slow  30',
  ),
  lines('Vehicle Top Speed (mph) AC Hit Points', 'Hearse 85 8 [11] 44', 'Milk float 25 9 30', 'Page 4'),
  lines('Name       Speed AC HP', '---------- ----- -- --', 'Hearse        85 11 44', 'Milk float    25  9 30'),
  lines(
    'Vehicle | Speed | AC | HP',
    '--|--|--|--',
    '[**Hearse**](a_(b).md)[^1] | 85 | 11 | 44',
    '<i>Milk float</i> | 25 | 9 | 30',
  ),
  '{"name":"Fleet","data":{"cars":[{"name":"Hearse","stats":{"ac":11,"hp":{"max":44}},"speed":{"value":137,"unit":"km/h"}},{"name":"Milk float","stats":{"ac":9,"hp":{"max":30}},"speed":{"value":25,"unit":"mph"}}]}}',
  '{"Hearse":{"ac":11,"maxHull":44,"speed":85},"Milk float":{"ac":9,"maxHull":30,"speed":25}}',
  '[{"name":"Old","cars":[{"name":"Hearse","ac":11,"hp":44,"speed":85}]},{"name":"New","cars":[{"name":"Milk float","ac":9,"hp":30,"speed":25}]}]',
])('two vehicles in %j', (text) => {
  expect(bringIn(text)).toMatchObject({ vehicles: [HEARSE, FLOAT], people: [] })
})

test('people and vehicles may share a page, and a name may look like a label', () => {
  const { vehicles, people, report } = bringIn(
    lines(
      'Truck: AC 12, HP 60, Speed 65 mph, Weapons: Harpoon 3d6, range 30 m, Ram 2d6, Seats 1 driver, 2 psgr',
      "Driver: AC 6 [13], HD 2+1, Att 1 × knife (1d4) or 1 × pistol (1d8), THAC0 18 [+1], MV 120' (40'), SV D12 W13 P14 B15 S16 (1), AL Chaotic",
    ),
  )
  expect(vehicles).toMatchObject([
    { name: 'Truck', seats: 3, weapons: [{ name: 'Harpoon', range: 98 }, { name: 'Ram' }] },
  ])
  const weapons = [{ name: 'knife', damage: '1d4' }, { name: 'pistol' }]
  expect(people).toMatchObject([{ name: 'Driver', ac: 13, maxHp: 10, attackBonus: 1, deathSave: 12, weapons }])
  expect(report).toContain('Not used: “MV”, “AL”')
})

test('a name may end in a figure, and a weapon needs no label', () => {
  const text = lines('Model 3: AC 11, HP 40, Speed 140 mph', 'Orlo 205 GT: AC 9, HP 30, Speed 187,5 km/h, Gun +4 (1d8)')
  expect(bringIn(text).vehicles).toMatchObject([
    { name: 'Model 3', maxSpeed: 140 },
    { name: 'Orlo 205 GT', maxSpeed: 117, weapons: [{ name: 'Gun', attackBonus: 4 }] },
  ])
})

test('abilities may stand under their names, and a section is no new block', () => {
  const text = lines(
    '## Road agent',
    '*Medium humanoid*',
    '**Armor Class** 12 (leather)',
    '**Hit Points** 11 (2d8 + 2)',
    '**Speed** 30 ft.',
    '|STR|DEX|CON|INT|WIS|CHA|',
    '|:-:|:-:|:-:|:-:|:-:|:-:|',
    '|11 (+0)|15 (+2)|12 (+1)|10 (+0)|10 (+0)|10 (+0)|',
    '### Actions',
    'Weapons: Revolver +4 (1d8+1)',
  )
  expect(bringIn(text).people).toMatchObject([
    { name: 'Road agent', ac: 12, maxHp: 11, dex: 15, weapons: [{ attackBonus: 4 }] },
  ])
})

test('cells that single spaces cannot part are refused, with advice that works', () => {
  expect(() => bringIn(lines('Vehicle Type Speed', 'Milk float Light van 25'))).toThrow('two spaces between them')
  expect(bringIn(lines('Vehicle  Type  Speed', 'Milk float  Light van  25')).vehicles).toMatchObject([{ maxSpeed: 25 }])
})

describe('other tables are other tables', () => {
  test.each([
    lines(
      '|Vehicle|Speed|Seats|',
      '|-|-|-|',
      '|Hearse|85|3|',
      '',
      '## Parts',
      '',
      '|Part|Grip|Stock|',
      '|-|-|-|',
      '|Tyre|40|6|',
    ),
    lines('Vehicle,Speed,Seats', 'Hearse,85,3', '', 'Part,Grip,Stock', 'Tyre,40,6'),
  ])('%j', (text) => {
    expect(bringIn(text).vehicles).toMatchObject([{ name: 'Hearse' }])
    expect(bringIn(text, { map: ['maxSpeed=', 'name=1'] }).vehicles).toMatchObject([{ name: 'Hearse' }])
  })

  test('one large figure does not make a game’s scale mph', () => {
    const table = lines('Name,Speed', 'Moped,3', 'Coupe,4', 'Rocket,400', 'Van,2', 'Cab,60 mph')
    expect(bringIn(table)).toMatchObject({ vehicles: [], questions: [{ field: 'maxSpeed' }] })
  })
})

test('every word of a source is stored, or named in the report', () => {
  const cell = fc.constantFrom('?', '? 1d6', '? 2d6min3', 'Gun 1d6, range ?', 'Gun 1d6 ?', 'Gun (1d6); ?', '12 ?')
  const label = fc.constantFrom(
    'HP',
    'AC',
    'Dex',
    'Weapons',
    'Notes',
    'Armor',
    'Seats',
    'Driver',
    'Save',
    'Range',
    'Odd',
  )
  const stats = fc.uniqueArray(fc.tuple(label, cell), { selector: ([one]) => one, minLength: 1, maxLength: 5 })
  const writers: ((stats: string[][]) => string)[] = [
    (all) => lines('aroundq', all.map(([one]) => one).join('\t'), all.map(([, one]) => one).join('\t')),
    (all) => lines('aroundq.', '', all.map(([one]) => one).join('|'), '-|-', all.map(([, one]) => one).join('|')),
    (all) => lines(...all.map((stat) => stat.join(': ')), '', 'aroundq.'),
    (all) => JSON.stringify({ aroundq: 1, list: [Object.fromEntries(all)] }),
  ]
  fc.assert(
    fc.property(stats, fc.constantFrom(...writers), fc.constantFrom('vehicles', 'people'), (some, write, as) => {
      const marked = some.map(([one, text], at) => [one, text.replace('?', `mark${'abcde'[at]}`)])
      const { report, vehicles, people } = bringIn(write([['Name', 'Hearse'], ['Speed', '85 mph'], ...marked]), { as })
      const told = report + JSON.stringify([vehicles, people])
      expect([...vehicles, ...people]).toHaveLength(1)
      expect(told).toContain('aroundq')
      const unused = report.split('\n').filter((line) => /not used/i.test(line))
      for (const [at, [one, text]] of marked.entries()) {
        // In a stat block, a range outside the weapons is a column of its own.
        if (text.includes('range') && /“range”/i.test(unused.join())) continue
        if (!unused.join().includes(`“${one}”`)) expect(told).toContain(`mark${'abcde'[at]}`)
      }
    }),
    { seed: 20, numRuns: 300 },
  )
})
