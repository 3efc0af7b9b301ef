import { create } from 'zustand'
import type { Campaign } from '../../app/campaign/campaign'
import { type CampaignView, type Desk, withUpdate } from '../../app/campaign/view'
import type { System } from '../../app/encounter/system'
import type { Payload } from '../../app/ipc'
import { Refusal } from '../../app/refusal'
import { type SystemId, systemOf } from '../../app/systems'
import { call, onPush } from '../bridge'
import { dismissToast, useMessages } from '../components/toast'
import { go, resetRoutes } from '../frame/route'
import type { Forms } from '../records/forms'
import { VIEWS } from '../systems'

interface Mirror extends Desk {
  /** False until the main process has said what is open. */
  heard: boolean
  forms: Partial<Record<SystemId, Forms>>
}

/** What the main process has on disk. Only its pushes change this. */
export const useDesk = create<Mirror>(() => ({ heard: false, view: null, failure: null, recents: [], forms: {} }))

async function receive(desk: Desk): Promise<void> {
  if (desk.view?.folder !== useDesk.getState().view?.folder) resetRoutes()
  useDesk.setState({ ...desk, heard: true })
  const rules = desk.view?.campaign.rules
  if (!rules) return
  const { forms } = await VIEWS[rules].loadForms()
  useDesk.setState((mirror) => ({ forms: { ...mirror.forms, [rules]: forms } }))
}

/** A sample opens at its prepared chase. */
export async function createCampaign(options: Payload<'campaign:create'>): Promise<void> {
  await call('campaign:create', options)
  if (!options.sample) return
  // The answer can overtake the push of the new campaign, which would then send the route back to the garage.
  await receive(await call('desk:read'))
  go('encounters')
}

export function mirrorDesk(): void {
  onPush('desk:changed', receive)
  onPush('campaign:updated', (update) => {
    // An Undo left on screen would take back this change, and not the one that it names.
    if (useMessages.getState().toast?.action) dismissToast()
    useDesk.setState(({ view }) => ({ view: view && withUpdate(view, update) }))
  })
  void call('desk:read').then(receive)
}

function open<T>(part: T | null | undefined): T {
  if (!part) throw new Refusal('No campaign is open.')
  return part
}

/** The open campaign as it is now, for event handlers. */
export function currentView(): CampaignView {
  return open(useDesk.getState().view)
}

/** Part of the open campaign's view. A selector must return something that is stored, not a new array or object. */
export function useView<T>(select: (view: CampaignView) => T): T {
  return useDesk(({ view }) => select(open(view)))
}

export function useCampaign<T>(select: (campaign: Campaign) => T): T {
  return useView(({ campaign }) => select(campaign))
}

export function useSystem(): System {
  return useCampaign(({ rules }) => systemOf(rules))
}

export function useForms(): Forms {
  return useDesk(({ view, forms }) => open(forms[open(view).campaign.rules]))
}
