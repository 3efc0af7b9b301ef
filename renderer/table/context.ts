import { createContext, use, useEffectEvent, useLayoutEffect } from 'react'
import type { Chase } from '../../app/encounter/chase'
import type { Command } from '../../app/encounter/context'
import type { Action } from '../../app/encounter/play'
import type { Step } from '../../app/encounter/step'
import type { Orders } from '../../app/encounter/tactics'
import type { Suggestion } from '../../app/encounter/turn-order'
import type { RuleSet } from '../../app/rule-set/rule-set'

export interface TableControls {
  system: RuleSet
  /** The state in force, without what a waiting action has done so far. */
  chase: Chase
  orders: Orders
  /** What Enter offers whoever is shown. */
  usual: Suggestion | null
  /** The vehicle last clicked in this turn. Each click makes a new object. */
  aimed: { id: string } | null
  /** The steps in force. */
  history(): readonly Step[]
  /** Resolves once the result is on disk and shown; false if it was refused, which the user has then been told. */
  act(action: Action): Promise<boolean>
  attempt<K extends Command>(command: K): Promise<boolean>
  /** Plays by tactics: the turn that is up, or everyone up to the next player. */
  playOn(until: 'turn' | 'player'): Promise<boolean>
  /** Tells the scene what is about to be done. */
  showIntent(command: Command | null): void
  showRule(rule: string): void
}

export const TableContext = createContext<TableControls | null>(null)

export function useTable(): TableControls {
  const controls = use(TableContext)
  if (!controls) throw new Error('This component belongs on the chase table.')
  return controls
}

/** Calls `onAim` once for each click on a vehicle, also for the click that brought the caller on screen. */
export function useAim(onAim: (vehicleId: string) => void): void {
  const { aimed } = useTable()
  const aim = useEffectEvent(onAim)
  useLayoutEffect(() => {
    if (aimed) aim(aimed.id)
  }, [aimed])
}
