import type { Kind } from '../table'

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
