import { type AppState, withUpdate } from '../../app/campaign/view'
import type { Payload } from '../../app/ipc'
import { call, onPush } from '../bridge'
import { dismissToast, useMessages } from '../components'
import { go, resetRoutes } from '../frame/route'
import { VIEWS } from '../systems'
import { useAppState } from './store'

function receive(appState: AppState): void {
  const { view } = appState
  if (view?.folder !== useAppState.getState().view?.folder) resetRoutes()
  useAppState.setState({ ...appState, heard: true, forms: view && VIEWS[view.campaign.rules].forms })
}

/** A sample opens at its prepared chase. */
export async function createCampaign(options: Payload<'campaign:create'>): Promise<void> {
  await call('campaign:create', options)
  if (!options.sample) return
  // The answer can overtake the push of the new campaign, which would then send the route back to the garage.
  receive(await call('app-state:read'))
  go('encounters')
}

export function mirrorAppState(): void {
  onPush('app-state:changed', receive)
  onPush('campaign:updated', (update) => {
    // An Undo left on screen would take back this change, and not the one that it names.
    if (useMessages.getState().toast?.action) dismissToast()
    useAppState.setState(({ view }) => ({ view: view && withUpdate(view, update) }))
  })
  void call('app-state:read').then(receive)
}
