import type { Kind } from '../grid'
import { numberAt } from './loose'

export interface FoundryItem {
  name: string
  type: string
  figures: unknown
}

export interface FoundryActor extends FoundryItem {
  items: FoundryItem[]
}

/** An actor as a row, under headers that are recognised like any others. */
export interface ActorRow {
  kind: Kind
  row: Record<string, unknown>
}

/** 0 of 0 is a sheet that has not been filled in, and not a wreck. */
export function hitPointsOf(hp: unknown): ActorRow['row'] {
  const [left, most] = [numberAt(hp, 'value'), numberAt(hp, 'max') || undefined]
  return { 'Max HP': most, 'Current HP': most ? left : left || undefined }
}
