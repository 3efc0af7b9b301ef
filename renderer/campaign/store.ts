import { create } from 'zustand'
import type { Campaign } from '../../app/campaign/campaign'
import type { AppState, CampaignView } from '../../app/campaign/view'
import { Refusal } from '../../app/input/refusal'
import type { RuleSet } from '../../app/rule-set/rule-set'
import { systemOf } from '../../app/systems'
import type { Forms } from '../records/forms'

interface Mirror extends AppState {
  /** False until the main process has said what is open. */
  heard: boolean
  /** Those of the open campaign's rule system. */
  forms: Forms | null
}

/** What the main process has on disk. Only its pushes change this. */
export const useAppState = create<Mirror>(() => ({ heard: false, view: null, failure: null, recents: [], forms: null }))

function open<T>(part: T | null | undefined): T {
  if (!part) throw new Refusal('No campaign is open.')
  return part
}

/** The open campaign as it is now, for event handlers. */
export function currentView(): CampaignView {
  return open(useAppState.getState().view)
}

/** Part of the open campaign's view. A selector must return something that is stored, not a new array or object. */
export function useView<T>(select: (view: CampaignView) => T): T {
  return useAppState(({ view }) => select(open(view)))
}

export function useCampaign<T>(select: (campaign: Campaign) => T): T {
  return useView(({ campaign }) => select(campaign))
}

export function useSystem(): RuleSet {
  return useCampaign(({ rules }) => systemOf(rules))
}

export function useForms(): Forms {
  return useAppState(({ forms }) => open(forms))
}
