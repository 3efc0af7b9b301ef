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
