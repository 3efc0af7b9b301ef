import type { ReactElement } from 'react'
import type { Repair } from '../../app/campaign/campaign'
import { payerOf } from '../../app/campaign/purse'
import { findSubject } from '../../app/campaign/records'
import { changeInWords } from '../../app/campaign/upkeep/wear'
import { LIMITS } from '../../app/input/limits'
import { edit } from '../campaign/edit'
import { useCampaign } from '../campaign/store'
import { Dialog, TextField, useValues } from '../components'
import { ChargeFields } from './fields'

/** Gives a repair or an upgrade its cost afterwards, or corrects it. */
export function CostDialog({ entry, onClose }: { entry: Repair; onClose(): void }): ReactElement {
  const campaign = useCampaign((whole) => whole)
  const subject = findSubject(campaign, entry.subject)
  const { id, cost, note } = entry
  const paidBy = cost === null && subject ? payerOf(campaign, subject) : entry.paidBy
  const { values: remarks, change, field } = useValues({ cost, paidBy, note })
  return (
    <Dialog
      title={`${subject?.name}: ${entry.cause}`}
      onClose={onClose}
      onSubmit={async () => (await edit({ type: 'setCost', id, ...remarks })) && onClose()}
      verb="Record"
    >
      <p className="muted">{entry.changes.map(changeInWords).join(' · ')}</p>
      <ChargeFields {...remarks} replaces={entry} onChange={change} />
      <TextField label="Note" maxLength={LIMITS.notesLength} {...field('note')} />
    </Dialog>
  )
}
