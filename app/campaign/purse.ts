import { isAboard, occupantIds, type Subject } from '../encounter/cast'
import { findById, isVehicle } from '../encounter/chase'
import { roundedMoney } from '../text/money'
import { dotted } from '../text/words'
import type { Campaign, Crew } from './campaign'
import type { EditTo } from './edits'
import { findSubject, gone, undeleted, withPut } from './records'

/** Money that came into a crew's purse or left it. */
export interface LedgerLine {
  /** A payment's or a repair's. */
  id: string
  date: string
  what: string
  /** Negative is spent. */
  amount: number
  /** What the purse holds after it. */
  balance: number
}

/** Oldest first. A repair is in the ledger through its own cost, so the two cannot disagree. */
export function ledgerOf(campaign: Campaign, crewId: string): LedgerLine[] {
  const paid = campaign.payments.flatMap((payment) =>
    payment.crew === crewId ? { ...payment, what: payment.note || (payment.amount < 0 ? 'Spent' : 'Income') } : [],
  )
  const charged = campaign.repairs.flatMap(({ id, sequence, date, subject, cause, note, cost, paidBy }) => {
    if (paidBy !== crewId || !cost) return []
    const what = dotted(`${findSubject(campaign, subject)?.name ?? 'Someone'}: ${cause}`, note)
    return { id, sequence, date, what, amount: -cost }
  })
  let balance = 0
  return [...paid, ...charged]
    .sort((one, other) => one.sequence - other.sequence)
    .map(({ id, date, what, amount }) => {
      balance = roundedMoney(balance + amount)
      return { id, date, what, amount, balance }
    })
}

export function balanceOf(campaign: Campaign, crewId: string): number {
  return ledgerOf(campaign, crewId).at(-1)?.balance ?? 0
}

/** The crew whose purse usually pays for it: that of the person, or of the driver before the others aboard. */
export function payerOf({ crews, money }: Campaign, subject: Subject): string | null {
  if (!money) return null
  for (const personId of isVehicle(subject) ? occupantIds(subject) : [subject.id]) {
    const crew = undeleted(crews).find(({ members }) => members.some(({ person }) => person === personId))
    if (crew) return crew.id
  }
  return null
}

/** The vehicles that a crew's members sit in, and then the members. */
export function belongingsOf(campaign: Campaign, { members }: Crew): Subject[] {
  const rides = undeleted(campaign.vehicles).filter((ride) => members.some(({ person }) => isAboard(ride, person)))
  return [...rides, ...members.flatMap(({ person }) => findSubject(campaign, person) ?? [])]
}

export function withPayment(campaign: Campaign, { type: _, ...payment }: EditTo<'pay'>): Campaign {
  if (!findById(campaign.crews, payment.crew)) gone('crew')
  const known = findById(campaign.payments, payment.id)
  const sequence = known ? campaign.sequence : campaign.sequence + 1
  const payments = withPut(campaign.payments, [{ ...payment, sequence: known?.sequence ?? sequence }])
  return { ...campaign, sequence, payments }
}
