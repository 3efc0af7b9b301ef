import { capitalised, count, figure } from '../text/words'
import type { Kind } from './grid'
import type { Plan } from './plan'

export interface Tally {
  added: number
  updated: number
  /** Already in the campaign, as they are in the file. */
  same: number
  skipped: number
}

export function counted(amount: number, kind: Kind): string {
  return kind === 'people' ? count(amount, 'person', 'people') : count(amount, 'vehicle')
}

export function tallyOf({ rows }: Plan): Tally {
  const tally = { added: 0, updated: 0, same: 0, skipped: 0 }
  for (const { action, match } of rows) {
    if (action === 'skip') tally[match?.differences.length === 0 ? 'same' : 'skipped']++
    else tally[action === 'add' ? 'added' : 'updated']++
  }
  return tally
}

function sentenceOf(done: (string | false)[], { same, skipped }: Tally): string {
  const left = [
    same > 0 && `${figure(same)} already in the campaign`,
    skipped > 0 && `${count(skipped, 'row')} left out`,
  ]
  return `${capitalised([...done, ...left].filter(Boolean).join('; '))}.`
}

/** Beforehand: "3 to add; 2 already in the campaign." */
export function tallyInWords(tally: Tally): string {
  const { added, updated } = tally
  return sentenceOf([added > 0 && `${figure(added)} to add`, updated > 0 && `${figure(updated)} to update`], tally)
}

/** Afterwards: "Added 3 vehicles; 2 already in the campaign." */
export function importedInWords(plan: Plan): string {
  const tally = tallyOf(plan)
  const { kind } = plan.spec
  const added = (tally.added > 0 || tally.updated === 0) && `added ${counted(tally.added, kind)}`
  return sentenceOf([added, tally.updated > 0 && `updated ${counted(tally.updated, kind)}`], tally)
}
