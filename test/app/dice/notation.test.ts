import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { type DiceSum, formatDice, parseDice } from '../../../app/dice/notation'
import { Refusal } from '../../../app/input/refusal'

const SEEDED = { seed: 8, numRuns: 500 }

test.each([
  ['d20', '1d20'],
  ['3D6', '3d6'],
  ['d%', '1d100'],
  ['1d4+1', '1d4 + 1'],
  ['2D6+ 1', '2d6 + 1'],
  ['1d3–1', '1d3 − 1'],
  ['1d6 − 1', '1d6 − 1'],
  ['1d6 X 10', '1d6 × 10'],
  ['2d6x10', '2d6 × 10'],
  ['12d6×10', '12d6 × 10'],
  ['2d4 × 1,000', '2d4 × 1,000'],
  ['(1d4+1)×5', '1d4 × 5 + 5'],
  ['7d8 + 7d10 + 28', '7d8 + 7d10 + 28'],
  ['１ｄ６＋２', '1d6 + 2'],
  ['5', '5'],
])('%s is %s', (written, usual) => {
  expect(formatDice(parseDice(written))).toBe(usual)
})

test.each([
  ['1d6/19–20', /slash/],
  ['5D6/3D6/1D6', /slash/],
  ['1/2 d8', /slash/],
  ['1d10 + @mod', /after @/],
  ['1d6 fire', /“f” has no meaning/],
  ['1d6 2d6', /need \+, − or ×/],
  ['1d6 × 1d4', /only by a number/],
  ['(1d6', /not closed/],
  ['1d6+', /end too soon/],
  ['0d6', /at least one die/],
  ['1001d6', /1,000 dice/],
  ['1d1001', /1,000 sides/],
  ['1d6'.padEnd(201, '+1'), /200 characters/],
  ['', /such as 2d6\+1/],
])('%s is refused with the reason', (written, reason) => {
  expect(() => parseDice(written)).toThrow(reason)
})

/** The total when every die shows its `face`. */
function totalOf({ handfuls, plus }: DiceSum, face: (sides: number) => number) {
  return handfuls.reduce((total, { count, sides, times }) => total + count * face(sides) * times, plus)
}

describe('any dice', () => {
  const small = fc.integer({ min: 1, max: 12 })
  const spaced = (...signs: string[]) =>
    fc
      .tuple(fc.constantFrom('', ' '), fc.constantFrom(...signs), fc.constantFrom('', ' '))
      .map((parts) => parts.join(''))
  const handful = fc
    .tuple(small, fc.constantFrom('d', 'D'), small)
    .map(([count, d, sides]) => ({ text: `${count}${d}${sides}`, ones: count, sixes: count * sides }))
  const number = small.map((value) => ({ text: String(value), ones: value, sixes: value }))
  const { sum } = fc.letrec<Record<'sum' | 'term', { text: string; ones: number; sixes: number }>>((tie) => ({
    term: fc.oneof(
      { maxDepth: 2 },
      handful,
      number,
      fc.tuple(tie('sum'), spaced('x', 'X', '×', '*'), small).map(([inner, sign, times]) => ({
        text: `(${inner.text})${sign}${times}`,
        ones: inner.ones * times,
        sixes: inner.sixes * times,
      })),
    ),
    sum: fc.tuple(tie('term'), spaced('+', '-', '−', '–'), tie('term')).map(([left, sign, right]) => {
      const way = sign.includes('+') ? 1 : -1
      const text = left.text + sign + right.text
      return { text, ones: left.ones + way * right.ones, sixes: left.sixes + way * right.sixes }
    }),
  }))

  test('total what their arithmetic says, on the lowest faces and the highest', () => {
    fc.assert(
      fc.property(sum, ({ text, ones, sixes }) => {
        const dice = parseDice(text)
        expect([totalOf(dice, () => 1), totalOf(dice, (sides) => sides)]).toEqual([ones, sixes])
      }),
      SEEDED,
    )
  })

  test('read back from their usual spelling', () => {
    fc.assert(
      fc.property(sum, ({ text }) => {
        expect(parseDice(formatDice(parseDice(text)))).toEqual(parseDice(text))
      }),
      SEEDED,
    )
  })

  test('are refused whole when something else follows them', () => {
    fc.assert(
      fc.property(sum, fc.constantFrom('/19', ' fire', '+@mod', '!', '.5', ')'), ({ text }, tail) => {
        expect(() => parseDice(text + tail)).toThrow(Refusal)
      }),
      SEEDED,
    )
  })
})

test('no text does worse than be refused', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'0123456789dD%+-x*(), /') }), (text) => {
      try {
        expect(totalOf(parseDice(text), (sides) => sides)).toSatisfy(Number.isSafeInteger)
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal)
      }
    }),
    { ...SEEDED, numRuns: 3_000 },
  )
})
