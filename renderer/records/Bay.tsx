import { LIMITS } from '../../app/input/limits'
import { asTyped, Button, Dialog, NumberField, OptionalNumberField, TextField, useValues } from '../components'
import './Records.css'
import { type ReactElement, useId } from 'react'
import { payerOf } from '../../app/campaign/purse'
import { costOf } from '../../app/campaign/upkeep/bill'
import { remediesOf } from '../../app/campaign/upkeep/wear'
import type { Subject } from '../../app/encounter/cast'
import type { RuleSet } from '../../app/rule-set/rule-set'
import { HOUR, type Remedy } from '../../app/rule-set/upkeep'
import { edit } from '../campaign/edit'
import { useCampaign, useSystem } from '../campaign/store'
import { ChargeFields, useMoney } from '../purse/fields'
import { ConditionStrip } from './ConditionStrip'
import { kindOf } from './kinds'

export type Work = 'harm' | 'mend'

/** An hour passes for everyone at once, so it is offered beside the list and not in one person's bay. */
export function workFor(system: RuleSet, record: Subject, work: Work): Remedy[] {
  return remediesOf(system, record).filter(({ key, kind }) => key !== HOUR && (kind === 'repair') === (work === 'mend'))
}

interface Job {
  key?: string
  amount?: number
  roll?: number
  /** Until one is typed, it follows the prices. */
  cost?: number | null
  paidBy: string | null
  date: string
  note: string
}

/** What is forgotten when another remedy is chosen. */
const UNTYPED = { amount: undefined, roll: undefined, cost: undefined }

/** The repair bay and the sick bay, and damage taken away from the table. */
export function Bay({ record, work, onClose }: { record: Subject; work: Work; onClose: () => void }): ReactElement {
  const group = useId()
  const kind = kindOf(record)
  const remedies = workFor(useSystem(), record, work)
  const campaign = useCampaign((whole) => whole)
  const inWords = useMoney()
  const {
    values: job,
    change,
    field,
  } = useValues<Job>({ date: campaign.date, paidBy: payerOf(campaign, record), note: '' })
  const remedy = remedies.find(({ key }) => key === job.key) ?? remedies[0]
  const amount = job.amount ?? remedy?.amount?.usual
  const cost = job.cost === undefined && remedy ? costOf(campaign, record, remedy, amount) : (job.cost ?? null)

  async function carryOut(then: 'close' | 'stay'): Promise<void> {
    if (!remedy) return
    const { note, roll, paidBy, date } = job
    const rolls = roll === undefined ? {} : { [record.id]: roll }
    const done = await edit(
      { type: 'repair', subjects: [record.id], remedy: remedy.key, amount, rolls, note, cost, paidBy, date },
      `${record.name}: ${remedy.cause}`,
    )
    if (done && then === 'close') onClose()
    else if (done) change({ ...UNTYPED, key: undefined, note: '' })
  }

  return (
    <Dialog
      title={work === 'mend' ? `${kind.bay}: ${record.name}` : `${kind.harm} ${record.name}`}
      onClose={onClose}
      onSubmit={() => (remedy ? carryOut('close') : onClose())}
      verb={remedy ? 'Record' : 'Done'}
      actions={
        remedies.length > 1 && (
          <Button onClick={(event) => event.currentTarget.form?.reportValidity() && carryOut('stay')}>
            Record and do more
          </Button>
        )
      }
    >
      <ConditionStrip record={record} />
      {remedy && (
        <>
          <div className="bay-work" role="radiogroup" aria-label="What happens">
            {remedies.map((offer) => {
              const { key, label } = offer
              const price = costOf(campaign, record, offer)
              return (
                <label key={key} className="checkbox">
                  <input
                    type="radio"
                    name={group}
                    checked={key === remedy.key}
                    onChange={() => change({ ...UNTYPED, key })}
                  />
                  {label}
                  {price !== null && <span className="muted push">{inWords?.(price)}</span>}
                </label>
              )
            })}
          </div>
          <div className="fields" key={remedy.key}>
            {remedy.amount && amount !== undefined && (
              <NumberField
                label={remedy.amount.label}
                width={110}
                min={1}
                max={remedy.amount.most}
                autoFocus
                {...asTyped(amount, (typed) => change({ amount: typed }))}
              />
            )}
            {remedy.roll && (
              <OptionalNumberField
                label={remedy.roll}
                width={190}
                min={1}
                max={20}
                placeholder="Roll for me"
                {...field('roll')}
              />
            )}
            <TextField label="In-game date" width="grow" {...field('date')} />
          </div>
          <ChargeFields cost={cost} paidBy={job.paidBy} onChange={change} />
          <TextField label="Note" maxLength={LIMITS.notesLength} {...field('note')} />
        </>
      )}
    </Dialog>
  )
}
