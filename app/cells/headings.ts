/** Letters and digits alone, without case or accents: "Top_Speed" and "TOP SPEED" are both "topspeed". */
export function squashed(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
}

/** Spellings written as a sentence of them, the surest first: "top speed, max speed". */
export function spellings(list: string): string[] {
  return list.split(',').map(squashed)
}

/** Bare, they may head a column of scores or one of bonuses. */
export const ABILITIES = spellings(
  'str, dex, con, int, wis, cha, strength, dexterity, constitution, intelligence, wisdom, charisma',
)

export function withoutBrackets(header: string): string {
  return header.replace(/[([][^()[\]]*[)\]]/g, ' ')
}

export const GAME_HEADINGS =
  /^(?:statblock|a?ac|thac0|armou?r(?:class|rating)|defen[cs]e|hardness|cover|dr|toughness|currenthp)$/
/** Grids of real military vehicles have these too. */
export const WAR_HEADINGS = /^(?:armou?r|weapons?|wpns|hull|damage)$/
export const SHOWROOM_HEADINGS = /^(?:make|brand|manufacturer|model|year|msrp|doors)$/
export const ENGINE_HEADINGS =
  /^(?:displ?|cc|kw|gears?)$|mpg|^cyl|torque|displacement|^engine|^fuel|transmission|gearbox|^accel|^0(?:to)?(?:60|62|100)|drivetrain|battery|horsepower/

export function mentions(headings: ReadonlySet<string>, pattern: RegExp): boolean {
  return [...headings].some((heading) => pattern.test(heading))
}

export function isAboutRealCars(headings: ReadonlySet<string>): boolean {
  return mentions(headings, SHOWROOM_HEADINGS) || mentions(headings, ENGINE_HEADINGS)
}
