import { expect, test } from 'vitest'
import { figure, gapInWords, ordinal } from '../../../app/text/words'

test('places have the endings that English gives them', () => {
  const endings = { one: 'st', two: 'nd', few: 'rd', other: 'th' }
  const english = new Intl.PluralRules('en', { type: 'ordinal' })
  for (let place = 1; place <= 125; place++) expect(ordinal(place)).toBe(place + endings[english.select(place)])
})

test('a gap is ahead, behind or level', () => {
  expect([1_250, -40, 0, -0].map((gap) => gapInWords(gap))).toEqual([
    '1,250 ft ahead',
    '40 ft behind',
    'level',
    'level',
  ])
  expect(gapInWords(-40, figure)).toBe('40 behind')
})
