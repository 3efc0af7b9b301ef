import { figure } from '../../app/text/words'

/** "9 dead, 3 critical", the commonest first. */
export function tallied(words: readonly string[]): string {
  return [...new Set(words)]
    .map((word) => ({ word, times: words.filter((other) => other === word).length }))
    .sort((one, other) => other.times - one.times)
    .map(({ word, times }) => `${figure(times)} ${word}`)
    .join(', ')
}
