import { spellings, squashed, withoutBrackets } from '../../cells/headings'
import { readSpeed, SECOND_FIGURE, splitUnit, unitMentioned } from '../../cells/speed'
import { listed, quoted } from '../../text/words'
import type { Survey } from './survey'

const TOP = spellings(
  'top speed, max speed, maximum speed, speed max, vmax, top spd, max spd, max velocity, höchstgeschwindigkeit, vitesse max, vitesse maximale, velocidad máxima, velocità massima, topsnelheid',
)
const PLAIN = spellings(
  'speed, spd, total speed, road speed, narrative speed, velocity, geschwindigkeit, vitesse, velocidad, top, max',
)
const ANOTHER_SPEED =
  /charg|revers|cruis|rpm|wind|engine|motor|limit|rotor|shift|gear|torque|power|acc|stall|landing|takeoff|climb|traverse|turret|shell|unit|rank|rating|score/

interface SpeedColumn {
  column: number
  /** Lower is surer. */
  rank: number
  /** The header says more, such as "(ft/round)", and not in a unit that is known. */
  qualified: boolean
}

function rankOf(heading: string): number | undefined {
  const { stem, unit } = splitUnit(heading)
  if (TOP.includes(stem)) return 0
  if (/^(?:top|max).*speed$|(?:top|max|maximum)speed$/.test(stem) && !ANOTHER_SPEED.test(stem)) return 1
  if (/^(?:move(?:ment)?|mv)$/.test(stem)) return 3
  const alone = ['', 'top', 'max'].includes(stem)
  return (alone ? unit === 'mph' || unit === 'kph' : PLAIN.includes(stem)) ? 2 : undefined
}

export function isSpeedHeader(header: string): boolean {
  return candidateOf(header, 0).length > 0
}

function candidateOf(header: string, column: number): SpeedColumn[] {
  const heading = squashed(header)
  const rank = rankOf(heading)
  if (rank !== undefined) return [{ column, rank, qualified: false }]
  if (ANOTHER_SPEED.test(heading.replace('limited', ''))) return []
  const looser = rankOf(squashed(withoutBrackets(header))) ?? (/^(?:top|max)speed/.test(heading) ? 1 : undefined)
  return looser === undefined ? [] : [{ column, rank: looser + 0.5, qualified: !unitMentioned(header) }]
}

/** The column of top speeds, or why it cannot be told. */
export function findSpeedColumn(survey: Survey): { column?: number; why?: string } {
  const { headers } = survey.grid
  const all = headers.flatMap(candidateOf)
  const least = Math.min(...all.map(({ rank }) => rank))
  const tied = all.filter(({ rank }) => rank === least)
  const sound = tied.filter((candidate) => doubtAbout(survey, candidate) === undefined)
  const best = sound.length > 0 ? sound : tied
  const units = best.map(({ column }) => survey.context([column]).speedUnit)
  // The same speeds may be given in two units.
  const twice =
    units.every(({ from }) => from === 'file') && new Set(units.map(({ unit }) => unit)).size === best.length
  const chosen = twice ? (best[units.findIndex(({ unit }) => unit === 'mph')] ?? best[0]) : best[0]
  if (!chosen) return { why: 'No column reads like a top speed' }
  if (best.length > 1 && !twice) {
    return { why: `${listed(best.map(({ column }) => quoted(headers[column] ?? '')))} could each be the top speed` }
  }
  const doubt = doubtAbout(survey, chosen)
  return { column: chosen.column, why: doubt && `${quoted(headers[chosen.column] ?? '')} ${doubt}` }
}

function doubtAbout(survey: Survey, { column, qualified }: SpeedColumn): string | undefined {
  const context = survey.context([column])
  const sample = survey.cells([column]).map(({ cell }) => ({ cell, reading: readSpeed(cell, context) }))
  // Cells such as "not found" only lack a value, so the column is judged by those that have a figure.
  const figures = sample.filter(({ cell }) => /\d/.test(cell))
  const judged = figures.length > 0 ? figures : sample
  const faults = judged.flatMap(({ cell, reading }) => ('fault' in reading ? { cell, fault: reading.fault } : []))
  const [first] = faults
  if (first && faults.length * 2 > judged.length) {
    const what = first.fault === SECOND_FIGURE ? 'a game’s own scale and not mph' : 'no speed in a known unit'
    return `holds cells such as ${quoted(first.cell)}, which is ${what}`
  }
  const bare = figures.filter(({ cell }) => !/[a-z]/i.test(cell))
  if (context.speedUnit.from !== 'default' || bare.length * 2 <= figures.length) return
  if (qualified) return 'does not say that it is in mph or km/h'
  // A cart or two may really be this slow, but not most of a list.
  const isSmall = (context.median ?? Infinity) <= (figures.length > 2 ? 12 : 6)
  return isSmall ? 'holds small numbers, which look like a game’s own scale and not mph' : undefined
}
