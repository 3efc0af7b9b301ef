import { meanOf, parseDice } from '../dice/notation'
import { jsonIn } from '../input/json'
import { orRefusal, Refusal } from '../input/refusal'
import { listed, spelledOut } from '../text/words'
import { isAboutRealCars, spellings, squashed } from './headings'
import { leadingNumber, plain } from './numbers'
import type { CellContext, Reader, Reading } from './reading'

/** A remark after a number, as in "17 (chain mail)" and "22 hp", that does not change it. */
const ASIDE = /^(?:hp|hit points|ac|xp|t[iy]res|wheels)? ?(?:\([^()]*\))?[*†]*$/i

export function readText(cell: string): Reading {
  return { value: cell }
}

export function readWhole(cell: string, context: CellContext): Reading {
  // "1.200" is a whole number only if it means 1,200. "14.000" may also mean 14.
  const isThousands = context.semicolons ? /\.\d{3}/.test(cell) : /\.(?!000)\d{3}/.test(cell)
  const number = leadingNumber(cell, isThousands ? { ...context, decimalMark: context.decimalMark ?? ',' } : context)
  if (number && 'fault' in number) return number
  if (!number || !ASIDE.test(number.rest)) return { fault: 'is not a number' }
  return Number.isInteger(number.value) ? { value: number.value } : { fault: 'is not a whole number' }
}

/** "12/20" is 12 left of 20. */
export function readMaxHp(cell: string, context: CellContext): Reading {
  if (/^(?:hd|hitdi)/.test(context.heading) || /^\d*d\d/.test(cell)) return readHitDice(plain(cell))
  const [, left, most] = /^(-?\d+) ?(?:\/|of) ?(\d+)$/.exec(plain(cell)) ?? []
  if (left === undefined || Number(left) > Number(most)) return readWhole(cell, context)
  return { value: Number(most), also: { hp: Number(left) }, how: 'read as current and maximum' }
}

/** "2+1 (10hp)" states its hit points. "2+1" and "2d8+1" have the mean of their dice, which are d8 unless they say. */
function readHitDice(cell: string): Reading {
  const stated = /\((\d+) ?(?:hp)?\)|(\d+) ?hp/i.exec(cell)
  if (stated) return { value: Number(stated[1] ?? stated[2]) }
  const written = cell.replace(/\*+$/, '').replace(/^1[/⁄]2$/, '1d4')
  const dice = orRefusal(() => parseDice(written.replace(/^\d+(?![\dd])/i, '$&d8')))
  if (dice instanceof Refusal) return { fault: 'is not a number of hit dice' }

  return { value: Math.max(1, Math.floor(meanOf(dice))), how: 'hit dice to their mean, at a d8 each unless they say' }
}

/** Early editions count armor class down from 9, and give the ascending one in brackets: "7 [12]". */
export function readAc(cell: string, context: CellContext): Reading {
  const [, first, second] = /^(-?\d+) ?[[(/] ?(-?\d+)[\])]?$/.exec(plain(cell)) ?? []
  if (first !== undefined) {
    if (![19, 20].includes(Number(first) + Number(second))) return { fault: 'gives two armor classes' }
    const value = cell.includes('[') ? Number(second) : Math.max(Number(first), Number(second))
    return { value, how: 'the ascending one is taken' }
  }
  const reading = readWhole(cell, context)
  const { heading, headings, median } = context
  const descends =
    /^dac$|desc/.test(heading) || (!/^aac$|asc/.test(heading) && headings.has('thac0') && (median ?? 10) < 10)
  if ('fault' in reading) return reading
  const isLow = /^(?:ac|armou?rclass)$/.test(heading) && (median ?? 10) < 8
  if (!descends)
    return isLow ? { ...reading, how: 'taken as ascending; head the column DAC if it counts down' } : reading
  return { value: 19 - Number(reading.value), how: 'descending to ascending, as 19 − AC' }
}

export function readThac0(cell: string, context: CellContext): Reading {
  const reading = readWhole(cell.replace(/\[.*\]$/, '').trim(), context)
  return 'fault' in reading ? reading : { value: 19 - Number(reading.value), how: 'THAC0 to a bonus, as 19 − THAC0' }
}

export function abilityBonus(score: number): number {
  return Math.floor((score - 10) / 2)
}

/** Whether a column of abilities holds scores, such as 14, and not bonuses, such as 2. */
export function holdsScores({ heading, median, hasScores }: CellContext): boolean {
  return hasScores || heading.includes('score') || (median ?? 0) > 5
}

const HIGHEST_SCORE = 30

function readAbility(cell: string, context: CellContext): Reading {
  const reading = readWhole(cell, context)
  const isPercentile = 'value' in reading && Math.max(Number(reading.value), context.median ?? 0) > HIGHEST_SCORE
  return isPercentile && !context.isMeant ? { fault: 'looks like a percentage, not a score of 3 to 18' } : reading
}

export function readAbilityScore(cell: string, context: CellContext): Reading {
  return /^[+-]/.test(plain(cell)) ? { fault: 'is a bonus, not a score' } : readAbility(cell, context)
}

export function readAbilityBonus(cell: string, context: CellContext): Reading {
  const reading = readAbility(cell, context)
  if ('fault' in reading || /bonus|mod/.test(context.heading) || /^[+-]/.test(plain(cell))) return reading
  if (!holdsScores(context)) return { ...reading, how: 'taken as a bonus, not a score' }
  return { value: abilityBonus(Number(reading.value)), how: 'a score to a bonus, as (score − 10) / 2' }
}

/** "5", "2+2" and "1 driver, 6 psgr". */
export function readSeats(cell: string, context: CellContext): Reading {
  const parts = plain(cell).split(/ ?(?:[+&;]|\band\b|,(?= )|(?<=[a-z.]),) ?/i)
  let seats = 0
  for (const part of parts) {
    if (/^(?:driver|pilot|rider)$/i.test(part)) seats++
    else if (!/^none$/i.test(part)) {
      const number = leadingNumber(part, context)
      const isCount = number && 'value' in number && Number.isInteger(number.value) && number.value >= 0
      if (!isCount || !/^(?:-?(?:seat|p|cr|dr|ri|g|oc|tr|men|man|adult)[a-z.]*)?$/i.test(number.rest)) {
        return { fault: 'is not a number of seats' }
      }
      seats += number.value
    }
  }
  // A game's passengers ride beside a driver; a car maker's include the driver.
  if (/^(?:pass|psgr|pax)/.test(context.heading) && !isAboutRealCars(context.headings)) {
    return { value: seats + 1, how: 'a seat is added for the driver' }
  }
  return { value: seats, how: parts.length > 1 ? 'added up' : undefined }
}

const YES = new Set(spellings('true, yes, y, t, x, 1, on, standard, std, ja, oui, si, wahr, vrai, verdadero'))
const NO = new Set(spellings('false, no, n, f, 0, off, none, nein, non, falsch, faux, falso'))

export function readFlag(cell: string): Reading {
  const word = squashed(cell)
  if (YES.has(word) || /^[✓✔☑✅]/.test(cell)) return { value: true }
  return NO.has(word) || /^[✗✘☐❌]/.test(cell) ? { value: false } : { fault: 'is neither yes nor no' }
}

/** A reader of one of a few values, each of which may have other spellings. */
export function choiceOf<T extends string>(values: readonly T[], others: Partial<Record<T, string>> = {}): Reader {
  const meanings = new Map(
    values.flatMap((value) => spellings(`${value},${others[value] ?? value}`).map((word) => [word, value] as const)),
  )
  const fault = `is not ${values.length > 8 ? 'one of the choices' : listed(values.map(spelledOut), 'or')}`
  return (cell) => {
    const value = meanings.get(squashed(cell))
    return value === undefined ? { fault } : { value }
  }
}

/** "a; b", or a JSON list where an item has a separator in it. */
export function readList(cell: string): Reading {
  const json = cell.startsWith('[') ? jsonIn(cell) : undefined
  if (Array.isArray(json)) return { value: json }
  return { value: cell.split(/[;,\n]/).flatMap((item) => item.trim() || []) }
}
