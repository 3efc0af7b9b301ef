import type { Person } from '../encounter/cast'
import { spelledOut } from '../text/words'
import type { Entry, RuleCard } from './content'
import { continued, fittedName } from './headings'
import { type Block, columns, drawing, drawStrips, gap, heightOf, type Strip, share, stack } from './layout/blocks'
import { usualSetting } from './layout/flow'
import { type Ink, PENS } from './layout/ink'
import { bold, LABEL_GREY, SMALLEST_TYPE, styled } from './layout/text'
import {
  FOR_GAME_MASTER,
  fittedOrFlowed,
  footer,
  inGroupsOf,
  type Page,
  POINTS_PER_MM,
  type PrintContext,
  type Size,
  smallPrint,
} from './print-context'

/** Poker size, 2½ by 3½ inches. */
export const CARD: Size = { width: 180, height: 252 }
export const CARD_PADDING = 4 * POINTS_PER_MM
const ACROSS = 3
const DOWN = 3

export interface Card {
  eyebrow: string
  title: string
  badge: { width: number; block: Block }
  body: Block
  foot: string
}

function emblem({ content }: PrintContext, rule: string): Card['badge'] {
  const { start, outline } = content.emblem
  const rules = rule.split(' ')
  const block = drawing(21, (ink, left, y) => {
    for (const [place, one] of rules.entries()) {
      const x = left + place * 22.5
      ink.path(PENS.firm, x + start[0], y + 1 + start[1], outline)
      ink.write(bold(one, 8.5), x + 11, y + 10.5)
    }
  })
  return { width: 22.5 * rules.length, block }
}

export function ruleCard(print: PrintContext, { rule, title, body, isOwn }: RuleCard): Card {
  const [eyebrow, foot] = isOwn ? ['Motorpool’s own', `For ${print.system.name}`] : [print.system.name, '* ruling']
  return { eyebrow, title, badge: emblem(print, rule), body, foot }
}

/** What fits beside a silhouette. */
const LONGEST_EYEBROW = 23

export function vehicleCard(print: PrintContext, entry: Entry): Card {
  const { name, silhouette, picture, colour } = entry.vehicle
  const eyebrow = `${print.system.name} · ${spelledOut(silhouette)}`
  const block = picture
    ? drawing(31, (ink, x, y) => ink.picture(picture, x + 4, y, 46, 31))
    : drawing(24, (ink, x, y) => ink.silhouette(silhouette, x + 25, y + 12, 50, 'right', colour))
  return {
    eyebrow: eyebrow.length > LONGEST_EYEBROW ? spelledOut(silhouette) : eyebrow,
    title: name,
    badge: { width: 50, block },
    body: print.content.vehicleCard(entry),
    foot: campaignOn(print),
  }
}

export function personCard(print: PrintContext, person: Person, ride: Entry | undefined): Card {
  const { picture } = person
  return {
    eyebrow: `${print.system.name} · crew`,
    title: person.name,
    badge: picture
      ? { width: 36, block: drawing(36, (ink, x, y) => ink.picture(picture, x, y, 36, 36)) }
      : { width: 1, block: gap(0) },
    body: print.content.personCard(person, ride, print.rulings),
    foot: campaignOn(print),
  }
}

/** A foot has one short line; the campaign's name is there only if it fits. */
function campaignOn({ campaign, date, isPrivate }: PrintContext): string {
  if (isPrivate) return FOR_GAME_MASTER
  return [[campaign, date].filter(Boolean).join(' · '), campaign].find(({ length }) => length <= 36) ?? ''
}

/** A card's side as it is printed. One that has too much to say runs on to further cards. */
export interface Face {
  strips: Strip[]
  foot: Strip[]
}

export function facesOf(print: PrintContext, { eyebrow, title, badge, body, foot }: Card): Face[] {
  const width = CARD.width - 2 * CARD_PADDING
  const footStrips = footer(foot, 'Motorpool')(width, usualSetting(print.type))
  const height = CARD.height - 2 * CARD_PADDING - heightOf(footStrips)
  const capitals = styled(eyebrow.toUpperCase(), {
    weight: 'bold',
    size: SMALLEST_TYPE,
    color: LABEL_GREY,
    spacing: 0.3,
  })
  const top = columns([stack([capitals, fittedName(title, 16, 11)]), badge.block], {
    widths: [share(), badge.width],
    between: 3,
  })
  const block = stack([top, gap(2), print.content.emblem.underline, gap(5), body])
  return fittedOrFlowed(print, { width, height }, block, continued(title)).map((strips) => ({
    strips,
    foot: footStrips,
  }))
}

/** A fixed grid in the middle of the page, so that every sheet is cut alike. */
export function* cardPages(print: PrintContext, faces: Iterable<Face>): Generator<Page> {
  const { paper } = print
  const left = (paper.width - ACROSS * CARD.width) / 2
  const top = (paper.height - DOWN * CARD.height) / 2
  for (const group of inGroupsOf(ACROSS * DOWN, faces)) {
    const draw = (ink: Ink): void => {
      group.forEach(({ strips, foot }, place) => {
        const x = left + (place % ACROSS) * CARD.width + CARD_PADDING
        const y = top + Math.floor(place / ACROSS) * CARD.height + CARD_PADDING
        const room = CARD.height - 2 * CARD_PADDING - heightOf(foot)
        drawStrips(ink, strips, x, y, room - 2)
        drawStrips(ink, foot, x, y + room + 1, 0)
      })
      drawCutMarks(ink, left, top)
      // Letter leaves no room above the grid that a printer can reach.
      if (top > 36) ink.write(smallPrint('Print at 100%. Each card is 2½ × 3½ in.'), left + 9, top - 12, 'left')
    }
    yield { size: paper, keepsSize: true, draw }
  }
}

function drawCutMarks(ink: Ink, left: number, top: number): void {
  const [width, height] = [ACROSS * CARD.width, DOWN * CARD.height]
  for (let column = 0; column <= ACROSS; column++) {
    const x = left + column * CARD.width
    ink.line(PENS.dashed, x, top, 0, height)
    ink.line(PENS.thin, x, top - 3, 0, -11)
    ink.line(PENS.thin, x, top + height + 3, 0, 11)
    for (let row = 1; row < DOWN && column > 0 && column < ACROSS; row++) {
      ink.line(PENS.thin, x - 4, top + row * CARD.height, 8)
      ink.line(PENS.thin, x, top + row * CARD.height - 4, 0, 8)
    }
  }
  for (let row = 0; row <= DOWN; row++) {
    const y = top + row * CARD.height
    ink.line(PENS.dashed, left, y, width)
    ink.line(PENS.thin, left - 3, y, -11)
    ink.line(PENS.thin, left + width + 3, y, 11)
  }
}
