/** Text without case or accents, so that "zoe" finds "Zoë". */
export function foldText(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase()
}

/** A test for folded text that holds every word of the query. */
export function matcher(query: string): (folded: string) => boolean {
  const words = foldText(query).split(/\s+/)
  return (folded) => words.every((word) => folded.includes(word))
}

/** For sorting what matches: 0 for the very name, 1 for a name with a word that starts so, and 2 for the rest. */
export function remoteness(query: string): (foldedName: string) => number {
  const sought = foldText(query).trim()
  return (name) => (name === sought ? 0 : ` ${name}`.includes(` ${sought}`) ? 1 : 2)
}
