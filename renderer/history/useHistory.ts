import { useEffect, useState } from 'react'
import type { HistoryPage, HistoryQuery } from '../../app/campaign/history/history-query'
import { call } from '../bridge'
import { useCampaign } from '../campaign/store'
import { toastProblem } from '../components'

type Filter = Partial<Omit<HistoryQuery, 'from'>>

interface Pages extends HistoryPage {
  /** Adds the next page, if there is one. */
  more(): void
}

/** Long enough that holding an arrow key down a list does not read every record's past. */
const SETTLE_MS = 40

/** The entries that pass a filter, a page at a time; undefined until the first has come. */
export function useHistory({ subject, encounter, kind, text, limit }: Filter): Pages | undefined {
  const repairs = useCampaign((campaign) => campaign.repairs)
  const closed = useCampaign((campaign) => campaign.closed)
  const [pages, setPages] = useState<Pages>()

  // biome-ignore lint/correctness/useExhaustiveDependencies: a repair or a closing changes the answer.
  useEffect(() => {
    let wanted = true
    async function read(sofar?: HistoryPage): Promise<void> {
      const page = await call('history:page', { subject, encounter, kind, text, limit, from: sofar?.next })
      let ended = page.next === null
      const all: Pages = {
        entries: [...(sofar?.entries ?? []), ...page.entries],
        problems: [...(sofar?.problems ?? []), ...page.problems],
        next: page.next,
        more() {
          if (wanted && !ended) read(all).catch(toastProblem)
          ended = true
        },
      }
      if (wanted) setPages(all)
    }
    const timer = setTimeout(() => read().catch(toastProblem), SETTLE_MS)
    return () => {
      wanted = false
      clearTimeout(timer)
    }
  }, [subject, encounter, kind, text, limit, repairs, closed])

  return pages
}
