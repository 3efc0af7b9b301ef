import type { Thrower } from '../dice/seeded'
import type { Subject } from '../encounter/cast'
import { hitPointsOf } from '../encounter/cast'
import { findById, isVehicle } from '../encounter/chase'
import { parse } from '../input/parse'
import { Refusal } from '../input/refusal'
import type { RuleSet } from '../rule-set/rule-set'
import { systemOf } from '../systems'
import { count } from '../text/words'
import { type Campaign, type Crew, crewSchema, type Template, templateSchema } from './campaign'
import { type CheckedEdit, type Edit, type EditTo, editSchema, type RecordList } from './edits'
import { isStandIn } from './imports'
import { nextName } from './names'
import { withPreset } from './presets'
import { withPayment } from './purse'
import { byId, findSubject, gone, undeleted, whyNotMaxHp, withHpFollowing, withPut } from './records'
import { seat, seatCrew, withSeated } from './seating'
import { mendAll, type RepairEntry, remedyFor, repair, withEntries } from './upkeep/repairs'
import { withUpgrade } from './upkeep/upgrades'
import { changesOf, unworn } from './upkeep/wear'
import { withVacancy, withVacancyFilled } from './vacancies'

/** What an edit needs of the world. */
export interface Circumstances {
  now: string
  thrower: Thrower
}

export interface Edited {
  campaign: Campaign
  /** For the Undo menu: "Delete Magpie". */
  label: string
}

type Kept = Subject | Crew

/** Leaves `campaign` as it is, and shares with it all that the edit does not touch. */
export function applyEdit(campaign: Campaign, input: Edit, circumstances: Circumstances): Edited {
  const edit = parse(editSchema, input)
  const edited = carryOut(campaign, edit, circumstances)
  return { campaign: edited, label: labelOf(campaign, edited, edit) }
}

function carryOut(campaign: Campaign, edit: CheckedEdit, { now, thrower }: Circumstances): Campaign {
  const system = systemOf(campaign.rules)
  switch (edit.type) {
    case 'add':
      return add(campaign, edit.list, edit.record)
    case 'patch':
      return put(campaign, { [edit.list]: [patched(targetOf(campaign, edit), edit.values)] })
    case 'duplicate':
      return add(campaign, edit.list, duplicate(campaign, edit))
    case 'delete':
      return put(withVacancy(campaign, edit.id), { [edit.list]: [{ ...targetOf(campaign, edit), deletedAt: now }] })
    case 'restore':
      return withVacancyFilled(
        put(campaign, { [edit.list]: [{ ...targetOf(campaign, edit), deletedAt: null }] }),
        edit.id,
      )
    case 'put':
      return { ...put(campaign, edit, edit.label), imports: withPut(campaign.imports, edit.imports) }
    case 'seat':
      return seat(campaign, edit)
    case 'seatCrew':
      return seatCrew(campaign, edit)
    case 'saveTemplate': {
      const { id, kind, record } = edit
      const template = parse(templateSchema(system), { id, kind, record: { ...record, ...UNSEATED[kind] } })
      return { ...campaign, templates: withPut(campaign.templates, [asNew(system, template)]) }
    }
    case 'deleteTemplate':
      return { ...campaign, templates: campaign.templates.filter(({ id }) => id !== edit.id) }
    case 'savePreset':
      return { ...campaign, presets: withPreset(campaign.presets, edit.preset) }
    case 'deletePreset':
      return { ...campaign, presets: campaign.presets.filter(({ id }) => id !== edit.id) }
    case 'repair':
      return repair(campaign, edit, thrower)
    case 'mendAll':
      return mendAll(campaign, edit, thrower)
    case 'setCost': {
      const { type: _, ...remarks } = edit
      const entry = findById(campaign.repairs, edit.id) ?? gone('entry')
      return { ...campaign, repairs: withPut(campaign.repairs, [{ ...entry, ...remarks }]) }
    }
    case 'pay':
      return withPayment(campaign, edit)
    case 'deletePayment':
      return { ...campaign, payments: campaign.payments.filter(({ id }) => id !== edit.id) }
    case 'setMoney':
      return { ...campaign, money: edit.money }
    case 'setCampaign':
      return { ...campaign, name: edit.name ?? campaign.name, date: edit.date ?? campaign.date }
    case 'setRulings':
      return { ...campaign, rulings: parse(system.schemas.rulings, { ...campaign.rulings, ...edit.rulings }) }
  }
}

/** What a template or a duplicate must not take from its source. */
const UNSEATED = { vehicle: { driver: null, passengers: [] }, person: {}, weapon: { id: '', gunner: null } }

/** A template takes a record's figures, and none of its wear. */
function asNew(system: RuleSet, template: Template): Template {
  const record =
    template.kind === 'weapon'
      ? { ...template.record, fired: 0 }
      : { ...unworn(system, template.record), archived: false }
  return parse(templateSchema(system), { ...template, record })
}

function targetOf(campaign: Campaign, { list, id }: { list: RecordList; id: string }): Kept {
  return findById<Kept>(campaign[list], id) ?? gone('record')
}

function add(campaign: Campaign, list: RecordList, record: object): Campaign {
  const added = put(campaign, { [list]: [record] })
  if (added[list].length === campaign[list].length) throw new Refusal('That record has been added already.')
  return added
}

function patched(record: Kept, values: Record<string, unknown>): object {
  const refusal = whyNotMaxHp(record, values)
  if (refusal) throw new Refusal(refusal)
  return { ...record, ...withHpFollowing(record, values), id: record.id }
}

function duplicate(campaign: Campaign, edit: EditTo<'duplicate'>): object {
  const record = targetOf(campaign, edit)
  const name = nextName(record.name, undeleted<Kept>(campaign[edit.list]))
  const seats = edit.list === 'vehicles' && UNSEATED.vehicle
  return { ...structuredClone(record), ...seats, id: edit.newId, name, deletedAt: null }
}

/** Every record goes in through here, so seats, crews and service records cannot fall out of step with it. */
function put(campaign: Campaign, records: Partial<Record<RecordList, object[]>>, cause = 'Changed by hand'): Campaign {
  const { schemas } = systemOf(campaign.rules)
  const vehicles = (records.vehicles ?? []).map((record) => parse(schemas.vehicle, record, nameOf(record)))
  const people = (records.people ?? []).map((record) => parse(schemas.person, record, nameOf(record)))
  const crews = (records.crews ?? []).map((record) => parse(crewSchema, record, nameOf(record)))
  const stored = { ...campaign, people: withPut(campaign.people, people), crews: withPut(campaign.crews, crews) }
  const result = withSeated(stored, vehicles)
  const all: Kept[] = [...result.vehicles, ...result.people, ...result.crews]
  if (byId(all).size < all.length) throw new Refusal('A vehicle, a person and a crew cannot share an id.')
  const upgraded = vehicles.reduce((sofar, vehicle) => {
    const was = findSubject(campaign, vehicle.id)
    return was && isVehicle(was) ? withUpgrade(sofar, was, vehicle) : sofar
  }, result)
  return withEntries(upgraded, changesByHand(campaign, [...vehicles, ...people], cause))
}

function nameOf(record: object): string | undefined {
  return 'name' in record && typeof record.name === 'string' ? record.name.trim().slice(0, 40) : undefined
}

function changesByHand(campaign: Campaign, subjects: Subject[], cause: string): RepairEntry[] {
  return subjects.flatMap((subject) => {
    const was = findSubject(campaign, subject.id)
    if (!was || isStandIn(was)) return []
    // Hit points that rise or fall with their maximum are left out of the service record.
    const resized = [was, subject].map(hitPointsOf).every((points) => points?.hp === points?.maxHp)
    const changes = changesOf(systemOf(campaign.rules), was, subject).filter(({ field }) => !resized || field !== 'hp')
    if (changes.length === 0) return []
    return { date: campaign.date, subject: subject.id, kind: 'change', cause, changes }
  })
}

const LABELS = {
  mendAll: 'Mend everything',
  setCost: 'Change a cost',
  pay: 'Write in the ledger',
  deletePayment: 'Delete a line of the ledger',
  setMoney: 'Change the currency and prices',
  setRulings: 'Change the house rules',
}

const VERBS = { patch: 'Edit', duplicate: 'Duplicate', delete: 'Delete', restore: 'Bring back' }

function labelOf(before: Campaign, after: Campaign, edit: CheckedEdit): string {
  switch (edit.type) {
    case 'add':
      return `Add ${after[edit.list].at(-1)?.name}`
    case 'put':
      return edit.label
    case 'seat':
      return `${edit.vehicle ? 'Seat' : 'Unseat'} ${findSubject(before, edit.person)?.name}`
    case 'seatCrew':
      return `Seat ${findById(before.crews, edit.crew)?.name}`
    case 'saveTemplate':
      return `Save the template ${findById(after.templates, edit.id)?.record.name}`
    case 'deleteTemplate':
      return `Delete the template ${(findById(before.templates, edit.id) ?? gone('template')).record.name}`
    case 'savePreset':
      return `Keep ${edit.preset.name}`
    case 'deletePreset':
      return `Delete ${(findById(before.presets, edit.id) ?? gone('kept thing')).name}`
    case 'repair': {
      const first = findSubject(before, edit.subjects[0] ?? '') ?? gone('record')
      const whom = edit.subjects.length > 1 ? count(edit.subjects.length, 'record') : first.name
      return `${remedyFor(before, first, edit.remedy).label}: ${whom}`
    }
    case 'setCampaign':
      return edit.name === undefined ? 'Change the date' : 'Rename the campaign'
    default:
      return 'list' in edit ? `${VERBS[edit.type]} ${targetOf(before, edit).name}` : LABELS[edit.type]
  }
}
