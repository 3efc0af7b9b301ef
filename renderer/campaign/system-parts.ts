import type { Library } from '../../app/library/library'
import { useLoaded } from '../components'
import type { Staging } from '../encounters/staging'
import { VIEWS } from '../systems'
import type { Board } from '../table/board'
import { useCampaign, useSystem } from './store'

// Each is undefined until it has loaded.

export function useLibrary(): Library | undefined {
  return useLoaded(useSystem().library)
}

export function useStaging(): Staging | undefined {
  return useLoaded(VIEWS[useCampaign(({ rules }) => rules)].loadStaging)?.staging
}

export function useBoard(): Board | undefined {
  return useLoaded(VIEWS[useCampaign(({ rules }) => rules)].loadBoard)?.board
}
