/** Text without case or accents, so that "zoe" finds "Zoë". */
export function foldText(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase()
}

/** A test for folded text that holds every word of the query. */
export function matcher(query: string): (folded: string) => boolean {
  const words = foldText(query).split(/\s+/)
  return (folded) => words.every((word) => folded.includes(word))
}
