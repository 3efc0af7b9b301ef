import { expect, test } from 'vitest'
import { balanceOf, belongingsOf, ledgerOf } from '../../../app/campaign/purse'
import { billFor } from '../../../app/campaign/upkeep/bill'
import { moneyInWords, readMoney } from '../../../app/text/money'
import { luckFrom } from '../random-chases'
import { edited, garage, record } from './garage'

const PRICES = { 'vehicle.hp': 2.5, 'vehicle.tires': 40, 'vehicle.motor': 300, 'person.hp': 0.1, reload: 12 }
const patch = (list, id, values) => ({ type: 'patch', list, id, values })
const repair = (id, remedy, more = {}) => ({ type: 'repair', subjects: [id], remedy, ...more })
const pay = (id, amount, note = '') => ({ type: 'pay', id, crew: 'crew', date: '', amount, note })
const withCrew = (...edits) =>
  edited(
    garage(),
    {
      type: 'add',
      list: 'crews',
      record: { id: 'crew', name: 'Couriers', members: [{ person: 'mara' }, { person: 'kit' }] },
    },
    ...edits,
  )
const withMoney = (...edits) => withCrew({ type: 'setMoney', money: { currency: '$', prices: PRICES } }, ...edits)

test.each([
  ['$120', 120],
  ['120 gp', 120],
  ['120gp.', 120],
  ['12,50', 12.5],
  ['12.5', 12.5],
  ['.5', 0.5],
  ['1,200', 1200],
  ['1.200', 1200],
  ['1 200 kr', 1200],
  ['1.200,50 €', 1200.5],
  ['US$ 1,200,000.75', 1200000.75],
  ['Fr. 15.-', 15],
  ['2.5k', 2500],
  ['１２０円', 120],
  ['0', 0],
  ['', null],
  ['lots', null],
  ['-5', null],
  ['2d6', null],
  ['0.125', null],
  ['5 gp 3 sp', null],
  ['1,20,0', null],
])('%j is read as %j', (typed, amount) => {
  expect(readMoney(typed)).toBe(amount)
})

test('a sum is written with its currency, and read back the same', () => {
  expect([moneyInWords(-1200.5, '$'), moneyInWords(3, 'gp'), moneyInWords(3, '')]).toEqual([
    '−$1,200.50',
    '3\u00a0gp',
    '3',
  ])
  const luck = luckFrom(1)
  for (let run = 0; run < 300; run++) {
    const amount = luck.between(0, 10 ** luck.between(1, 9)) / 100
    expect(readMoney(moneyInWords(amount, luck.pick(['$', 'kr', 'credits', ''])))).toBe(amount)
  }
})

test('income, repairs and corrections are lines of one ledger with a running total', () => {
  const campaign = withMoney(
    pay('job', 500, 'The ferry job'),
    repair('magpie', 'damage', { amount: 20 }),
    repair('magpie', 'hp', { amount: 10 }),
    repair('magpie', 'hp', { cost: 5, note: 'A favour' }),
    repair('jackal', 'damage'),
    repair('jackal', 'hp'),
    pay('bribe', -100),
  )
  expect(ledgerOf(campaign, 'crew').map(({ what, amount, balance }) => [what, amount, balance])).toEqual([
    ['The ferry job', 500, 500],
    ['Magpie: Repaired', -25, 475],
    ['Magpie: Repaired · A favour', -5, 470],
    ['Spent', -100, 370],
  ])
  const { id } = campaign.repairs[1]
  const corrected = edited(campaign, pay('job', 600), { type: 'setCost', id, cost: 30, paidBy: 'crew' })
  expect(ledgerOf(corrected, 'crew').map(({ balance }) => balance)).toEqual([600, 570, 565, 465])
  expect(balanceOf(edited(campaign, { type: 'deletePayment', id: 'bribe' }), 'crew')).toBe(470)
})

test('mending everything charges the bill and leaves nothing on it', () => {
  for (let seed = 1; seed <= 40; seed++) {
    const luck = luckFrom(seed)
    const [hp, blownTires, fired, mara] = [
      luck.between(0, 59),
      luck.between(0, 4),
      luck.between(0, 3),
      luck.between(-9, 12),
    ]
    const motorDamaged = luck.percent(50)
    const weapons = [{ ...record(garage(), 'magpie').weapons[0], fired }]
    const hurt = withMoney(
      patch('vehicles', 'magpie', { hp, blownTires, motorDamaged, weapons, overturned: luck.percent(50) }),
      patch('people', 'mara', { hp: mara }),
      patch('people', 'kit', { condition: 'dead' }),
    )
    const owned = (campaign) => belongingsOf(campaign, record(campaign, 'crew'))
    const total = (60 - hp) * 2.5 + blownTires * 40 + (motorDamaged ? 300 : 0) + (fired ? 12 : 0) + (12 - mara) / 10
    expect(billFor(hurt, owned(hurt)).total).toBeCloseTo(total)
    const mended = edited(hurt, { type: 'mendAll', subjects: owned(hurt).map(({ id }) => id), paidBy: 'crew' })
    expect(balanceOf(mended, 'crew')).toBeCloseTo(-total)
    expect(billFor(mended, owned(mended)).lines).toEqual([])
    expect(['mara', 'kit'].map((id) => record(mended, id).condition)).toEqual(['ok', 'dead'])
  }
})

test('a campaign without money has no prices and charges nobody', () => {
  const dented = withCrew(repair('magpie', 'damage'))
  expect(billFor(dented, [record(dented, 'magpie')])).toMatchObject({ total: null, lines: [{ cost: null }] })
  expect(edited(dented, repair('magpie', 'hp')).repairs.at(-1)).toMatchObject({ cost: null, paidBy: null })
})
