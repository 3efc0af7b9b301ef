import type { Campaign } from '../campaign/campaign'
import { resolvePlan } from '../campaign/planning/plan'
import { undeleted } from '../campaign/records'
import type { Person, Vehicle } from '../encounter/cast'
import { type Chase, findById } from '../encounter/chase'
import { resumeGame } from '../encounter/play'
import { playersOf } from '../encounter/sides'
import { Refusal } from '../input/refusal'
import { type Card, cardPages, facesOf, personCard, ruleCard, vehicleCard } from '../sheets/cards'
import { castEntriesOf } from '../sheets/cast-rows'
import { LAYOUT_NAMES } from '../sheets/choices'
import type { Entry } from '../sheets/content'
import { halfPages, halvesOf } from '../sheets/half-sheet'
import { PAPER_SIZES, type Page, type PrintContext, type Sources } from '../sheets/print-context'
import { MOST_SERVICE_LINES, recordSheet } from '../sheets/record-sheet'
import { roadBook } from '../sheets/road-book'
import { gameMastersScreen } from '../sheets/screen'
import { systemOf } from '../systems'
import { chosen, entriesOf, markedPerson, markedVehicle, orderedEntries } from './entries'
import { houseRulesCard } from './house-rules'
import type { Job } from './job'
import type { PrintOrder } from './order'
import { closedChase, recapOf } from './recap'
import { recapPage } from './recap-page'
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
    isPrivate: false,
  }
  yield* await LAYOUTS[order.layout](print, job)
}

const LAYOUTS: Record<PrintOrder['layout'], (print: PrintContext, job: Job) => Pages | Promise<Pages>> = {
  sheet: (print, job) => recordSheets(print, job.order, orderedEntries(print, job, 1)),
  'half-sheet': (print, job) =>
    halfPages(
      print,
      each(orderedEntries(print, job, 2), print, (entry) => halvesOf(print, entry)),
    ),
  cards: orderedCards,
  screen: gameMastersScreen,
  roadbook(print, job) {
    const { name, notes, chase } = chaseToPrint(print, job)
    return roadBook(print, name, notes, chase)
  },
  report(print, { order, campaign, encounter }) {
    const { summary, play } = closedChase(campaign, order.encounter, encounter)
    return afterActionReport(print, summary, encounter?.notes ?? '', play)
  },
  async recap(print, { order, campaign, encounter }) {
    return recapPage(print, await recapOf(campaign, order.encounter, encounter))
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

function* recordSheets(print: PrintContext, order: PrintOrder, entries: Entry[]): Generator<Page> {
  for (const entry of each(entries, print, (one) => [one])) {
    const isWritten = order.serviceRecord && !entry.blank
    const service = isWritten
      ? print.history(entry.vehicle.id, MOST_SERVICE_LINES + SKIPPED_LINES)
      : { entries: [], problems: [] }
    yield* bookmarked(entry.vehicle.name, recordSheet(print, entry, order.serviceRecord ? service : null))
  }
}

async function ruleCardsOf(print: PrintContext, { rules }: Campaign): Promise<Card[]> {
  const houseRules = await houseRulesCard(systemOf(rules), print.rulings)
  return [...print.content.ruleCards(print.rulings), houseRules].map((card) => ruleCard(print, card))
}

function crewCardsOf(
  print: PrintContext,
  order: PrintOrder,
  people: readonly Person[],
  entries: readonly Entry[],
): Card[] {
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
    ...(order.ruleCards ? await ruleCardsOf(print, campaign) : []),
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
  const marked = ({ vehicles, people }: Chase['waiting']): Chase['waiting'] => ({
    vehicles: vehicles.map((vehicle) => markedVehicle(print, order, vehicle)),
    people: people.map((person) => markedPerson(print, order, person)),
  })
  return { name, notes, chase: { ...chase, ...marked(chase), waiting: marked(chase.waiting) } }
}

/** The game master's pages and then the players', under the encounter's own rulings. A gang has only its row. */
async function* gameNightPack(ofCampaign: PrintContext, job: Job): AsyncGenerator<Page> {
  const { name, notes, chase } = chaseToPrint(ofCampaign, job)
  const { order } = job
  const during = (from: number, to: number, isPrivate: boolean): PrintContext => ({
    ...ofCampaign,
    rulings: chase.rulings,
    isPrivate,
    progress: (share) => ofCampaign.progress(from + share * (to - from)),
  })
  const print = during(0, 0, true)
  const players = playersOf(chase)
  const cast = castEntriesOf(chase)
  const theirs = cast.filter(({ vehicle, people }) => !vehicle.secret && people.some(({ id }) => findById(players, id)))
  const others = cast.filter((member) => !theirs.includes(member) && member.vehicle.gang === null)
  yield* bookmarked(LAYOUT_NAMES.roadbook, roadBook(print, name, notes, chase))
  yield* bookmarked(LAYOUT_NAMES.screen, gameMastersScreen(print))
  if (order.extras.includes('sheets')) yield* recordSheets(during(0.1, 0.4, true), order, others)
  yield* recordSheets(during(0.4, 0.7, false), order, theirs)
  if (order.extras.includes('cards')) {
    const cardsOf = (entries: Entry[], context: PrintContext): Card[] =>
      entries.flatMap((entry) => [
        vehicleCard(context, entry),
        ...entry.people.map((person) => personCard(context, person, entry)),
      ])
    const open = during(0.7, 0.9, false)
    yield* bookmarked(
      'Vehicle and crew cards',
      pagesOfCards(open, [...cardsOf(theirs, open), ...cardsOf(others, print)]),
    )
  }
  if (order.extras.includes('rule-cards')) {
    yield* bookmarked('Rule cards', pagesOfCards(during(0.9, 1, false), await ruleCardsOf(print, job.campaign)))
  }
}
