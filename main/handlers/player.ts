import type { Command } from '../../app/encounter/context'
import { type PlayerView, playerView } from '../../app/player/view'
import type { Desktop } from '../desktop'
import type { OpenCampaigns } from '../storage/open-campaigns'

/** The player window has no other channel, so what `playerView` leaves out never reaches it. */
export function servePlayer({ ipc, settings, windows }: Desktop, campaigns: OpenCampaigns): void {
  let intent: Command | null = null
  function view(): PlayerView | null {
    const { playView } = campaigns
    if (!playView || playView.state === 'closed') return null
    return playerView(
      playView.name,
      campaigns.store.campaign.rules,
      playView.game,
      settings.get('hiddenHpSides'),
      intent,
    )
  }
  function tell(): void {
    if (windows.get('player')) ipc.push('player:changed', view())
  }
  // After the game master's own window has had its answer.
  campaigns.on('session', () => setImmediate(tell))
  campaigns.on('appState', tell)
  settings.on('hiddenHpSides', tell)
  ipc.handle('player:read', view)
  ipc.handle('player:intent', (chosen) => {
    intent = chosen
    tell()
  })
  ipc.handle('hidden-hp:read', () => settings.get('hiddenHpSides'))
  ipc.handle('hidden-hp:set', (hiddenHpSides) => settings.set('hiddenHpSides', hiddenHpSides))
}
