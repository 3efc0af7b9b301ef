import { useEffect, useState } from 'react'
import type { RecordList } from '../../app/campaign/edits'
import { findById } from '../../app/encounter/chase'
import { edit } from '../campaign/edit'
import { go, useRoute } from '../frame/route'

interface Choice<R> {
  chosen: R | undefined
  /** It has just been made. */
  fresh: boolean
  choose(id: string | undefined): void
  chooseNew(id: string): void
  /** Deletes the chosen one, and moves on to the next row. */
  remove(): Promise<void>
}

/** The record that a list screen shows: the one that the route names, or else its first row. */
export function useChoice<R extends { id: string; name: string; deletedAt: string | null }>(
  { screen, list }: { screen: 'garage' | 'people' | 'crews'; list: RecordList },
  records: readonly R[],
  rows: readonly R[],
): Choice<R> {
  const { id } = useRoute(screen)
  const [freshId, setFreshId] = useState<string>()
  const chosen = findById(records, id ?? null) ?? rows[0]
  const chosenId = chosen?.id
  // Otherwise renaming the first row could sort another into its place, under the typing.
  useEffect(() => {
    if (chosenId && chosenId !== id) go(screen, { id: chosenId })
  }, [screen, id, chosenId])

  function choose(next: string | undefined, isNew: boolean): void {
    setFreshId(isNew ? next : undefined)
    go(screen, { id: next })
  }

  async function remove(): Promise<void> {
    if (!chosen || chosen.deletedAt) return
    if (!(await edit({ type: 'delete', list, id: chosen.id }, `Deleted ${chosen.name}`))) return
    const at = rows.findIndex((row) => row.id === chosenId)
    choose((rows[at + 1] ?? rows[at - 1])?.id, false)
  }

  return {
    chosen,
    fresh: chosenId === freshId,
    choose: (next) => choose(next, false),
    chooseNew: (next) => choose(next, true),
    remove,
  }
}
