import { resolvePlan } from '../campaign/planning/plan'
import { undeleted } from '../campaign/records'
import type { Person, Vehicle } from '../encounter/cast'
import { type Chase, findById } from '../encounter/chase'
import { resumeGame } from '../encounter/play'
import { Refusal } from '../input/refusal'
import { type Card, cardPages, facesOf, personCard, ruleCard, vehicleCard } from '../sheets/cards'
import { LAYOUT_NAMES } from '../sheets/choices'
import type { Entry } from '../sheets/content'
import { halfPages, halvesOf } from '../sheets/half-sheet'
import { houseRulesCard } from '../sheets/house-rules'
import type { Supplies } from '../sheets/layout/ink'
import { PAPER_SIZES, type Page, type PrintContext } from '../sheets/print-context'
import { MOST_SERVICE_LINES, recordSheet } from '../sheets/record-sheet'
import { gameMastersScreen } from '../sheets/screen'
import type { Service } from '../sheets/service'
import { worksheet } from '../sheets/worksheet'
import { systemOf } from '../systems'
import { chosen, entriesOf, marked, orderedEntries } from './entries'
import type { Job } from './job'
import type { Order } from './order'
import { afterActionReport } from './report'

/** What a job takes from the machine. */
export interface Machine extends Supplies {
  /** The newest lines of a vehicle's service record. */
  history(vehicleId: string, limit: number): Service
  /** Hears what share of the job is done. */
  progress(share: number): void
}

type Pages = Iterable<Page> | AsyncIterable<Page>

/** Each page is laid out only when it is asked for, so a long job holds one at a time. */
export async function* pagesOf(job: Job, machine: Machine): AsyncGenerator<Page> {
  const { order, campaign } = job
  const system = systemOf(campaign.rules)
  const print: PrintContext = {
    type: machine.type,
    silhouette: machine.silhouette,
    system,
    content: await system.sheets(),
    paper: PAPER_SIZES[order.paper],
    rulings: campaign.rulings,
    campaign: campaign.name,
    date: order.marking === 'blank' ? '' : campaign.date,
  }
  yield* await LAYOUTS[order.layout](print, job, machine)
}

const LAYOUTS: Record<Order['layout'], (print: PrintContext, job: Job, machine: Machine) => Pages | Promise<Pages>> = {
  sheet: (print, job, machine) => recordSheets(print, job.order, orderedEntries(print, job, 1), machine),
  'half-sheet': (print, job, machine) =>
    halfPages(
      print,
      each(orderedEntries(print, job, 2), machine, (entry) => halvesOf(print, entry)),
    ),
  cards: orderedCards,
  screen: gameMastersScreen,
  worksheet(print, job) {
    const { name, notes, chase } = chaseToPrint(job)
    return worksheet(print, name, notes, chase)
  },
  report(print, { order, campaign, encounter }) {
    const summary = findById(campaign.closed, order.encounter)
    if (!summary || !encounter?.play)
      throw new Refusal('An after-action report needs an encounter that has been closed.')
    return afterActionReport(print, summary, encounter.notes, encounter.play)
  },
  pack: gameNightPack,
}

function* each<T, U>(items: readonly T[], { progress }: Machine, make: (item: T) => Iterable<U>): Generator<U> {
  for (const [done, item] of items.entries()) {
    progress(done / items.length)
    yield* make(item)
  }
}

function* bookmarked(bookmark: string, pages: Iterable<Page>): Generator<Page> {
  let first = true
  for (const page of pages) {
    yield first ? { ...page, bookmark } : page
    first = false
  }
}

/** Read besides, since some lines are not printed. */
const SKIPPED_LINES = 2

function* recordSheets(print: PrintContext, order: Order, entries: Entry[], machine: Machine): Generator<Page> {
  for (const entry of each(entries, machine, (one) => [one])) {
    const isWritten = order.serviceRecord && !entry.blank
    const service = isWritten
      ? machine.history(entry.vehicle.id, MOST_SERVICE_LINES + SKIPPED_LINES)
      : { entries: [], problems: [] }
    yield* bookmarked(entry.vehicle.name, recordSheet(print, entry, order.serviceRecord ? service : null))
  }
}

async function ruleCardsOf(print: PrintContext): Promise<Card[]> {
  const houseRules = houseRulesCard(print, await print.system.rulebook())
  return [...print.content.ruleCards(print.rulings), houseRules].map((card) => ruleCard(print, card))
}

function crewCardsOf(print: PrintContext, order: Order, people: readonly Person[], entries: readonly Entry[]): Card[] {
  const rides = new Map(entries.flatMap((entry) => entry.people.map(({ id }) => [id, entry])))
  return people.map((person) => personCard(print, marked(print, order, person), rides.get(person.id)))
}

function pagesOfCards(print: PrintContext, cards: readonly Card[], machine: Machine): Iterable<Page> {
  return cardPages(
    print,
    each(cards, machine, (card) => facesOf(print, card)),
  )
}

async function orderedCards(print: PrintContext, { order, campaign }: Job, machine: Machine): Promise<Pages> {
  const entries = (vehicles: Vehicle[]): Entry[] => entriesOf(print, order, vehicles, undeleted(campaign.people))
  const people = chosen(campaign.people, order.people, 'person')
  const cards = [
    ...(order.ruleCards ? await ruleCardsOf(print) : []),
    ...entries(chosen(campaign.vehicles, order.vehicles, 'vehicle')).map((entry) => vehicleCard(print, entry)),
    ...crewCardsOf(print, order, people, people.length > 0 ? entries(undeleted(campaign.vehicles)) : []),
  ]
  if (cards.length === 0) throw new Refusal('There is no card to print.')
  return pagesOfCards(print, cards, machine)
}

/** A prepared encounter as it would open today, or a running one as it stands. */
function chaseToPrint({ campaign, encounter }: Job): { name: string; notes: string; chase: Chase } {
  if (!encounter) throw new Refusal('There is no encounter to print.')
  const { name, notes, plan, play } = encounter
  const chase = play ? resumeGame(play).chase : resolvePlan(campaign, plan).opening
  if (chase.vehicles.length === 0) throw new Refusal(`${name} has no vehicles yet.`)
  return { name, notes, chase }
}

/** Under the encounter's own rulings, if it has any. */
async function* gameNightPack(campaignPrintContext: PrintContext, job: Job, machine: Machine): AsyncGenerator<Page> {
  const { name, notes, chase } = chaseToPrint(job)
  const print = { ...campaignPrintContext, rulings: chase.rulings }
  const { order } = job
  const entries = entriesOf(print, order, chase.vehicles, chase.people)
  const cast = [
    ...entries.map((entry) => vehicleCard(print, entry)),
    ...crewCardsOf(print, order, chase.people, entries),
  ]
  const during = (from: number, to: number): Machine => ({
    ...machine,
    progress: (share) => machine.progress(from + share * (to - from)),
  })
  yield* bookmarked(LAYOUT_NAMES.worksheet, worksheet(print, name, notes, chase))
  yield* bookmarked(LAYOUT_NAMES.screen, gameMastersScreen(print))
  yield* recordSheets(print, order, entries, during(0.1, 0.6))
  yield* bookmarked('Vehicle and crew cards', pagesOfCards(print, cast, during(0.6, 0.9)))
  if (order.ruleCards) yield* bookmarked('Rule cards', pagesOfCards(print, await ruleCardsOf(print), during(0.9, 1)))
}
