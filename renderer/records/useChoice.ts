import { useEffect } from 'react'
import { findById } from '../../app/encounter/chase'
import { go, useRoute } from '../frame/route'

interface Choice<R> {
  chosen: R | undefined
  choose(id: string | undefined): void
  /** Moves on to the next row, before the chosen one leaves the list. */
  chooseNeighbour(): void
}

/** The record that a list screen shows: the one that the route names, or else its first row. */
export function useChoice<R extends { id: string }>(
  screen: 'garage' | 'people' | 'crews',
  records: readonly R[],
  rows: readonly R[],
): Choice<R> {
  const { id } = useRoute(screen)
  const chosen = findById(records, id ?? null) ?? rows[0]
  const chosenId = chosen?.id
  // Otherwise renaming the first row could sort another into its place, under the typing.
  useEffect(() => {
    if (chosenId && chosenId !== id) go(screen, { id: chosenId })
  }, [screen, id, chosenId])
  const choose = (next: string | undefined): void => go(screen, { id: next })
  return {
    chosen,
    choose,
    chooseNeighbour() {
      const at = rows.findIndex((row) => row.id === chosenId)
      choose((rows[at + 1] ?? rows[at - 1])?.id)
    },
  }
}
