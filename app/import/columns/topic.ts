import type { Setting } from '../cells/reading'
import type { Kind } from '../table'
import { ABILITIES, spellings } from './headings'
import type { Survey } from './survey'

// What a table is about shows in its headers, the ones that no field uses included.

const GAME_HEADINGS = /^(?:a?ac|armou?r(?:class|rating)|defen[cs]e|hardness|cover|dr|toughness|currenthp)$/
/** Tables of real military vehicles have these too. */
const WAR_HEADINGS = /^(?:armou?r|weapons?|wpns|hull|damage)$/
const SHOWROOM_HEADINGS = /^(?:make|brand|manufacturer|model|year|msrp|doors)$/
const ENGINE_HEADINGS =
  /^(?:displ?|cc|kw|gears?)$|mpg|^cyl|torque|displacement|^engine|^fuel|transmission|gearbox|^accel|^0(?:to)?(?:60|62|100)|drivetrain|battery|horsepower/
const VEHICLE_HEADINGS =
  /(?:top|max).*speed|mph$|kmh$|kph$|^(?:vehicles?|cars?|vehiclename|seats|t[iy]res?|tirecount|wheels|cover|airbags|seatbelts|passengers|cargo|hull|silhouette|vmax)$/

const PERSON_HEADINGS = new Set([
  ...ABILITIES,
  ...spellings(
    'level, lvl, race, ancestry, alignment, character, character name, player, npc, monster, first name, death save, drive bonus, driver skill, training, detection, fort, ref, thac0, xp, cr, hd, dex bonus, attack bonus, gender, age',
  ),
])

/** Not "fighter" or "ranger", which are vehicles too. */
const CHARACTER_CLASS =
  /\b(?:cleric|wizard|magic.user|thief|rogue|paladin|bard|barbarian|druid|monk|warlock|sorcerer|dwarf|elf|halfling|humanoid)\b/i

function mentions(headings: ReadonlySet<string>, pattern: RegExp): boolean {
  return [...headings].some((heading) => pattern.test(heading))
}

export function isAboutRealCars(headings: ReadonlySet<string>): boolean {
  return mentions(headings, SHOWROOM_HEADINGS) || mentions(headings, ENGINE_HEADINGS)
}

function isOfVehicles(heading: string): boolean {
  return [VEHICLE_HEADINGS, SHOWROOM_HEADINGS, ENGINE_HEADINGS].some((pattern) => pattern.test(heading))
}

export function isTelling(heading: string): boolean {
  return PERSON_HEADINGS.has(heading) || isOfVehicles(heading)
}

/** Vehicles, unless the headers, the sheet's name or the cells point to people. */
export function likelyKind(survey: Survey): Kind {
  const { known, table } = survey
  const people = [...known].filter((heading) => PERSON_HEADINGS.has(heading)).length
  const vehicles = [...known].filter(isOfVehicles).length
  if (people !== vehicles) return people > vehicles ? 'people' : 'vehicles'
  const holds = (headers: string, pattern: RegExp): boolean =>
    survey.columnsSpelled(spellings(headers)).some((at) => survey.cells([at]).some(({ cell }) => pattern.test(cell)))
  if (/people|character|npc|party|crew|driver/i.test(table.title) || holds('class, role, type', CHARACTER_CLASS)) {
    return 'people'
  }
  const drives = mentions(known, /speed|spd|vel/) && !holds('speed', /^[23][05] ?(?:ft|feet|')/i)
  const isStatBlock = mentions(known, /^(?:ac|armou?rclass|class)$/) && !drives && !mentions(known, /^armou?r$/)
  return isStatBlock ? 'people' : 'vehicles'
}

/** "HP" is hit points in a game's table and horsepower in a car dealer's. Where nothing shows which, it is not used. */
export function mayBeHorsepower({ heading, headings, median }: Setting): string | null {
  if (!heading.includes('hp')) return null
  const why = 'it looks like horsepower, not hit points'
  if (/power|engine|motor|kw|rpm|metric/.test(heading)) return why
  if (mentions(headings, GAME_HEADINGS) || mentions(headings, /horsepower|bhp/)) return null
  const isArmed = mentions(headings, WAR_HEADINGS)
  const isHigh = (median ?? 0) > (isArmed ? 200 : 100)
  const isReal = isAboutRealCars(headings)
  if (heading.includes('max')) return mentions(headings, ENGINE_HEADINGS) || (isReal && isHigh) ? why : null
  if (isReal || isHigh) return why
  return isArmed ? null : 'nothing shows whether it is hit points or horsepower'
}
