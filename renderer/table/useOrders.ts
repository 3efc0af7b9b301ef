import { useMemo } from 'react'
import { findById } from '../../app/encounter/chase'
import { type Orders, ordersSchema, USUAL_ORDERS } from '../../app/encounter/tactics'
import { useView } from '../campaign/store'

/** Each side's tactic, as the encounter keeps it. A script may have brought in nonsense, and then they are the usual. */
export function useOrders(encounterId: string): Orders {
  const stored = useView(({ encounters }) => JSON.stringify(findById(encounters, encounterId)?.plan.tactics ?? {}))
  return useMemo(() => ordersSchema.catch(USUAL_ORDERS).parse(JSON.parse(stored)), [stored])
}
