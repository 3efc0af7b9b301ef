import { describe, expect, test } from 'vitest'
import { bringIn, lines } from './bring-in'

describe('names', () => {
  test.each([
    ['Make,Model,Type', 'Borgward,Isabella,Isabella 1.5 TS 2d', 'Borgward Isabella 1.5 TS 2d'],
    ['Make,Model,Type', 'Borgward,Isabella,Coupe', 'Borgward Isabella'],
    ['Year,Model,Make', '1961,Isabella,Borgward', '1961 Borgward Isabella'],
    ['Brand,Model,Trim,Year', 'Borgward ,Isabella,NA,1961', 'Borgward Isabella 1961'],
    ['Company Names,Cars Names', 'BORGWARD,Borgward Isabella', 'BORGWARD Isabella'],
    ['Name,Make,Model', 'Magpie,Borgward,Isabella', 'Magpie'],
    ['Vehicle,Make,Model', '17,Borgward,Isabella', 'Borgward Isabella'],
    ['Make,Model,Title,Tank', 'Borgward,Isabella,clean,full', 'Borgward Isabella'],
    ['Brand,bike_name', 'Zündapp,Bella', 'Zündapp Bella'],
    ['Name_and_model', 'Borgward Isabella', 'Borgward Isabella'],
    ['"",mpg', 'Isabella,31', 'Isabella'],
  ])('%s over %s is %s', (header, row, name) => {
    expect(bringIn(lines(`${header},Top speed`, `${row},90`)).vehicles).toMatchObject([{ name }])
  })

  test('a person’s may be in two columns', () => {
    expect(bringIn(lines('Last name,First name,Dex', 'Voss,Mara,14')).people).toMatchObject([{ name: 'Mara Voss' }])
  })

  test('are asked for when no column reads like one', () => {
    const table = lines('Callsign,Top speed', 'Magpie,105')
    expect(bringIn(table)).toMatchObject({ vehicles: [], questions: [{ field: 'name' }] })
    expect(bringIn(table, { map: ['name=callsign'] }).vehicles).toMatchObject([{ name: 'Magpie', maxSpeed: 105 }])
  })
})

describe('speeds', () => {
  test.each([
    ['Top Speed', '120', 120],
    ['TOPSPEED_KMH', '187.5', 117],
    ['Max. speed [km/h]', '100', 62],
    ['kph', '100', 62],
    ['Top speed (km/h)', '160.934', 100],
    ['Speed (knots)', '20', 23],
    ['Spd', '187.5 kph', 117],
    ['Top speed (km/h)', '100 mph', 100],
    ['Top speed', '155 mph (250 km/h)', 155],
    ['Top speed', '100 MPH/161 KPH', 100],
    ['Top speed', '"1,500 km/h"', 932],
    ['Top speed', '~1 200', 1200],
    ['Top speed', '155 (limited)', 155],
    ['Speed', '2½ mph', 3],
    ['Narrative Speed', '100 MPH', 100],
    ['Speed,Max landing speed,Top speed rank', '100,60,14', 100],
  ])('%s over %s is %i mph', (header, cell, maxSpeed) => {
    expect(bringIn(lines(`Name,${header}`, `Magpie,${cell}`)).vehicles).toMatchObject([{ maxSpeed }])
  })

  test('a bare number is mph, and the report says so, unless the user says otherwise', () => {
    const table = lines('Name,Speed', 'Magpie,100', 'Jackal,100 mph')
    expect(bringIn(table).report).toContain('“Speed”: no unit is given, so read as mph (row 2).')
    expect(bringIn(table, { speedUnit: 'kph' }).vehicles).toMatchObject([{ maxSpeed: 62 }, { maxSpeed: 100 }])
  })

  test('the unit may be in a row, a column or a title of its own', () => {
    const tables = [
      lines('Name,Top speed', ',km/h', 'Magpie,100'),
      lines('Name,Top speed,Speed unit', 'Magpie,100,km/h'),
      lines('Name,Speed,Top speed units', 'Magpie,100,kph'),
      lines('Name,Top speed,Unit', 'Magpie,100,km/h'),
      lines('All speeds in km/h', 'Name,Top speed', 'Magpie,100'),
    ]
    for (const table of tables) expect(bringIn(table).vehicles).toMatchObject([{ maxSpeed: 62 }])
  })

  test('words among the speeds are gaps, however many', () => {
    const { vehicles, report } = bringIn(lines('Name,Top speed', 'Cab,not_found', 'Magpie,155 mph', 'Limo,not_found'))
    expect(vehicles).toMatchObject([{ maxSpeed: 110 }, { maxSpeed: 155 }, { maxSpeed: 110 }])
    expect(report).toContain('“not_found” is not a speed')
  })

  test('a charging rate, a cruising speed and a sprint are not the top speed', () => {
    const others = 'Model,FastCharge_KmH,Max charging speed,Cruising speed,0-60 mph'
    expect(bringIn(lines(others, 'Volt,940,250,70,4')).questions).toMatchObject([{ field: 'maxSpeed' }])
    expect(bringIn(lines(`${others},TopSpeed_KmH`, 'Volt,940,250,70,4,200')).vehicles).toMatchObject([
      { maxSpeed: 124 },
    ])
  })

  test.each([
    ['a second figure', lines('Name,Top Speed', 'Sedan,220 (22)', 'Van,150 (15)')],
    ['another unit in the header', lines('Name,Speed (ft/round)', 'Sedan,220')],
    ['a choice of units in the header', lines('Name,Speed (mph or kph)', 'Sedan,220')],
    ['another unit in the cells', lines('Name,Speed,Seats', 'Wagon,30 ft.,2')],
    ['a scale of small numbers', lines('Name,Speed', 'Cycle,1', 'Car,0', 'Flyer,5')],
    ['two columns that could each be it', lines('Name,Top speed,Max speed', 'Sedan,90,100')],
  ])('are asked about when there is %s', (_, table) => {
    expect(bringIn(table)).toMatchObject({ vehicles: [], questions: [{ field: 'maxSpeed' }] })
  })

  test('the d20 scale converts once it is named, and is never read as mph unasked', () => {
    const table = lines('Name,Top Speed', 'Sedan,220 (22)')
    expect(bringIn(table, { speedUnit: 'squares' }).vehicles).toMatchObject([{ maxSpeed: 125 }])
    const mapped = bringIn(table, { map: ['speed=Top Speed'] })
    expect(mapped.vehicles).toMatchObject([{ maxSpeed: 110 }])
    expect(mapped.report).toContain('“220 (22)” has a second figure')
  })
})

describe('look-alikes', () => {
  const SEDAN = { maxHp: 40, ac: 11, tireCount: 4, seats: 5, armor: 'none' }

  test.each([
    ['Make,Model,HP', 'Borgward,Isabella,75'],
    ['Name,hp,cyl', 'Isabella,75,4'],
    ['Name,HP', 'Isabella,300'],
    ['Name,HP', 'Isetta,13'],
    ['Name,Max HP,cc', 'Isetta,13,298'],
    ['Make,Model,HP,AC', 'Borgward,Isabella,75,1'],
    ['Name,AC (kW),Health (%)', 'Volt,22,90'],
    ['Name,Defense', 'Isabella,85'],
    ['Name,HP (engine),Horsepower,BHP,Power (hp)', 'Isabella,75,75,75,75'],
    ['Make,Model,HP,AC', 'Borgward,Isabella,75,yes'],
    ['Name,Tires,Tire size', 'Isabella,205/55 R16,16'],
    ['Name,Wheels', 'Isabella,17'],
    ['Name,ElectricSeats,Seat height', 'Isabella,2,78'],
    ['Name,Armor', 'Isabella,3'],
  ])('%s over %s changes no figure', (header, row) => {
    expect(bringIn(lines(`${header},Top speed`, `${row},90`)).vehicles).toMatchObject([SEDAN])
  })

  test('the report says why', () => {
    expect(bringIn(lines('Make,HP,Speed', 'Borgward,75,90')).report).toContain(
      '“HP” is not used: it looks like horsepower',
    )
  })

  test('an HP that nothing explains is used only when asked', () => {
    const table = lines('Name,Speed,HP', 'Isetta,50,13')
    expect(bringIn(table).report).toContain('“HP” is not used: nothing shows whether it is hit points or horsepower')
    expect(bringIn(table, { map: ['maxHp=HP'] }).vehicles).toMatchObject([{ maxHp: 13 }])
  })

  test('HP is hit points in a game’s table, beside horsepower too', () => {
    expect(bringIn(lines('Name,Speed,HP,Armor', 'Van,90,30,light')).vehicles).toMatchObject([{ maxHp: 30 }])
    expect(bringIn(lines('Make,Speed,HP,AC', 'Borgward,90,150,12')).vehicles).toMatchObject([{ maxHp: 150, hp: 150 }])
    expect(bringIn(lines('Name,Speed,Hit points,HP', 'Van,90,44,30')).vehicles).toMatchObject([{ maxHp: 44, hp: 44 }])
    expect(bringIn(lines('Name,Speed,HP,Max HP', 'Van,90,30,44')).vehicles).toMatchObject([{ maxHp: 44, hp: 30 }])
  })
})

describe('other cells', () => {
  test.each([
    ['C&P', '"1 driver, 1 gnnr, 6 psgr"', { seats: 8 }],
    ['Seats', '2+2', { seats: 4 }],
    ['Crew,Pass', '2,14', { seats: 16 }],
    ['Passengers', '3', { seats: 4 }],
    ['O/C', 'Open', { cover: 'open' }],
    ['Defense', '–2', { ac: -2 }],
    ['Hit points', '12/20', { hp: 12, maxHp: 20 }],
    ['Tyres', '6', { tireCount: 6, tires: 'car' }],
    ['Tyres', 'HEAVY', { tireCount: 4, tires: 'heavy' }],
    ['Airbags,Seat belts', 'None,✓', { airbags: false, seatBelts: true }],
    ['Weapon,Damage', 'Harpoon,3D6', { weapons: [{ name: 'Harpoon', damage: '3D6' }] }],
    ['Weapons', '"Gun (2d6, range 300), Ram 1d6 × 1,000"', { weapons: [{ range: 300 }, { damage: '1d6 × 1,000' }] }],
  ])('a vehicle’s %s over %s', (header, cells, fields) => {
    expect(bringIn(lines(`Name,Speed,${header}`, `Magpie,90,${cells}`)).vehicles).toMatchObject([fields])
  })

  test.each([
    ['Hit Points,Armor Class,DEX', '135 (18d10 + 36),17 (natural),9 (−1)', { maxHp: 135, ac: 17, dex: 9 }],
    ['AC,Dex', '6 [13],14.0', { ac: 13, dex: 14 }],
    ['AC,THAC0', '5,15', { ac: 14, attackBonus: 4 }],
    ['Class,HP,AC,Speed', 'Cleric,9,15,30', { maxHp: 9, ac: 15 }],
    ['HP,AC,Speed', '9,15,30 ft.', { maxHp: 9, ac: 15 }],
    ['AC,Dex', '15,+2', { ac: 15, dex: 10 }],
    ['Class,Speed,Death save', 'Thief,30 ft.,13', { description: 'Thief', deathSave: 13 }],
  ])('a person’s %s over %s', (header, cells, fields) => {
    expect(bringIn(lines(`Name,${header}`, `Kit,${cells}`)).people).toMatchObject([fields])
  })

  test('Cyber-Pulp has fields of its own, and takes abilities as bonuses', () => {
    const people = lines('Name,Driving,Training,Dex,Wis mod,Fortitude,XP', 'Yun,+5,Pro,15,−1,2,3')
    expect(bringIn(people, { rules: 'cyber-pulp' }).people).toMatchObject([
      { driverSkill: 5, training: 'professional', dexBonus: 2, wisBonus: -1, fort: 2, xp: 3 },
    ])
    const vehicles = lines('Name,Type,Speed,Hit points', 'Seraph,Helicopter,140,30', 'Writ,Armoured car,60,90')
    expect(bringIn(vehicles, { rules: 'cyber-pulp' }).vehicles).toMatchObject([
      { kind: 'aircraft' },
      { kind: 'armored-car' },
    ])
  })
})

test('a low ability is a score among scores, and a bonus among bonuses', () => {
  const beasts = bringIn(lines('Name,Dex,Int', 'Camel,8,2', 'Crab,15,1'), { rules: 'cyber-pulp' })
  expect(beasts.people).toMatchObject([{ intBonus: -4 }, { intBonus: -5 }])
  const crew = bringIn(lines('Name,Dex,Int', 'Yun,3,2'), { rules: 'cyber-pulp' })
  expect(crew.people).toMatchObject([{ dexBonus: 3, intBonus: 2 }])
  expect(crew.report).toContain('“Int”: taken as a bonus, not a score')
})

describe('gaps', () => {
  test.each([
    ['Tank name', 'Cromwell', 'tank'],
    ['Model,Wingspan', 'Cub,11', 'airplane'],
    ['Model,Category', 'Bella,Commuter Bikes', 'motorcycle'],
  ])('the kind is told by %s over %s', (header, row, silhouette) => {
    expect(bringIn(lines(`${header},Speed`, `${row},60`)).vehicles).toMatchObject([{ silhouette }])
  })

  test('are filled from the template of the vehicle’s kind, and reported', () => {
    const { vehicles, report } = bringIn(lines('Name,Speed', 'Dirt bike,70', 'Station wagon,90', 'Battle tank,NA'))
    expect(vehicles).toMatchObject([
      { silhouette: 'motorcycle', maxHp: 12, cover: 'cycle', tireCount: 2 },
      { silhouette: 'sedan', maxHp: 40 },
      { silhouette: 'tank', maxSpeed: 40, armor: 'heavy', weapons: [] },
    ])
    expect(report).toContain('Max hp (maxHp) is missing; the default is 12, 40 or 200.')
    expect(report).toContain('Row 4 (“Battle tank”), column “Speed”: “NA” gives no value.')
  })

  test('an unreadable cell is reported by row and column, and the rest come in', () => {
    const { vehicles, report } = bringIn(
      lines(
        'Name,Spd,Hit points,Weapons',
        'Coach,By animal,20,',
        '',
        'Van,90,0,',
        'Jeep,80,30,Axe 1d6/19–20',
        'Bus,60,70,none',
      ),
    )
    expect(vehicles).toHaveLength(4)
    expect(report).toContain('Row 2 (“Coach”), column “Spd”: “By animal” is not a speed.')
    expect(report).toContain('Row 4 (“Van”), column “Hit points”: “0” must be a whole number from 1 to 100,000.')
    expect(report).toContain('Row 5 (“Jeep”), column “Weapons”: “Axe 1d6/19–20” has dice that cannot be read (A slash')
  })

  test('the report stays short for a long table', () => {
    const rows = Array.from({ length: 3_000 }, (_, index) => `Car ${index},${index % 3 ? 90 : 'fast'}`)
    const { vehicles, report } = bringIn(lines('Name,Speed', ...rows))
    expect(vehicles).toHaveLength(3_000)
    expect(report).toContain('And 992 more in column “Speed”: rows 26, 29, 32')
    expect(report.length).toBeLessThan(2_500)
  })
})

describe('weapons', () => {
  const weaponsIn = (header: string, cells: string) => bringIn(lines(`Name\tDex\t${header}`, `Kit\t12\t${cells}`))

  test.each([
    ['Weapons', 'Revolver +4 (1d8+1)', [{ name: 'Revolver', damage: '1d8+1', attackBonus: 4 }]],
    ['Weapons', 'Knife −1 to hit (1d4 piercing), Dart (1)', [{ name: 'Knife', attackBonus: -1 }, { damage: '1' }]],
    [
      'Weapons',
      'Carbine (+2, 2d6, range 80 m, 30 shots)',
      [{ name: 'Carbine', attackBonus: 2, range: 262, shots: 30 }],
    ],
    ['Weapons', 'Bow 1d6, +3 to hit, range 50/100 yards', [{ attackBonus: 3, range: 150 }]],
    ['Weapons', 'Torch: 1d4, burns 1d6, Rating Light', [{ burns: '1d6', rating: 'light' }]],
    ['Weapon\tDamage\tRange (m)\tAmmo', 'Rifle\t2d6\t100\t5', [{ name: 'Rifle', range: 328, shots: 5 }]],
    ['Weapons\tDamage\tRange', 'Colt, Rifle\t1d8, 2d6\t50; 300', [{ damage: '1d8', range: 50 }, { range: 300 }]],
    ['Weapon 1\tDamage 1\tWeapon 2\tDamage 2\tAmmo 2', 'Ram\t\tGun\t3\t9', [{ name: 'Gun', damage: '3', shots: 9 }]],
  ])('%s over %s', (header, cells, weapons) => {
    expect(weaponsIn(header, cells).people).toMatchObject([{ weapons }])
  })

  test('a bad part costs only that part, and is named', () => {
    const { people, report } = weaponsIn('Weapons', 'Net, Lucky gun 2d6min3; Colt 1d8, range far, shots 6')
    expect(people).toMatchObject([{ weapons: [{ name: 'Colt', range: null, shots: 6 }] }])
    expect(report).toMatch(/“Net” gives no damage.*“Lucky gun 2d6min3” has dice.*“range far” is not a detail/s)
  })

  test('one that can be read keeps its column', () => {
    const { people } = bringIn(lines('Name,Dex,Weapon', 'A,9,Net', 'B,9,Rope', 'C,9,Colt 1d8'))
    expect(people.map(({ weapons }) => weapons.length)).toEqual([0, 0, 1])
  })
})

test.each([
  ['Name;Speed;Hit points', 'Land train;45;1.200', { maxHp: 1200 }],
  ['Name,Speed,HD', 'Kart,45 mph,4', { maxHp: 18 }],
  ['Name,Speed,Hull', 'Kart,45,7', { maxHp: 7 }],
  ['Name,Speed,Type', 'Lark,145,Air', { silhouette: 'airplane', flying: true }],
  ['Name,Speed,Colour,Picture', 'Bel Air,95,Red,bel.png', { silhouette: 'sedan', colour: null }],
  ['Make,Model,Variants,Speed', 'Orlo,Ox,3,70', { name: 'Orlo Ox' }],
  ['Make,Model,Variant,Speed', 'Orlo,Ox,Camper; Tipper,70', { name: 'Orlo Ox' }],
  ['Name,Speed', '[Ox](ox.md) **II**,70', { name: 'Ox II' }],
])('%s over %s', (header, row, fields) => {
  expect(bringIn(lines(header, row)).vehicles).toMatchObject([fields])
})

test.each(['old-school', 'cyber-pulp'] as const)('a percentile Dex is reported and not stored, in %s', (rules) => {
  const { people, report } = bringIn(lines('Name,DEX,Save', 'Reporter,65,14', 'Clerk,25,14'), { rules })
  const usual = rules === 'old-school' ? { dex: 10, deathSave: 14 } : { dexBonus: 0 }
  expect(people).toMatchObject([usual, usual])
  expect(report).toContain('“65” looks like a percentage')
})

test('a repeated id is reported', () => {
  const { report } = bringIn(['Yellow cab', 'Black cab'].map((name) => ({ id: 'cab', name, maxSpeed: 80 })))
  expect(report).toContain('(“Black cab”), column “id”: “cab” is the id of another record')
})
