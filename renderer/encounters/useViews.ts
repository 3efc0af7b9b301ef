import { useCampaign } from '../campaign/store'
import { useLoaded } from '../components/useLoaded'
import { VIEWS } from '../systems'
import type { Board } from '../table/board'
import type { Staging } from './staging'

export function useStaging(): Staging | undefined {
  return useLoaded(VIEWS[useCampaign(({ rules }) => rules)].loadStaging)?.staging
}

export function useBoard(): Board | undefined {
  return useLoaded(VIEWS[useCampaign(({ rules }) => rules)].loadBoard)?.board
}
