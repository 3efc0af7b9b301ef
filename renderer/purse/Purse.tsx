import { type ReactElement, useState } from 'react'
import type { Crew, Payment } from '../../app/campaign/campaign'
import { ledgerOf } from '../../app/campaign/purse'
import { findById } from '../../app/encounter/chase'
import { LIMITS } from '../../app/input/limits'
import { count } from '../../app/text/words'
import { edit } from '../campaign/edit'
import { useCampaign } from '../campaign/store'
import { Button, DataTable, Dialog, LinkButton, NameLink, Section, TextField, useValues } from '../components'
import { CostDialog } from './CostDialog'
import { MoneyField, useMoney } from './fields'

const LATEST = 8

/** A payment as it is written: `sign` is 1 for income and −1 for spending. */
type PaymentDraft = Omit<Payment, 'sequence' | 'amount'> & { sign: number; sum: number | null }

/** A crew's money: what it has, and the ledger, newest first. */
export function Purse({ crew }: { crew: Crew }): ReactElement | null {
  const campaign = useCampaign((whole) => whole)
  const inWords = useMoney()
  const [draft, setDraft] = useState<PaymentDraft>()
  const [repairId, setRepairId] = useState<string | null>(null)
  const [showsAll, setShowsAll] = useState(false)
  if (!inWords) return null
  const lines = ledgerOf(campaign, crew.id).reverse()
  const repair = findById(campaign.repairs, repairId)
  const add = (sign: number): void =>
    setDraft({ id: crypto.randomUUID(), crew: crew.id, date: campaign.date, note: '', sign, sum: null })
  function correct(id: string): void {
    const payment = findById(campaign.payments, id)
    if (payment) {
      const { amount, sequence: _, ...written } = payment
      setDraft({ ...written, sign: amount < 0 ? -1 : 1, sum: Math.abs(amount) })
    } else setRepairId(id)
  }
  return (
    <Section
      title={`Purse: ${inWords(lines[0]?.balance ?? 0)}`}
      action={
        <>
          <LinkButton onClick={() => add(1)}>Add income</LinkButton>
          <LinkButton onClick={() => add(-1)}>Spend</LinkButton>
        </>
      }
    >
      {lines.length === 0 ? (
        <p className="small muted">
          Add what they start with as income. Repairs, healing and upgrades are paid from it.
        </p>
      ) : (
        <DataTable>
          {lines.slice(0, showsAll ? undefined : LATEST).map(({ id, date, what, amount, balance }) => (
            <tr key={id}>
              <td className="muted spare-cell" width={140}>
                <span className="short-cell nowrap">{date}</span>
              </td>
              <td>
                <NameLink className="clamp" onClick={() => correct(id)}>
                  {what}
                </NameLink>
              </td>
              <td className={`number ${amount > 0 ? 'tone-hold' : ''}`} width={110}>
                {amount > 0 && '+'}
                {inWords(amount)}
              </td>
              <td className={`number ${balance < 0 ? 'tone-harm' : 'muted'}`} width={110}>
                {inWords(balance)}
              </td>
            </tr>
          ))}
        </DataTable>
      )}
      {!showsAll && lines.length > LATEST && (
        <p>
          <LinkButton onClick={() => setShowsAll(true)}>Show {count(lines.length - LATEST, 'earlier line')}</LinkButton>
        </p>
      )}
      {draft && <PaymentDialog first={draft} onClose={() => setDraft(undefined)} />}
      {repair && <CostDialog entry={repair} onClose={() => setRepairId(null)} />}
    </Section>
  )
}

function PaymentDialog({ first, onClose }: { first: PaymentDraft; onClose(): void }): ReactElement {
  const { values: draft, field } = useValues(first)
  const { sign, sum, ...payment } = draft
  const isKnown = useCampaign(({ payments }) => findById(payments, draft.id) !== undefined)
  const remove = async (): Promise<unknown> =>
    (await edit({ type: 'deletePayment', id: draft.id }, 'Deleted a line of the ledger')) && onClose()
  return (
    <Dialog
      title={sign > 0 ? 'Income' : 'Spending'}
      onClose={onClose}
      onSubmit={async () => (await edit({ type: 'pay', ...payment, amount: sign * (sum ?? 0) })) && onClose()}
      verb="Record"
      actions={
        isKnown && (
          <Button className="pull" onClick={remove}>
            Delete
          </Button>
        )
      }
    >
      <div className="fields">
        <MoneyField label="Sum" required {...field('sum')} />
        <TextField label="For" width="grow" maxLength={LIMITS.notesLength} {...field('note')} />
        <TextField label="In-game date" width={130} {...field('date')} />
      </div>
    </Dialog>
  )
}
