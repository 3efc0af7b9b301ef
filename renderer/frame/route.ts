import { create } from 'zustand'

/** Each screen, with what it can be asked to show. */
export interface Routes {
  garage: { id?: string }
  people: { id?: string }
  crews: { id?: string }
  /** `wide` gives the chosen one the room of the list too. */
  encounters: { id?: string; wide?: boolean }
  history: { recordId?: string; encounterId?: string }
  print: { encounterId?: string }
  rules: { rule?: string }
  backups: Record<string, never>
  table: { id?: string; readOnly?: boolean; step?: number }
}

export type ScreenName = keyof Routes

interface Place {
  screen: ScreenName
  previous: ScreenName
  /** Kept for every screen, so that coming back finds the same record chosen. */
  params: Routes
}

const START: Place = {
  screen: 'garage',
  previous: 'garage',
  params: {
    garage: {},
    people: {},
    crews: {},
    encounters: {},
    history: {},
    print: {},
    rules: {},
    backups: {},
    table: {},
  },
}

const usePlace = create<Place>(() => START)

export function go<S extends ScreenName>(screen: S, params?: Routes[S]): void {
  usePlace.setState((place) => ({
    screen,
    previous: screen === place.screen ? place.previous : place.screen,
    params: params ? { ...place.params, [screen]: params } : place.params,
  }))
}

export function goBack(): void {
  go(usePlace.getState().previous)
}

/** Forgets every screen's place, for another campaign. */
export function resetRoutes(): void {
  usePlace.setState(START)
}

export function useScreen(): ScreenName {
  return usePlace((place) => place.screen)
}

export function useRoute<S extends ScreenName>(screen: S): Routes[S] {
  return usePlace((place) => place.params[screen])
}
