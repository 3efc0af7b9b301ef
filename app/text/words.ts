/** 1,250 and −3. Written out because the first use of `Intl` costs more than a whole script takes to play. */
export function figure(value: number): string {
  const [whole = '', decimals] = String(Math.abs(value)).split('.')
  return (value < 0 ? '−' : '') + whole.replace(/\B(?=(\d{3})+$)/g, ',') + (decimals ? `.${decimals}` : '')
}

/** +2, 0 and −4. */
export function signed(value: number): string {
  return value > 0 ? `+${figure(value)}` : figure(value)
}

/** " + 2" or " − 4" to continue a sum, and nothing for 0. */
export function term(value: number): string {
  return value === 0 ? '' : ` ${value < 0 ? '−' : '+'} ${figure(Math.abs(value))}`
}

const FRACTIONS: Record<string, string> = { '1/2': '½', '1/3': '⅓', '2/3': '⅔', '1/4': '¼', '3/4': '¾', '1/8': '⅛' }
const LARGEST_DENOMINATOR = 100

/** ¼, 1⅓, 0.3 or 2/7: never a rounded figure where an exact one can be written. */
export function fraction(value: number): string {
  const whole = Math.floor(value)
  const isWhole = (amount: number): boolean => Math.abs(amount - Math.round(amount)) < 1e-9
  for (let parts = 2; parts <= LARGEST_DENOMINATOR && !isWhole(value); parts++) {
    if (!isWhole(value * parts)) continue
    const sign = FRACTIONS[`${Math.round((value - whole) * parts)}/${parts}`]
    if (sign) return (whole || '') + sign
    if (!isWhole(value * 1_000)) return `${Math.round(value * parts)}/${parts}`
    break
  }
  return figure(Math.round(value * 1_000) / 1_000)
}

export function feet(distance: number): string {
  return `${figure(distance)} ft`
}

/** "250 ft ahead", "40 ft behind" or "level". */
export function gapInWords(gap: number, distanceInWords: (distance: number) => string = feet): string {
  return gap === 0 ? 'level' : `${distanceInWords(Math.abs(gap))} ${gap > 0 ? 'ahead' : 'behind'}`
}

export function count(amount: number, one: string, many: string = `${one}s`): string {
  return `${figure(amount)} ${amount === 1 ? one : many}`
}

/** "a, b and c" */
export function listed(items: readonly string[], conjunction: string = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`
}

/** “Text” on one line, cut short for a message. */
export function quoted(text: string): string {
  const line = text.slice(0, 200).replace(/[\s\p{Cc}]+/gu, ' ')
  return `“${line.length > 40 ? `${line.slice(0, 40)}…` : line}”`
}

/** "3 May · 2 rounds", without the parts that are empty. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ')
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** "blownTires" and "very-rough" as "blown tires" and "very rough". */
export function spelledOut(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll('-', ' ')
}

const ABBREVIATIONS: Record<string, string> = { hp: 'hit points', ac: 'AC', dc: 'DC', xp: 'XP' }

/** "Blown tires", "Max hit points", "AC". */
export function fieldLabel(key: string): string {
  return capitalised(spelledOut(key).replace(/\b(hp|ac|dc|xp)\b/g, (word) => ABBREVIATIONS[word] ?? word))
}

export function valueInWords(value: number | string | boolean): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return typeof value === 'number' ? figure(value) : value
}

/** "2nd" */
export function ordinal(place: number): string {
  const isTeen = place % 100 >= 11 && place % 100 <= 13
  return `${place}${(!isTeen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`
}

/** "Dune buggies". It is only ever offered as a name, which can be typed over. */
export function plural(noun: string): string {
  if (/(s|x|ch|sh)$/.test(noun)) return `${noun}es`
  return /[^aeiou]y$/.test(noun) ? `${noun.slice(0, -1)}ies` : `${noun}s`
}

/** "Wasp", of "Wasp 4". */
export function unnumbered(name: string): string {
  return name.replace(/ \d+$/, '')
}
