import { createContext, type ReactNode, use } from 'react'

/** What the reader is searching for. */
export const QueryContext = createContext('')

/** Text with the words of the search picked out. */
export function Marked(props: { text: string }): ReactNode {
  // A word joiner keeps a range such as 1–2 on one line.
  const text = props.text.replace(/(?<=\d)–(?=\d)/g, '–\u2060')
  const words = use(QueryContext).match(/[\p{L}\p{N}]{2,}/gu)
  if (!words) return text
  const parts = text.split(new RegExp(`(${words.join('|')})`, 'i'))
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts are only words, with no state to keep.
  return parts.map((part, index) => (index % 2 === 1 ? <mark key={index}>{part}</mark> : part))
}
