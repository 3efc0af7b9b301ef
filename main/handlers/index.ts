import type { Desktop } from '../desktop'
import { serveCampaign } from './campaign'
import { serveDesktop } from './desktop'
import { serveEncounter } from './encounter'
import { servePlayer } from './player'
import { servePrint } from './print'
import { serveTransfer } from './transfer'

/** Answers every call in app/ipc, one file an area. */
export function serve(desktop: Desktop): void {
  serveDesktop(desktop)
  const campaigns = serveCampaign(desktop)
  serveEncounter(desktop, campaigns)

  servePlayer(desktop, campaigns)
  servePrint(desktop, campaigns)
  serveTransfer(desktop, campaigns)
}
