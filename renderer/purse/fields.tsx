import type { ReactElement } from 'react'
import { MOST_MONEY } from '../../app/campaign/campaign'
import { balanceOf } from '../../app/campaign/purse'
import { undeleted } from '../../app/campaign/records'
import { moneyInWords, readMoney } from '../../app/text/money'
import { useCampaign } from '../campaign/store'
import {
  asTyped,
  type Committing,
  Field,
  type FieldLook,
  optionsNamed,
  type Reading,
  Select,
  useDraft,
} from '../components'

/** Writes a sum in the campaign's currency. Undefined in a campaign without money, which then shows none. */
export function useMoney(): ((amount: number) => string) | undefined {
  const currency = useCampaign(({ money }) => money?.currency)
  return currency === undefined ? undefined : (amount) => moneyInWords(amount, currency)
}

function readSum(text: string): Reading<number | null> {
  const value = readMoney(text)
  if (value === null && text.trim() !== '') return { problem: 'Type one sum, such as 120 or 12.50.' }
  return value !== null && value > MOST_MONEY ? { problem: 'That is too much to keep count of.' } : { value }
}

/** A sum as people type it, or none. */
export function MoneyField(props: FieldLook & Committing<number | null> & { required?: boolean }): ReactElement {
  const inWords = useMoney() ?? String
  const draft = useDraft({ ...props, read: readSum, format: (value) => (value === null ? '' : inWords(value)) })
  return (
    <Field width={120} {...props} problem={draft.problem}>
      {(control) => (
        <input
          {...control}
          {...draft.control}
          inputMode="decimal"
          required={props.required}
          placeholder={props.required ? undefined : 'None'}
          onFocus={(event) => event.target.select()}
        />
      )}
    </Field>
  )
}

interface Charge {
  cost: number | null
  paidBy: string | null
}

interface ChargeFieldsProps extends Charge {
  /** The entry whose cost this replaces, if it is in the ledger already. */
  replaces?: Charge
  onChange(values: Partial<Charge>): void
}

/** What something costs and whose purse it comes out of. */
export function ChargeFields({ cost, paidBy, replaces, onChange }: ChargeFieldsProps): ReactElement | null {
  const campaign = useCampaign((whole) => whole)
  const inWords = useMoney()
  if (!inWords) return null
  const crews = undeleted(campaign.crews)
  const refund = replaces?.paidBy === paidBy ? (replaces.cost ?? 0) : 0
  const left = paidBy === null ? null : balanceOf(campaign, paidBy) + refund - (cost ?? 0)

  return (
    <div className="fields">
      <MoneyField label="Cost" {...asTyped(cost, (typed) => onChange({ cost: typed }))} />
      {crews.length > 0 && (
        <Select
          label="Paid by"
          width="grow"
          value={paidBy ?? ''}
          options={[{ value: '', label: 'No crew' }, ...optionsNamed(crews)]}
          hint={left !== null && <span className={left < 0 ? 'tone-harm' : ''}>This leaves {inWords(left)}.</span>}
          onChange={(crew) => onChange({ paidBy: crew || null })}
        />
      )}
    </div>
  )
}
