import { useEffect, useState } from 'react'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import type { Chase } from '../../app/encounter/chase'
import type { Command } from '../../app/encounter/context'
import { Analyst } from './analyst'
import type { Jobs } from './jobs'

type Outlook = Jobs['odds']['answer'] | null

// Two workers, so that the rough figure for a new speed never waits for the sharp one of the last.
const rough = new Analyst('odds')
const sharp = new Analyst('odds')

/** The odds last worked out, and whether they are those of an earlier command. A rough figure comes first. */
export function useOutlook(chase: Chase, command: Command): { outlook: Outlook; stale: boolean } {
  const [heard, setHeard] = useState<{ chase: Chase; command: Command; outlook: Outlook } | null>(null)
  useEffect(() => {
    let wanted = true
    function hear(outlook: Outlook): void {
      if (wanted) setHeard({ chase, command, outlook })
    }
    rough.ask({ chase, command, rough: true }, (outlook) => {
      if (outlook) hear(outlook)
      if (wanted && outlook?.margin !== 0) sharp.ask({ chase, command, rough: false }, hear)
    })
    return () => {
      wanted = false
    }
  }, [chase, command])
  return { outlook: heard?.outlook ?? null, stale: heard?.chase !== chase || heard.command !== command }
}

/** Whether this computer shows the odds at the table. */
export const useShowsOdds = create(persist(() => ({ shown: true }), { name: 'odds' }))

export function toggleOdds(): void {
  useShowsOdds.setState(({ shown }) => ({ shown: !shown }))
}
