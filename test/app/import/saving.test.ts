import { describe, expect, test } from 'vitest'
import { bringIn, gridsIn, lines } from './bring-in'

const CLEAN = lines(
  'Name,Top speed (km/h),Hit points,AC,Notes',
  'Citroën,187.5,1200,-1,"Slow, but ""sure"""',
  'Señor,90,40,12,',
)

describe('a table as people save it gives the same vehicles', () => {
  const { vehicles } = bringIn(CLEAN)

  test('when clean', () => {
    expect(vehicles).toMatchObject([
      { name: 'Citroën', maxSpeed: 117, maxHp: 1200, ac: -1, notes: 'Slow, but "sure"' },
      { name: 'Señor', maxSpeed: 56, maxHp: 40, ac: 12, notes: '' },
    ])
  })

  test.each([
    [
      'semicolons and decimal commas',
      lines(
        'Name;Top speed (km/h);Hit points;AC;Notes',
        'Citroën;187,5;1.200;-1;"Slow, but ""sure"""',
        'Señor;90;40;12;',
      ),
    ],
    [
      'tabs and no quoting',
      lines(
        'Name\tTop speed (km/h)\tHit points\tAC\tNotes',
        'Citroën\t187.5\t1,200\t-1\tSlow, but "sure"',
        'Señor\t90\t40\t12',
      ),
    ],
    [
      'Markdown',
      lines(
        '| Name | Top speed (km/h) | Hit points | AC | Notes |',
        '|---|--:|--:|--:|---|',
        '| Citroën | 187.5 | 1 200 | -1 | Slow, but "sure" |',
        '| **Señor** | 90 | 40 | 12 | |',
      ),
    ],
    [
      'a title and empty rows',
      `"Fast" cars, 2027; spring\n\n,,,,\n${CLEAN.replace('\nSeñor', '\n\n , ,,,\nSeñor')}\n\n`,
    ],
    ['capitals', CLEAN.replace(/^.*/, (header) => header.toUpperCase())],
    ['stray spaces', CLEAN.replace(/,(?! but)/g, ' , ').replaceAll('\n', '\u00a0\n ')],
    ['mixed line ends', CLEAN.replace('\n', '\r').replace('\n', '\r\n')],
    ['a Unicode minus', CLEAN.replace('-1', '−1')],
    ['Excel’s separator line', `sep=,\r\n${CLEAN}`],
    [
      'a repeated header, a heading and a total',
      `${CLEAN}Name,Top speed (km/h),Hit points,AC,Notes\nTrucks,,,,\nTotal,277.5,1240,11,\n`,
    ],
  ])('with %s', (_, text) => {
    expect(bringIn(text).vehicles).toEqual(vehicles)
  })
})

test('quotes, separators and line breaks inside a cell stay as they are', () => {
  const [table] = gridsIn('a,b\r\n"x,\r\n""y""","{""k"": [1, 2]}"\r\n"",ʤ')
  expect(table?.rows).toEqual([
    { number: 2, cells: ['x,\r\n"y"', '{"k": [1, 2]}'] },
    { number: 3, cells: ['', 'ʤ'] },
  ])
})

test('a number that could be thousands or a decimal is not guessed', () => {
  const { report } = bringIn(lines('Name;Speed', 'Sled;1.500', 'Van;90', 'Bus;60'))
  expect(report).toContain('Row 2 (“Sled”), column “Speed”: “1.500” could be thousands or a decimal')
})

test('a row whose cells have slipped is left out and reported', () => {
  const { vehicles, report } = bringIn(lines('Name,Speed,Hit points', 'Sled,1,500,20', 'Van,90,44'))
  expect(vehicles).toMatchObject([{ name: 'Van' }])
  expect(report).toContain('Row 2 (“Sled”) has 4 cells under 3 headers')
})

test('a second table under the first is read by its own header', () => {
  const text = lines('Name,Speed,Hit points', 'Van,90,44', '', 'The party,,', 'Name,Dex,HP,AC', 'Mara,14,9,12')
  expect(bringIn(text)).toMatchObject({ vehicles: [{ name: 'Van', maxHp: 44 }], people: [{ name: 'Mara', maxHp: 9 }] })
})

test('a table may have a record in each column', () => {
  expect(bringIn(lines('Name,Mara,Teo', 'Dex,14,11', 'HP,9,12')).people).toMatchObject([
    { dex: 14 },
    { name: 'Teo', maxHp: 12 },
  ])
})

test('cells with no header are named by letter, and lose no row', () => {
  const { vehicles } = bringIn('Magpie\t105\nJackal\t95', { map: ['name=A', 'maxSpeed=2'] })
  expect(vehicles).toMatchObject([{ name: 'Magpie', maxSpeed: 105 }, { name: 'Jackal' }])
})

test.each([
  ['', 'the file is empty'],
  ['Name,Speed\n', 'no rows under its header'],
  ['Name,Speed\nVan,90\n"Bus,60\nCab,80', 'Row 3 has a quotation mark that is not closed'],
  ['<html><table>', 'HTML or XML'],
  ['[{"name": "Van"', 'damaged or cut short'],
  ['{"theme": "dark"}', 'holds no list of records'],
  [`Name,Speed\n${'Van,90\n'.repeat(20_001)}`, 'limited to 20,000 rows'],
])('what cannot be a table is refused by cause (%#)', (text, cause) => {
  expect(() => gridsIn(text)).toThrow(cause)
})
