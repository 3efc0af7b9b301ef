import { type Campaign, newCampaign, parseCampaign } from '../../../app/campaign/campaign'
import { type Contents, type Encounter, firstGame } from '../../../app/campaign/encounter'
import { FORMAT } from '../../../app/campaign/format'
import { encounterMarksOf, historyPage, searchFor } from '../../../app/campaign/history/history'
import { historyQuerySchema } from '../../../app/campaign/history/history-query'
import { planSchema } from '../../../app/campaign/planning/plan'
import { seededThrower } from '../../../app/dice/seeded'
import { promptOf } from '../../../app/encounter/pause'
import { act, type Game, newGame } from '../../../app/encounter/play'
import { parseCommand } from '../../../app/encounter/step'
import type { Job } from '../../../app/printing/job'
import { orderSchema, type PrintOrder } from '../../../app/printing/order'
import { CARD, CARD_PADDING } from '../../../app/sheets/cards'
import { isOfClosedEncounter, isOfEncounter } from '../../../app/sheets/choices'
import { SMALLEST_TYPE } from '../../../app/sheets/layout/text'
import { END_MARGIN, SIDE_MARGIN } from '../../../app/sheets/print-context'
import { type SystemId, systemOf } from '../../../app/systems'
import { makePdf } from '../../../main/pdf/make'
import { type PdfPage, type PdfText, readPdf } from '../../pdf'

/** For everyone in the campaign, and its first encounter that suits the layout, unless the wish says otherwise. */
export function jobOf(
  { campaign, encounters, folder = '' }: Contents & { folder?: string },
  wish: Partial<PrintOrder>,
): Job {
  const isClosed = (id: string) => campaign.closed.some((summary) => summary.id === id)
  const suitable = [...encounters.keys()].find((id) => isClosed(id) === isOfClosedEncounter(wish.layout))
  const order = orderSchema.parse({
    layout: 'sheet',
    paper: 'a4',
    vehicles: campaign.vehicles.map(({ id }) => id),
    people: campaign.people.map(({ id }) => id),
    encounter: wish.layout && isOfEncounter(wish.layout) ? suitable : null,
    ...wish,
  })
  return { order, campaign, encounter: encounters.get(order.encounter ?? '') ?? null, folder }
}

export function historyIn({ campaign, encounters }: Contents) {
  return (subject: string, limit: number) =>
    historyPage(searchFor(campaign, historyQuerySchema.parse({ subject, limit })), (id) =>
      encounterMarksOf(campaign.rules, encounters.get(id)?.play ?? null),
    )
}

/** Makes the PDF and reads it back. */
export async function printed(contents: Contents, wish: Partial<PrintOrder> = {}) {
  const pdf = await makePdf(jobOf(contents, wish), () => {}, historyIn(contents))
  return { ...(await readPdf(pdf.bytes)), missing: pdf.missing, bytes: pdf.bytes }
}

/** One vehicle with so many aboard, and an encounter that is prepared for it. */
export function garage(
  rules: SystemId,
  vehicle: object = {},
  aboard = 1,
  person: object = {},
  rest: Partial<Campaign> = {},
) {
  const people = Array.from({ length: aboard }, (_, seat) => ({ id: `p${seat}`, name: `Rider${seat + 1}x`, ...person }))
  const [driver = null, ...passengers] = people.map(({ id }) => id)
  const hp = rules === 'old-school' ? { maxHp: 40 } : {}
  const car = {
    id: 'car',
    name: 'Car',
    maxSpeed: 100,
    seats: Math.max(4, aboard),
    driver,
    passengers,
    ...hp,
    ...vehicle,
  }
  const campaign = parseCampaign({ format: FORMAT, name: 'Trials', rules, vehicles: [car], people, ...rest })
  const preparation = {
    name: car.name,
    notes: campaign.vehicles[0].notes,
    plan: planSchema.parse({ vehicles: [{ id: 'car' }] }),
  }
  const encounter: Encounter = { format: FORMAT, createdAt: '', guests: [], play: null, ...preparation }
  return { campaign, encounters: new Map([['chase', encounter]]) }
}

/** The garage's encounter under way: `arrange` changes its opening, and then the commands are played. */
export function running(
  { campaign, encounters }: Contents,
  arrange: (chase) => void,
  commands: object[] = [],
): Contents {
  const system = systemOf(campaign.rules)
  const encounter = encounters.get('chase')
  let game = structuredClone(firstGame(campaign, encounter))
  arrange(game.play.opening)
  game = newGame(game.play.opening)
  for (const command of commands) {
    game = act(system, game, { type: 'attempt', command: parseCommand(system, command) }, seededThrower(1))
  }
  return { campaign, encounters: new Map([['chase', { ...encounter, play: game.play }]]) }
}

/** A campaign of one encounter, with this game as its play. */
export function playing({ play, chase }: Game, isClosed = false, notes = ''): Contents {
  const encounter = {
    format: FORMAT,
    createdAt: '',
    guests: [],
    name: 'The Last Ferry',
    notes,
    plan: planSchema.parse({}),
    play,
  }
  const summary = {
    id: 'chase',
    name: encounter.name,
    date: 'Session 16',
    rounds: play.steps.at(-1)?.round,
    outcomes: [],
  }
  const campaign = { ...newCampaign('The Salt Road', chase.rules as SystemId), closed: isClosed ? [summary] : [] }
  return { campaign, encounters: new Map([['chase', encounter]]) }
}

/** Played by the tactics until it has an outcome, with every cue taken. */
export function playedOut(opening, seed: number): Game {
  const [system, thrower] = [systemOf(opening.rules), seededThrower(seed)]
  let game = newGame(opening)
  for (let keys = 0; keys < 400 && game.chase.outcome === null && game.chase.round < 20; keys++) {
    const action = game.play.pause
      ? { type: 'reply', reply: promptOf(system, game.chase, game.play.pause).requests.map(() => true) }
      : { type: 'playOn', until: 'turn' }
    game = act(system, game, action, thrower)
  }
  return game
}

export function withRulings({ campaign, encounters }: Contents, rulings: object): Contents {
  return { campaign: parseCampaign({ ...campaign, rulings }), encounters }
}

export const withoutSpaces = (text: string) => text.replace(/\s/g, '')

const SLACK = 0.6
const top = ({ y, size }: PdfText) => y - size * 0.7
const bottom = ({ y, size }: PdfText) => y + size * 0.15
const right = ({ x, width }: PdfText) => x + width

/** The card that a text starts in, or else the page inside its margins. */
function roomFor(page: PdfPage, item: PdfText, onCards: boolean) {
  const grid = { left: (page.width - 3 * CARD.width) / 2, top: (page.height - 3 * CARD.height) / 2 }
  if (!onCards || item.y < grid.top) {
    return { left: SIDE_MARGIN, top: END_MARGIN, right: page.width - SIDE_MARGIN, bottom: page.height - END_MARGIN }
  }
  const left = grid.left + Math.min(2, Math.floor((item.x - grid.left) / CARD.width)) * CARD.width + CARD_PADDING
  const top = grid.top + Math.min(2, Math.floor((item.y - grid.top) / CARD.height)) * CARD.height + CARD_PADDING
  return { left, top, right: left + CARD.width - 2 * CARD_PADDING, bottom: top + CARD.height - 2 * CARD_PADDING }
}

/** Text that is outside its margins, too small, or on top of other text. */
export function flawsOf(pages: PdfPage[]): string[] {
  return pages.flatMap((page, index) => {
    // A page of cards ends with a card's foot, or with the note above the grid.
    const onCards = /(Motorpool|3½ in\.)$/.test(page.text.trim())
    return page.items.flatMap((item, place) => {
      const room = roomFor(page, item, onCards)
      const isOutside =
        item.x < room.left - SLACK ||
        right(item) > room.right + SLACK ||
        top(item) < room.top - SLACK ||
        bottom(item) > room.bottom + SLACK
      const under = page.items
        .slice(0, place)
        .find(
          (other) =>
            Math.min(right(item), right(other)) - Math.max(item.x, other.x) > SLACK &&
            Math.min(bottom(item), bottom(other)) - Math.max(top(item), top(other)) > SLACK,
        )
      const flaws = [
        isOutside && 'is outside the margins',
        item.size < SMALLEST_TYPE - 0.01 && 'is too small',
        under && `is on top of “${under.text}”`,
      ]
      return flaws.filter(Boolean).map((flaw) => `Page ${index + 1}: “${item.text}” ${flaw}`)
    })
  })
}
