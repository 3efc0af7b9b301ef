import { create } from 'zustand'
import { persist } from 'zustand/middleware'

/** Whether this computer shows the odds at the table. */
export const useShowsOdds = create(persist(() => ({ shown: true }), { name: 'odds' }))

export function toggleOdds(): void {
  useShowsOdds.setState(({ shown }) => ({ shown: !shown }))
}
