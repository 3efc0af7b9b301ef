import { useEffect, useState } from 'react'
import type { Chase } from '../../app/encounter/chase'
import type { Command } from '../../app/encounter/context'
import { Analyst } from './analyst'
import type { Jobs } from './jobs'

/** About what a fresh worker takes to start, so that waiting any longer for an unwanted answer is the slower way. */
const PATIENCE_MS = 250

type Outlook = Jobs['odds']['answer']

interface Request {
  question: Jobs['odds']['question']
  hear(outlook: Outlook | null): void
}

/** Works on one request at a time, and keeps only the latest of those that come meanwhile. */
class OddsQueue {
  private readonly analyst = new Analyst('odds')
  private busy = false
  private waiting: Request | null = null
  private impatience: ReturnType<typeof setTimeout> | undefined

  add(request: Request): void {
    this.waiting = request
    if (!this.busy) this.next()
    else {
      this.impatience ??= setTimeout(() => {
        this.analyst.dismiss()
        this.next()
      }, PATIENCE_MS)
    }
  }

  private next(): void {
    const request = this.waiting
    clearTimeout(this.impatience)
    this.impatience = undefined
    this.waiting = null
    this.busy = request !== null
    if (!request) return
    this.analyst.ask(request.question, (outlook) => {
      request.hear(outlook)
      this.next()
    })
  }
}

const queue = new OddsQueue()

/** The odds last worked out, and whether they are those of an earlier command. */
export function useOutlook(chase: Chase, command: Command): { outlook: Outlook | null; stale: boolean } {
  const [heard, setHeard] = useState<{ chase: Chase; command: Command; outlook: Outlook | null } | null>(null)
  useEffect(() => {
    queue.add({ question: { chase, command }, hear: (outlook) => setHeard({ chase, command, outlook }) })
  }, [chase, command])
  return { outlook: heard?.outlook ?? null, stale: heard?.chase !== chase || heard.command !== command }
}
