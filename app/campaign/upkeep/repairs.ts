import { AnsweredDice, impossibility, isRolled } from '../../dice/answers'
import type { Thrower } from '../../dice/seeded'
import type { Subject } from '../../encounter/cast'
import { withChanges } from '../../encounter/changes'
import { isVehicle, subjectOf } from '../../encounter/chase'
import type { Command } from '../../encounter/context'
import { openChase, takeStep } from '../../encounter/step'
import { Refusal } from '../../input/refusal'
import type { Remedy, Wear } from '../../rule-set/upkeep'
import { systemOf } from '../../systems'
import { figure } from '../../text/words'
import type { Campaign, Repair } from '../campaign'
import type { EditTo } from '../edits'
import { payerOf } from '../purse'
import { findSubject, gone, withSubjects } from '../records'
import { billFor, costOf } from './bill'
import { changesOf, remediesOf, wearOf, withWear } from './wear'

type Remarks = Pick<Repair, 'note' | 'cost' | 'paidBy'>
export type RepairEntry = Omit<Repair, 'id' | 'sequence' | keyof Remarks> & Partial<Remarks>

export function withEntries(campaign: Campaign, entries: readonly RepairEntry[]): Campaign {
  if (entries.length === 0) return campaign
  const numbered = entries.map((entry, index) => {
    const sequence = campaign.sequence + index + 1
    return { id: `repair-${sequence}`, sequence, note: '', cost: null, paidBy: null, ...entry }
  })
  return { ...campaign, sequence: campaign.sequence + entries.length, repairs: [...campaign.repairs, ...numbered] }
}

export function remedyFor(campaign: Campaign, subject: Subject, key: string): Remedy {
  const found = remediesOf(systemOf(campaign.rules), subject).find((remedy) => remedy.key === key)
  if (!found) throw new Refusal(`${subject.name} does not need that any more.`)
  return found
}

export function repair(campaign: Campaign, edit: EditTo<'repair'>, thrower: Thrower): Campaign {
  const system = systemOf(campaign.rules)
  const done = [...new Set(edit.subjects)].map((subjectId, index) => {
    const subject = findSubject(campaign, subjectId) ?? gone('record')
    const remedy = remedyFor(campaign, subject, edit.remedy)
    const amount = amountOf(remedy, edit.amount)
    const effect = remedy.effect(amount)
    const { values, rolled } =
      'values' in effect
        ? { ...effect, rolled: undefined }
        : byTheRules(campaign, subject, effect.command, edit.rolls[subjectId], thrower)
    const mended = withWear(campaign, subject, values)
    // A typed cost is that of the whole job, and stands once.
    const typedCost = index === 0 ? edit.cost : null
    const entry: RepairEntry = {
      date: edit.date ?? campaign.date,
      subject: subjectId,
      kind: mended !== subject && values.condition === 'dead' ? 'death' : remedy.kind,
      cause: rolled === undefined ? remedy.cause : `${remedy.cause}; rolled ${rolled} to survive`,
      changes: changesOf(system, subject, mended),
      note: edit.note,
      cost: edit.cost === undefined ? costOf(campaign, subject, remedy, amount || undefined) : (typedCost ?? null),
      paidBy: edit.paidBy === undefined ? payerOf(campaign, subject) : edit.paidBy,
    }
    return { mended, entry }
  })
  const subjects = done.map(({ mended }) => mended)
  return withEntries(
    withSubjects(campaign, subjects),
    done.map(({ entry }) => entry),
  )
}

/** Each line of the bill is an entry of its own, so that the service records and the ledger say what was done. */
export function mendAll(campaign: Campaign, { subjects, paidBy }: EditTo<'mendAll'>, thrower: Thrower): Campaign {
  const records = [...new Set(subjects)].map((id) => findSubject(campaign, id) ?? gone('record'))
  const { lines } = billFor(campaign, records)
  if (lines.length === 0) throw new Refusal('There is nothing left to mend.')
  const job = { type: 'repair', rolls: {}, note: '', paidBy } as const
  return lines.reduce(
    (result, { subject, remedy }) => repair(result, { ...job, subjects: [subject.id], remedy: remedy.key }, thrower),
    campaign,
  )
}

function amountOf({ amount }: Remedy, asked: number | undefined): number {
  if (!amount) return 0
  if (asked !== undefined && asked > amount.most) {
    throw new Refusal(`${amount.label} must be a whole number from 1 to ${figure(amount.most)}.`)
  }
  return asked ?? amount.usual
}

/** Plays the command in a chase of one, so that the garage has no rules of its own. */
function byTheRules(
  { rules, rulings }: Campaign,
  subject: Subject,
  command: Command,
  typed: number | undefined,
  thrower: Thrower,
): { values: Wear; rolled: number | undefined } {
  const system = systemOf(rules)
  const cast = isVehicle(subject)
    ? { vehicles: [{ ...subject, driver: null, passengers: [], ...('speed' in subject && { speed: 0 }) }] }
    : { vehicles: [], people: [subject] }
  const chase = openChase(system, { rules, rulings, ...cast })
  const dice = new AnsweredDice([], {
    roll: (roll) => {
      const fault = typed === undefined ? null : impossibility(roll, typed)
      if (fault) throw new Refusal(fault)
      return typed ?? thrower(roll.count, roll.sides)
    },
    accepts: () => false,
  })
  const { changes, answers } = takeStep(system, chase, command, dice)
  const after = subjectOf(withChanges(chase, changes, 'now'), subject.id)
  return { values: wearOf(system, after), rolled: answers.find(isRolled)?.total }
}
