import { figure } from './words'

/** Sums are kept to the hundredth, so that 0.1 and 0.2 make 0.3. */
export function roundedMoney(amount: number): number {
  return Math.round(amount * 100) / 100 || 0
}

/** "$1,200", "−$12.50", "120 gp". A sign stands before the figure, and a word after it. */
export function moneyInWords(amount: number, currency: string): string {
  const size = roundedMoney(Math.abs(amount))
  const digits = figure(size).replace(/\.\d$/, '$&0')
  const named = /\p{Sc}$/u.test(currency) ? currency + digits : `${digits}\u00a0${currency}`.trim()
  return amount < 0 ? `−${named}` : named
}

const UNIT = String.raw`[\p{L}\p{Sc}][\p{L}\p{Sc}. ]*`
const WHOLE = String.raw`[1-9]\d{0,2}(?<group>[.,' ’])\d{3}(?:\k<group>\d{3})*|\d*`
const SUM = new RegExp(
  String.raw`^(?:${UNIT}?)?(?<whole>${WHOLE})(?:[.,](?<cents>\d{1,2}|-))?(?<thousands>k\b)? ?(?:${UNIT})?$`,
  'iu',
)

/** A sum as people type it: "$120", "120 gp", "12,50", "1.200,50 €", "2k". Null if it is not one. */
export function readMoney(typed: string): number | null {
  const { whole = '', cents = '', thousands } = SUM.exec(typed.normalize('NFKC').trim().slice(0, 60))?.groups ?? {}
  const digits = `${whole.replace(/\D/g, '')}.${cents.replace('-', '')}`
  return digits === '.' ? null : roundedMoney(Number(digits) * (thousands ? 1_000 : 1))
}
