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
import { PAPER_SIZES, type Page, type PrintContext, type Sources } from '../sheets/print-context'
import { MOST_SERVICE_LINES, recordSheet } from '../sheets/record-sheet'
import { gameMastersScreen } from '../sheets/screen'
import { worksheet } from '../sheets/worksheet'
import { systemOf } from '../systems'
import { chosen, entriesOf, markedPerson, markedVehicle, orderedEntries } from './entries'
import type { Job } from './job'
import type { Order } from './order'
import { afterActionReport } from './report'

type Pages = Iterable<Page> | AsyncIterable<Page>

/** Each page is laid out only when it is asked for, so a long job holds one at a time. */
export async function* pagesOf(job: Job, sources: Sources): AsyncGenerator<Page> {
  const { order, campaign } = job
  const system = systemOf(campaign.rules)
  const print: PrintContext = {
    ...sources,
    system,
    content: await system.sheets(),
    paper: PAPER_SIZES[order.paper],
    rulings: campaign.rulings,
    campaign: campaign.name,
    date: order.marking === 'blank' ? '' : campaign.date,
  }
  yield* await LAYOUTS[order.layout](print, job)
}

const LAYOUTS: Record<Order['layout'], (print: PrintContext, job: Job) => Pages | Promise<Pages>> = {
  sheet: (print, job) => recordSheets(print, job.order, orderedEntries(print, job, 1)),
  'half-sheet': (print, job) =>
    halfPages(
      print,
      each(orderedEntries(print, job, 2), print, (entry) => halvesOf(print, entry)),
    ),
  cards: orderedCards,
  screen: gameMastersScreen,
  worksheet(print, job) {
    const { name, notes, chase } = chaseToPrint(print, job)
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

function* each<T, U>(items: readonly T[], { progress }: PrintContext, make: (item: T) => Iterable<U>): Generator<U> {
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

/** Reloads are left off a printed service record, so a few more lines are read than it has room for. */
const SKIPPED_LINES = 2

function* recordSheets(print: PrintContext, order: Order, entries: Entry[]): Generator<Page> {
  for (const entry of each(entries, print, (one) => [one])) {
    const isWritten = order.serviceRecord && !entry.blank
    const service = isWritten
      ? print.history(entry.vehicle.id, MOST_SERVICE_LINES + SKIPPED_LINES)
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
  return people.map((person) => personCard(print, markedPerson(print, order, person), rides.get(person.id)))
}

function pagesOfCards(print: PrintContext, cards: readonly Card[]): Iterable<Page> {
  return cardPages(
    print,
    each(cards, print, (card) => facesOf(print, card)),
  )
}

async function orderedCards(print: PrintContext, { order, campaign }: Job): Promise<Pages> {
  const entries = (vehicles: Vehicle[]): Entry[] => entriesOf(print, order, vehicles, undeleted(campaign.people))
  const people = chosen(campaign.people, order.people, 'person')
  const cards = [
    ...(order.ruleCards ? await ruleCardsOf(print) : []),
    ...entries(chosen(campaign.vehicles, order.vehicles, 'vehicle')).map((entry) => vehicleCard(print, entry)),
    ...crewCardsOf(print, order, people, people.length > 0 ? entries(undeleted(campaign.vehicles)) : []),
  ]
  if (cards.length === 0) throw new Refusal('There is no card to print.')
  return pagesOfCards(print, cards)
}

/** A prepared encounter as it would open today, or a running one as it stands. */
function chaseToPrint(
  print: PrintContext,
  { order, campaign, encounter }: Job,
): { name: string; notes: string; chase: Chase } {
  if (!encounter) throw new Refusal('There is no encounter to print.')
  const { name, notes, plan, play } = encounter
  const chase = play ? resumeGame(play).chase : resolvePlan(campaign, plan).opening
  if (chase.vehicles.length === 0) throw new Refusal(`${name} has no vehicles yet.`)
  const vehicles = chase.vehicles.map((vehicle) => ({ ...vehicle, ...markedVehicle(print, order, vehicle) }))
  const people = chase.people.map((person) => ({ ...person, ...markedPerson(print, order, person) }))
  return { name, notes, chase: { ...chase, vehicles, people } }
}

/** Under the encounter's own rulings, if it has any. */
async function* gameNightPack(ofCampaign: PrintContext, job: Job): AsyncGenerator<Page> {
  const { name, notes, chase } = chaseToPrint(ofCampaign, job)
  const print = { ...ofCampaign, rulings: chase.rulings }
  const { order } = job
  const entries = entriesOf(print, order, chase.vehicles, chase.people)
  const cast = [
    ...entries.map((entry) => vehicleCard(print, entry)),
    ...crewCardsOf(print, order, chase.people, entries),
  ]
  const during = (from: number, to: number): PrintContext => ({
    ...print,
    progress: (share) => print.progress(from + share * (to - from)),
  })
  yield* bookmarked(LAYOUT_NAMES.worksheet, worksheet(print, name, notes, chase))
  yield* bookmarked(LAYOUT_NAMES.screen, gameMastersScreen(print))
  yield* recordSheets(during(0.1, 0.6), order, entries)
  yield* bookmarked('Vehicle and crew cards', pagesOfCards(during(0.6, 0.9), cast))
  if (order.ruleCards) yield* bookmarked('Rule cards', pagesOfCards(during(0.9, 1), await ruleCardsOf(print)))
}
