import * as z from 'zod'
import { LIMITS } from '../input/limits'
import { orRefusal, Refusal } from '../input/refusal'
import { figure, term } from '../text/words'

/** Like dice thrown together, their sum counted `times` times. */
export interface Handful {
  count: number
  sides: number
  times: number
}

/** Any expression, multiplied out: (1d4+1)×5 is 1d4 five times, plus 5. */
export interface DiceSum {
  handfuls: Handful[]
  plus: number
}

const TOKEN = /\s*(?:(\d*)\s?d(\d+|%)|(\d{1,3}(?:,\d{3})+(?!\d)|\d+)|(\S))/giy
const SIGNS: Record<string, string> = { '−': '-', '–': '-', '—': '-', '‐': '-', '×': '*', x: '*', X: '*' }
const LARGEST_TOTAL = 1_000_000_000

type Token = DiceSum | string

/** Reads dice as stat blocks write them, or refuses the whole expression with the reason. */
export function parseDice(text: string): DiceSum {
  if (text.length > LIMITS.diceLength) throw new Refusal(`Dice are limited to ${LIMITS.diceLength} characters.`)
  if (!text.trim()) throw new Refusal('Write dice such as 2d6+1.')
  const tokens = tokenise(text)
  const sum = readSum(tokens)
  if (tokens.length > 0) throw unexpected(tokens[0])
  if (sum.handfuls.reduce((dice, { count }) => dice + count, 0) > LIMITS.dice) {
    throw new Refusal(`A roll is limited to ${figure(LIMITS.dice)} dice.`)
  }
  const reach = sum.handfuls.reduce((most, one) => most + one.count * one.sides * Math.abs(one.times), 0)
  if (!(reach + Math.abs(sum.plus) <= LARGEST_TOTAL)) {
    throw new Refusal(`A total is limited to ${figure(LARGEST_TOTAL)}.`)
  }
  return sum
}

/** The usual spelling, which `parseDice` reads back: "2d6 + 1", "1d6 × 10". */
export function formatDice({ handfuls, plus }: DiceSum): string {
  if (handfuls.length === 0) return figure(plus)
  const dice = handfuls.map((handful, index) => {
    const sign = handful.times < 0 ? (index ? ' − ' : '−') : index ? ' + ' : ''
    const times = Math.abs(handful.times)
    return sign + bareDice(handful) + (times === 1 ? '' : ` × ${figure(times)}`)
  })
  return dice.join('') + term(plus)
}

export function bareDice({ count, sides }: { count: number; sides: number }): string {
  return `${count}d${sides}`
}

function tokenise(text: string): Token[] {
  return [...text.normalize('NFKC').matchAll(TOKEN)].map(([, count, sides, number, mark = '']): Token => {
    if (sides) return makeHandful(count ? Number(count) : 1, sides === '%' ? 100 : Number(sides))
    if (number) return { handfuls: [], plus: Number(number.replaceAll(',', '')) }
    return SIGNS[mark] ?? mark
  })
}

function makeHandful(count: number, sides: number): DiceSum {
  if (count < 1 || sides < 1) throw new Refusal('A roll needs at least one die, with at least one side.')
  if (sides > LIMITS.sides) throw new Refusal(`A die is limited to ${figure(LIMITS.sides)} sides.`)
  return { handfuls: [{ count, sides, times: 1 }], plus: 0 }
}

function readSum(tokens: Token[]): DiceSum {
  const sum: DiceSum = { handfuls: [], plus: 0 }
  do {
    const sign = tokens[0] === '+' || tokens[0] === '-' ? tokens.shift() : '+'
    const product = scaled(readProduct(tokens), sign === '-' ? -1 : 1)
    sum.handfuls.push(...product.handfuls)
    sum.plus += product.plus
  } while (tokens[0] === '+' || tokens[0] === '-')
  return sum
}

function readProduct(tokens: Token[]): DiceSum {
  let product = readFactor(tokens)
  while (tokens[0] === '*') {
    tokens.shift()
    const factor = readFactor(tokens)
    if (product.handfuls.length && factor.handfuls.length) throw new Refusal('Dice can be multiplied only by a number.')
    product = factor.handfuls.length ? scaled(factor, product.plus) : scaled(product, factor.plus)
  }
  return product
}

function readFactor(tokens: Token[]): DiceSum {
  const token = tokens.shift()
  if (typeof token === 'object') return token
  if (token !== '(') throw unexpected(token)
  const sum = readSum(tokens)
  const closing = tokens.shift()
  if (closing !== ')') throw closing === undefined ? new Refusal('A bracket is not closed.') : unexpected(closing)
  return sum
}

function scaled({ handfuls, plus }: DiceSum, factor: number): DiceSum {
  return { handfuls: handfuls.map((one) => ({ ...one, times: one.times * factor || 0 })), plus: plus * factor || 0 }
}

function unexpected(token: Token | undefined): Refusal {
  if (token === undefined) return new Refusal('The dice end too soon.')
  if (typeof token === 'object') return new Refusal('Two parts of the dice need +, − or × between them.')
  if (token === '/') return new Refusal('A slash makes it a fraction or several rolls; write one roll, such as 2d6+1.')
  if (token === '@') return new Refusal('The part after @ stands for a number that is not given; write the number.')
  return new Refusal(`“${token}” has no meaning in dice such as 2d6+1.`)
}

/** A field that holds dice. */
export const diceNotation = z.string({ error: 'must be dice, such as 2d6+1' }).check((context) => {
  const sum = orRefusal(() => parseDice(context.value))
  if (!(sum instanceof Refusal)) return
  const reason = sum.message.charAt(0).toLowerCase() + sum.message.slice(1)
  context.issues.push({ code: 'custom', input: context.value, message: `cannot be read: ${reason}` })
})

export function meanOf({ handfuls, plus }: DiceSum): number {
  let mean = plus
  for (const { count, sides, times } of handfuls) mean += (count * times * (sides + 1)) / 2
  return mean
}
