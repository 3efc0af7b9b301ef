import { type PlayerView, playerView } from '../../app/player/view'
import type { Desktop } from '../desktop'
import type { Office } from '../storage/office'

/** The player window has no other channel, so what `playerView` leaves out never reaches it. */
export function servePlayer({ ipc, settings, windows }: Desktop, office: Office): void {
  function view(): PlayerView | null {
    const { sitting } = office
    if (!sitting || sitting.state === 'closed') return null
    return playerView(sitting.name, office.store.campaign.rules, sitting.game, settings.get('veil'))
  }
  function tell(): void {
    if (windows.get('player')) ipc.push('player:changed', view())
  }
  // After the game master's own window has had its answer.
  office.on('table', () => setImmediate(tell))
  office.on('desk', tell)
  settings.on('veil', tell)
  ipc.handle('player:read', view)
  ipc.handle('player-veil:read', () => settings.get('veil'))
  ipc.handle('player-veil:set', (veil) => settings.set('veil', veil))
}
