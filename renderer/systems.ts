import type { SystemId } from '../app/systems'
import type { Staging } from './encounters/staging'
import type { Forms } from './records/forms'
import type { Board } from './table/board'

/** What a rule system shows. Each part loads when a campaign first needs it. */
export interface SystemViews {
  /** One sentence for someone choosing between the systems. */
  pitch: string
  loadForms(): Promise<{ forms: Forms }>
  loadBoard(): Promise<{ board: Board }>
  loadStaging(): Promise<{ staging: Staging }>
}

export const VIEWS: Record<SystemId, SystemViews> = {
  'old-school': {
    pitch: 'Hit points, miles per hour and feet. Skids, rams, blown tires and armor.',
    loadForms: () => import('./old-school/forms'),
    loadStaging: () => import('./old-school/staging'),
    loadBoard: () => import('./old-school/board'),
  },
  'cyber-pulp': {
    pitch: 'No vehicle hit points and no distances. Win the initiative, then evade, block or open fire.',
    loadForms: () => import('./cyber-pulp/forms'),
    loadStaging: () => import('./cyber-pulp/staging'),
    loadBoard: () => import('./cyber-pulp/board'),
  },
}
