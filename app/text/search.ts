/** Text without case or accents, so that "zoe" finds "Zoë". */
export function foldText(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase()
}

/** A test for folded text that holds every word of the query. */
export function matcher(query: string): (folded: string) => boolean {
  const words = foldText(query).split(/\s+/)
  return (folded) => words.every((word) => folded.includes(word))
}

/** How well a match fits, the best first. */
export const FIT = { wholeName: 0, startOfName: 1, wordsOfName: 2, startsOfWords: 3, anywhere: 4 }

/** For sorting what matches, from its folded name and all of its folded text. */
export function fitTo(query: string): (name: string, text: string) => number {
  const sought = foldText(query).trim()
  const spaced = (text: string): string => ` ${text.replace(/[^\p{L}\p{N}']+/gu, ' ').trim()}`
  const starts = sought.split(/\s+/).map(spaced)
  const startsWordsOf = (text: string): boolean => starts.every((start) => spaced(text).includes(start))
  return (name, text) => {
    if (name.startsWith(sought)) return name === sought ? FIT.wholeName : FIT.startOfName
    if (startsWordsOf(name)) return FIT.wordsOfName
    return startsWordsOf(text) ? FIT.startsOfWords : FIT.anywhere
  }
}
