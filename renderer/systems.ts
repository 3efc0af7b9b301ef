import type { SystemId } from '../app/systems'
import { forms as cyberPulpForms } from './cyber-pulp/forms'
import { shortcuts as cyberPulpShortcuts } from './cyber-pulp/shortcuts'
import type { Staging } from './encounters/staging'
import type { ShortcutGroup } from './frame/shortcuts'
import { forms as oldSchoolForms } from './old-school/forms'
import { shortcuts as oldSchoolShortcuts } from './old-school/shortcuts'
import type { Forms } from './records/forms'
import type { Board } from './table/board'

/** What a rule system shows. The garage needs the forms at launch; the other parts load when they are first used. */
interface SystemViews {
  /** One sentence for someone choosing between the systems. */
  pitch: string
  /** Its board's keys, for the list on `?`. */
  shortcuts: ShortcutGroup
  forms: Forms
  loadBoard(): Promise<{ board: Board }>
  loadStaging(): Promise<{ staging: Staging }>
}

export const VIEWS: Record<SystemId, SystemViews> = {
  'old-school': {
    pitch: 'Hit points, miles per hour and feet. Skids, rams, blown tires and armor.',
    shortcuts: oldSchoolShortcuts,
    forms: oldSchoolForms,
    loadStaging: () => import('./old-school/staging'),
    loadBoard: () => import('./old-school/board'),
  },
  'cyber-pulp': {
    pitch: 'No vehicle hit points and no distances. Win the initiative, then evade, block or open fire.',
    shortcuts: cyberPulpShortcuts,
    forms: cyberPulpForms,
    loadStaging: () => import('./cyber-pulp/staging'),
    loadBoard: () => import('./cyber-pulp/board'),
  },
}
