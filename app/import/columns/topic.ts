import { ABILITIES, ENGINE_HEADINGS, mentions, SHOWROOM_HEADINGS, spellings } from '../../cells/headings'
import type { Kind } from '../grid'
import type { Survey } from './survey'

// What a grid is about shows in its headers, the ones that no field uses included.

const VEHICLE_HEADINGS =
  /(?:top|max).*speed|mph$|kmh$|kph$|^(?:vehicles?|cars?|vehiclename|seats|t[iy]res?|tirecount|wheels|cover|airbags|seatbelts|passengers|cargo|(?:max)?hull|silhouette|vmax)$/

const PERSON_HEADINGS = new Set([
  ...ABILITIES,
  ...spellings(
    'level, lvl, race, ancestry, alignment, character, character name, player, npc, monster, first name, death save, drive bonus, driver skill, training, detection, fort, ref, thac0, xp, cr, dex bonus, attack bonus, gender, age',
  ),
])

/** Not "fighter" or "ranger", which are vehicles too. */
const CHARACTER_CLASS =
  /\b(?:cleric|wizard|magic.user|thief|rogue|paladin|bard|barbarian|druid|monk|warlock|sorcerer|dwarf|elf|halfling|humanoid)\b/i

function isOfVehicles(heading: string): boolean {
  return [VEHICLE_HEADINGS, SHOWROOM_HEADINGS, ENGINE_HEADINGS].some((pattern) => pattern.test(heading))
}

export function isTelling(heading: string): boolean {
  return PERSON_HEADINGS.has(heading) || isOfVehicles(heading)
}

/** Vehicles, unless the headers, the sheet's name or the cells point to people. */
export function likelyKind(survey: Survey): Kind {
  const { known, grid } = survey
  const people = [...known].filter((heading) => PERSON_HEADINGS.has(heading)).length
  const holds = (headers: string, pattern: RegExp): boolean =>
    survey.columnsSpelled(spellings(headers)).some((at) => survey.cells([at]).some(({ cell }) => pattern.test(cell)))
  const vehicles = [...known].filter(isOfVehicles).length + (holds('speed, spd, move, mv', /mph|kph|km/i) ? 2 : 0)
  if (people !== vehicles) return people > vehicles ? 'people' : 'vehicles'
  if (/people|character|npc|party|crew|driver/i.test(grid.title) || holds('class, role, type', CHARACTER_CLASS)) {
    return 'people'
  }
  const drives = mentions(known, /speed|spd|vel/) && !holds('speed', /^[23][05] ?(?:ft|feet|')/i)
  const isStatBlock =
    mentions(known, /^(?:ac|armou?rclass|class|hd|hitdice|saves?|statblock)$/) &&
    !drives &&
    !mentions(known, /^armou?r$/)
  return isStatBlock ? 'people' : 'vehicles'
}
