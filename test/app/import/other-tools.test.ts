import { describe, expect, test } from 'vitest'
import { bringIn } from './bring-in'

const actor = (systemId: string, type: string, system: object, items: object[] = []) => ({
  name: 'Wren',
  type,
  system,
  items,
  _stats: { systemId },
})

describe('Foundry, Old-School Essentials', () => {
  test('a monster has the ascending AC, and no Dex', () => {
    const system = {
      hp: { value: 3, max: 5 },
      ac: { value: 7 },
      aac: { value: 12 },
      thac0: { value: 18, bba: 1 },
      saves: { death: { value: 14 } },
      details: { biography: '<p>Rides &amp; robs.</p>' },
    }
    const sling = { name: 'Sling', type: 'weapon', system: { damage: '1d4', range: { long: 160 } } }
    const bite = { name: 'Bite', type: 'weapon', system: { damage: '1' } }
    const { people, report } = bringIn(actor('ose', 'monster', system, [sling, bite]))
    expect(people).toMatchObject([
      {
        hp: 3,
        maxHp: 5,
        ac: 12,
        deathSave: 14,
        attackBonus: 1,
        notes: 'Rides & robs.',
        weapons: [{ range: 160 }, { damage: '1' }],
      },
    ])
    expect(report).toContain('Dex (dex) is missing')
  })

  test('a character’s AC is worked out, in the old layout too', () => {
    const data = { hp: { value: 6, max: 6 }, aac: { value: 10 }, scores: { dex: { value: 16 } } }
    const armor = (type: string, value: number) => ({
      name: type,
      type: 'armor',
      data: { type, equipped: true, aac: { value } },
    })
    const wren = { name: 'Wren', type: 'character', data, items: [armor('shield', 1), armor('light', 12)] }
    expect(bringIn(wren).people).toMatchObject([{ ac: 15, dex: 16, deathSave: 12 }])
  })
})

describe('Foundry, dnd5e', () => {
  const abilities = { str: { value: 8 }, dex: { value: 16 } }

  test('a character with no stored maximum or AC', () => {
    const system = { abilities, attributes: { hp: { value: 9, max: null }, ac: { flat: 18, calc: 'default' } } }
    const items = [
      { name: 'Rogue', type: 'class', system: { levels: 5 } },
      { name: 'Club', type: 'weapon', system: { damage: { parts: [['1d4 + @mod', 'bludgeoning']] } } },
      {
        name: 'Rapier',
        type: 'weapon',
        system: { damage: { base: { number: 1, denomination: 8 } }, properties: ['fin'] },
      },
    ]
    const { people, report } = bringIn(actor('dnd5e', 'character', system, items))
    const weapons = [
      { name: 'Club', damage: '1d4 - 1', attackBonus: 2 },
      { name: 'Rapier', damage: '1d8 + 3', attackBonus: 6 },
    ]
    expect(people).toMatchObject([{ hp: 9, maxHp: 9, dex: 16, ac: 13, weapons }])
    expect(report).toContain('AC is worked out')
  })

  test('an attack adds its own dice and bonus to the weapon’s', () => {
    const parts = [{ number: 2, denomination: 6 }]
    const activities = { a: { type: 'attack', attack: { bonus: '9', flat: true }, damage: { parts } } }
    const brand = { name: 'Brand', type: 'weapon', system: { damage: { base: { denomination: 8 } }, activities } }
    expect(bringIn(actor('dnd5e', 'npc', { abilities }, [brand])).people).toMatchObject([
      { weapons: [{ damage: '1d8 - 1 + 2d6', attackBonus: 9 }] },
    ])
  })

  test.each([
    [{ travel: { speeds: { water: 16 }, units: 'kph' } }, 10],
    [{ movement: { swim: 4, units: 'mi' } }, 4],
    [{ movement: { walk: 88, units: 'ft' } }, 10],
  ])('a vehicle’s speed in %j', (attributes, maxSpeed) => {
    expect(bringIn(actor('dnd5e', 'vehicle', { attributes })).vehicles).toMatchObject([{ maxSpeed }])
  })

  test('a compendium of both kinds, a document on each line', () => {
    const barge = actor('dnd5e', 'vehicle', {
      attributes: { hp: { value: 80, max: 90 }, ac: { flat: 14, calc: 'default' } },
      details: { type: 'water' },
    })
    const guard = actor('dnd5e', 'npc', { abilities, attributes: { ac: { flat: 16, calc: 'natural' } } })
    const { vehicles, people, report } = bringIn(
      [barge, guard, actor('dnd5e', 'spell', {})].map((one) => JSON.stringify(one)).join('\n'),
    )
    expect(vehicles).toMatchObject([{ silhouette: 'boat', hp: 80, maxHp: 90, ac: 14 }])
    expect(people).toMatchObject([{ ac: 16 }])
    expect(report).toContain('Top speed (maxSpeed) is missing')
    expect(report).toContain('“Wren (spell)”')
  })
})

test('other Foundry documents are refused by cause', () => {
  expect(() => bringIn(actor('pf2e', 'character', {}))).toThrow('is for the system “pf2e”')
  expect(() => bringIn(actor('dnd5e', 'weapon', {}))).toThrow('holds a “weapon”')
  expect(() => bringIn(actor('ose', 'monster', {}), { as: 'vehicles' })).toThrow('holds people, not vehicles')
})

describe('Improved Initiative', () => {
  const bow = 'Ranged Weapon Attack: +4 to hit, range 80/320 ft., one target. Hit: 5 (1d6 + 2) piercing damage.'
  const block = {
    Name: 'Scout',
    HP: { Value: 16, Notes: '(3d8+3)' },
    AC: { Value: 13 },
    Abilities: { Dex: 14 },
    Actions: [
      { Name: 'Multiattack', Content: 'Two attacks.' },
      { Name: 'Bow', Content: bow },
    ],
  }
  const scout = { name: 'Scout', maxHp: 16, ac: 13, dex: 14 }

  test('a stat block, alone or in a list', () => {
    const weapons = [{ name: 'Bow', damage: '1d6 + 2', attackBonus: 4, range: 80 }]
    for (const file of [block, [block]]) expect(bringIn(file).people).toMatchObject([{ ...scout, weapons }])
  })

  test('a low score is still a score', () => {
    const wolf = { ...block, Abilities: { Dex: 15, Int: 3 } }
    expect(bringIn(wolf, { rules: 'cyber-pulp' }).people).toMatchObject([{ dexBonus: 2, intBonus: -4 }])
  })

  test('an encounter, with its wounds', () => {
    const encounter = { Name: 'Ambush', Combatants: [{ StatBlock: block, CurrentHP: 5, Alias: '' }] }
    expect(bringIn(encounter).people).toMatchObject([{ ...scout, hp: 5 }])
  })

  test('an export of local data, once each', () => {
    const data = {
      'ImprovedInitiative.Creatures': '["a"]',
      'ImprovedInitiative.Creatures.a': JSON.stringify(block),
      'PersistentCharacters.b': { Name: 'Lio', CurrentHP: 7, StatBlock: block },
      'SavedEncounters.c': { Combatants: [{ StatBlock: block }] },
    }
    expect(bringIn(data).people).toMatchObject([scout, { name: 'Lio', hp: 7 }])
  })
})

test('a list of plain objects is a table', () => {
  const cars = { count: 1, results: [{ id: 1, name: 'Isabella', hp: 75, cylinders: 4, top_speed: '150 km/h' }] }
  expect(bringIn(cars).vehicles).toMatchObject([{ name: 'Isabella', maxSpeed: 93, maxHp: 40 }])
})

test('an Old-School Essentials sword adds its bonus and Strength, and a bow its bonus alone', () => {
  const items = [
    { name: 'Sword', type: 'weapon', system: { damage: '1d8', bonus: 1, melee: true } },
    { name: 'Bow', type: 'weapon', system: { damage: '1d6', bonus: 1, missile: true } },
    { name: 'Rope', type: 'item', system: {} },
  ]
  const { people, report } = bringIn(actor('ose', 'character', { scores: { str: { value: 16 } } }, items))
  expect(people[0].weapons).toMatchObject([
    { damage: '1d8+3', attackBonus: 3 },
    { damage: '1d6+1', attackBonus: 1 },
  ])
  expect(report).toContain('“Rope”')
})

describe('dnd5e', () => {
  const abilities = { dex: { value: 18 }, con: { value: 14 } }
  const worn = (value: string, ac: number, equipped = true) => ({
    name: value,
    type: 'equipment',
    system: { type: { value }, armor: { value: ac }, equipped },
  })

  test.each([
    ['default', [worn('heavy', 18), worn('shield', 2)], 20],
    ['default', [worn('medium', 14)], 16],
    ['default', [worn('heavy', 18, false), worn('light', 11)], 15],
    ['unarmoredBarb', [worn('shield', 2)], 18],
    ['custom', [worn('heavy', 18)], 10],
  ])('AC by %s in %j is %i', (calc, items, ac) => {
    const { people, report } = bringIn(actor('dnd5e', 'character', { abilities, attributes: { ac: { calc } } }, items))
    expect(people).toMatchObject([{ ac }])
    expect(report.includes('has a formula of its own')).toBe(calc === 'custom')
  })

  test('fire modes are not added together, and a bad weapon costs only itself', () => {
    const gun = (name: string, ...formulas: string[]) => ({
      name,
      type: 'weapon',
      system: { actionType: 'rwak', damage: { parts: formulas.map((formula) => [formula, 'piercing']) } },
    })
    const items = [gun('Belt gun', '2d4 + @mod', '2d10 + @mod'), gun('Odd gun', '1d6r1'), gun('Net')]
    const { people, report } = bringIn(actor('dnd5e', 'npc', { abilities }, items))
    expect(people[0].weapons).toMatchObject([{ damage: '2d4 + 4' }])
    expect(report).toMatch(/Belt gun, its other damage 2d10 \+ 4.*“Odd gun 1d6r1”.*“Net”/s)
  })
})

test('an Improved Initiative attack may do flat damage, and other actions are named', () => {
  const Actions = [
    {
      Name: 'Dart',
      Content: 'Ranged Weapon Attack: +4 to hit, range 20/60 ft. Hit: 1 piercing damage plus 5 (2d4) poison.',
    },
    { Name: 'Howl', Content: 'All who hear it flee.' },
  ]
  const { people, report } = bringIn({ Name: 'Thrower', HP: { Value: 6 }, Actions })
  expect(people[0].weapons).toMatchObject([{ name: 'Dart', damage: '1 + 2d4', attackBonus: 4, range: 20 }])
  expect(report).toContain('“Howl”')
})
