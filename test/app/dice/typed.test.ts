import { expect, test } from 'vitest'
import { readTyped } from '../../../app/dice/typed'

const damage = { count: 4, sides: 6 }

test.each([
  ['', null],
  ['14', 14],
  [' 3 + 5+6+1 ', 15],
  ['１２', 12],
])('4d6 typed as “%s” is %s', (text, answer) => expect(readTyped(damage, text)).toEqual({ answer }))

test.each([
  [damage, '9+9', 'For 4d6, type the sum, or all 4 numbers.'],
  [damage, '9+1+1+1', '1d6 cannot show 9; it gives 1 to 6.'],
  [damage, '25', '4d6 cannot show 25; it gives 4 to 24.'],
  [{ count: 1, sides: 20 }, '12+3', 'For 1d20, type the die alone; the modifiers are added for you.'],
])('%o refuses “%s”', (roll, text, fault) => expect(readTyped(roll, text)).toEqual({ fault }))

test('an offer takes one yes or no, and never the first of several', () => {
  expect(['Y', 'no', ''].map((text) => readTyped({}, text).answer)).toEqual([true, false, true])
  expect(['ynn', 'ny'].map((text) => readTyped({}, text).fault)).toEqual(Array(2).fill('Type Y for yes or N for no.'))
})
