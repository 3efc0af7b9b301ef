import { LIMITS } from '../input/limits'
import { squashed } from './headings'
import { leadingNumber, plain } from './numbers'
import type { CellContext, Reading } from './reading'

export const SPEED_UNITS = ['mph', 'kph', 'knots', 'mps', 'squares'] as const
export type SpeedUnit = (typeof SPEED_UNITS)[number]

/** The unit of a speed that names none, and who said so. */
export interface UsualUnit {
  unit: SpeedUnit
  from: 'user' | 'file' | 'default'
}

const METRES_IN_A_MILE = 1609.344

/** `written` matches squashed text. */
const UNITS: Record<SpeedUnit, { name: string; mph: number; written: string }> = {
  mph: { name: 'mph', mph: 1, written: 'mph|mih|mihr|miles?(?:per|an)?h(?:ou)?r?' },
  kph: {
    name: 'km/h',
    mph: 1000 / METRES_IN_A_MILE,
    written: 'kph|kms?(?:p|per)?h(?:ou)?r?|kmu|kmt|kilomet(?:er|re)s?(?:per|an)?hour|кмч',
  },
  knots: { name: 'knots', mph: 1852 / METRES_IN_A_MILE, written: 'knots?|kts?|kn' },
  mps: { name: 'm/s', mph: 3600 / METRES_IN_A_MILE, written: 'mps|ms|msec|met(?:er|re)spersecond' },
  // The d20 games move five-foot squares in a six-second round.
  squares: { name: 'd20 squares a round', mph: (5 * 600) / 5280, written: 'squares' },
}

const WHOLE = SPEED_UNITS.map((unit) => ({ unit, pattern: new RegExp(`^(?:in)?(?:${UNITS[unit].written})$`) }))
const ENDING = new RegExp(`(?:in)?(?:${SPEED_UNITS.map((unit) => UNITS[unit].written).join('|')})$`)

export function unitName(unit: SpeedUnit): string {
  return UNITS[unit].name
}

function inMph(speed: number, unit: SpeedUnit): number {
  return Math.round(speed * UNITS[unit].mph)
}

export function unitNamed(text: string): SpeedUnit | undefined {
  const name = squashed(text)
  return WHOLE.find(({ pattern }) => pattern.test(name))?.unit
}

/** A squashed header without the unit that it ends in: "topspeedkmh" is "topspeed" in kph. */
export function splitUnit(heading: string): { stem: string; unit: SpeedUnit | undefined } {
  const stem = heading.replace(ENDING, '')
  const unit = unitNamed(heading.slice(stem.length))
  // "Params" is not in m/s, and "mph or kph" is in neither.
  const isMeant =
    (unit === 'mph' || unit === 'kph' || /(?:speed|spd|velocity|max)$/.test(stem)) && !/mph|kph|kmh/.test(stem)
  return isMeant ? { stem, unit } : { stem: heading, unit: undefined }
}

/** The one unit of speed that a title or a header mentions. */
export function unitMentioned(text: string): SpeedUnit | undefined {
  const mentions = text.match(/(?<![a-z])(?:mph|kph|kmp?h|km\/hr?|knots|m\/s)(?![a-z])/gi) ?? []
  const units = new Set(mentions.map(unitNamed))
  return units.size === 1 ? [...units][0] : undefined
}

const ROUGHLY = /^(?:[~≈>]|c\.|ca\.?|approx\.?|about|up to|over) ?/i

export const SECOND_FIGURE = 'has a second figure in brackets and no unit, so it may not be mph'

export function readSpeed(cell: string, context: CellContext): Reading {
  const text = plain(cell.replace(/(?<=\d) ?(?:½| 1\/2\b)/, '.5')).replace(ROUGHLY, '')
  const number = leadingNumber(text, context, LIMITS.speed * 2)
  if (!number) return { fault: 'is not a speed' }
  if ('fault' in number) return number
  const { from, unit: usual } = context.speedUnit
  const [, after = '', aside = ''] = /^([^([]*)(.*)$/.exec(number.rest) ?? []
  // "155 mph / 250 km/h" says one speed twice.
  const written = after.replace(/^([a-z][a-z/. ]*?) ?[/,|] ?\d[\d.,]* ?(?:mph|kph|km\/?h) *$/i, '$1')
  const stated = written ? unitNamed(written) : undefined
  if (/\d/.test(written)) return { fault: 'is not one speed' }
  if (!stated && !/^[+*†\s]*$/.test(written)) return { fault: 'is not in a known unit of speed' }
  if (!stated && from === 'default' && /\d/.test(aside)) return { fault: SECOND_FIGURE }
  const unit = stated ?? (aside ? unitNamed(aside) : undefined) ?? usual
  const bare = !stated && unit === usual && from === 'default'
  const how = bare ? 'no unit is given, so read as mph' : unit === 'mph' ? undefined : `${unitName(unit)} to mph`
  return { value: inMph(number.value, unit), how }
}
