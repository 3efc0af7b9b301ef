import type { Setting } from './cells/reading'
import { spellings } from './headings'
import type { Kind } from './table'

// What a table is about shows in its headers, the ones that no field uses included.

const GAME_HEADINGS = /^(?:a?ac|armou?r(?:class|rating)|defen[cs]e|hardness|cover|dr|toughness|currenthp)$/
/** Tables of real military vehicles have these too. */
const WAR_HEADINGS = /^(?:armou?r|weapons?|wpns|crew|hull|damage)$/
const CAR_HEADINGS =
  /^(?:make|brand|manufacturer|model|year|disp|kw|msrp|gears?|doors)$|mpg|^cyl|torque|displacement|^engine|^fuel|transmission|gearbox|^accel|^0(?:to)?(?:60|62|100)|drivetrain|battery|horsepower/
const VEHICLE_HEADINGS =
  /(?:top|max).*speed|mph$|kmh$|kph$|^(?:vehicles?|cars?|vehiclename|seats|t[iy]res?|tirecount|wheels|cover|airbags|seatbelts|passengers|cargo|hull|silhouette|vmax)$/

const PERSON_HEADINGS = new Set(
  spellings(
    'str, dex, con, int, wis, cha, strength, dexterity, constitution, intelligence, wisdom, charisma, level, lvl, race, ' +
      'ancestry, alignment, character, character name, player, npc, monster, first name, death save, drive bonus, ' +
      'driver skill, training, detection, fort, ref, thac0, xp, cr, hd, dex bonus, attack bonus, gender, age',
  ),
)

function mentions(headings: ReadonlySet<string>, pattern: RegExp): boolean {
  return [...headings].some((heading) => pattern.test(heading))
}

export function isAboutRealCars(headings: ReadonlySet<string>): boolean {
  return mentions(headings, CAR_HEADINGS)
}

export function isTelling(heading: string): boolean {
  return PERSON_HEADINGS.has(heading) || VEHICLE_HEADINGS.test(heading) || CAR_HEADINGS.test(heading)
}

/** Vehicles, unless the headers or the sheet's name point to people. */
export function likelyKind(headings: ReadonlySet<string>, title: string): Kind {
  const all = [...headings]
  const people = all.filter((heading) => PERSON_HEADINGS.has(heading)).length
  const vehicles = all.filter((heading) => VEHICLE_HEADINGS.test(heading) || CAR_HEADINGS.test(heading)).length
  if (people !== vehicles) return people > vehicles ? 'people' : 'vehicles'
  if (/people|character|npc|party|crew|driver/i.test(title)) return 'people'
  const isStatBlock =
    mentions(headings, /^(?:ac|armou?rclass|class)$/) && !mentions(headings, /speed|spd|vel|^armou?r$/)
  return isStatBlock ? 'people' : 'vehicles'
}

/** "HP" is hit points in a game's table and horsepower in a car dealer's. */
export function mayBeHorsepower({ heading, headings, median }: Setting): string | null {
  if (!heading.includes('hp')) return null
  const why = 'it looks like horsepower, not hit points'
  if (/power|engine|motor|kw|rpm|metric/.test(heading)) return why
  if (mentions(headings, GAME_HEADINGS) || mentions(headings, /horsepower|bhp/)) return null
  const high = (median ?? 0) > (mentions(headings, WAR_HEADINGS) ? 200 : 100)
  const real = isAboutRealCars(headings)
  return (heading.includes('max') ? real && high : real || high) ? why : null
}
