import { pencilLines } from './boxes'
import type { RuleCard } from './content'
import { heading } from './headings'
import { type Block, columns, gap, heightOf, type Strip, sideBySide, stack, type Typesetting } from './layout/blocks'
import { poured, settingsOf, usualSetting } from './layout/flow'
import { bold } from './layout/text'
import { footer, frameOf, imprint, inGroupsOf, type Page, type PrintContext } from './print-context'

const GUTTER = 12

/** A screen is read from farther off than a card. */
const LARGE_TYPE = [11.5, 10.7, 10, 9.2]

const MOST_PANELS = 12

/** Every rule card, on pages that lie on their side. Motorpool's own rules have a page to themselves if they are many. */
export function gameMastersScreen(print: PrintContext): Page[] {
  const cards = print.content.ruleCards(print.rulings)
  const sides =
    cards.length > MOST_PANELS ? [cards.filter(({ isOwn }) => !isOwn), cards.filter(({ isOwn }) => isOwn)] : [cards]
  return sides.flatMap((side) => screenOf(print, side))
}

function screenOf(print: PrintContext, cards: readonly RuleCard[]): Page[] {
  const { paper, system, type } = print
  const aside = cards.every(({ isOwn }) => isOwn) ? 'These road rules are Motorpool’s own.' : '* ruling'
  const foot = footer([bold(`${system.name} game master’s screen`), ' · ', imprint(print)], aside)
  const frame = frameOf(print, foot, { width: paper.height, height: paper.width })
  const across = cards.length > 9 ? 4 : 3
  const width = (frame.width - GUTTER * (across - 1)) / across
  const pageOf = (group: Strip[][]): Page =>
    frame.page(
      sideBySide(
        group.map((column) => [...column, ...pencilLines(0)(width, usualSetting(type))]),
        across,
        GUTTER,
      )(frame.width, usualSetting(type)),
    )
  const panelsAt = (setting: Typesetting, whole: boolean): Strip[] =>
    stack(
      cards.map((card) => panel(card, whole)),
      12,
    )(width, setting)

  // Larger type first, and panels that are not split before those that are.
  const settings = [...LARGE_TYPE.map((size) => ({ type, size, air: size / 8.5 })), ...settingsOf(type)]
  let strips: Strip[] = []
  for (const whole of [true, false]) {
    for (const setting of settings) {
      strips = panelsAt(setting, whole)
      const set = balanced(strips, across, frame.height)
      if (set) return [pageOf(set)]
    }
  }
  return [
    ...inGroupsOf(
      across,
      poured(strips, () => frame.height),
    ),
  ].map(pageOf)
}

/** In columns that are as nearly level as can be, if they fit at all. */
function balanced(strips: readonly Strip[], across: number, most: number): Strip[][] | undefined {
  for (let spare = Math.floor((most - heightOf(strips) / across) / 10) * 10; spare >= 0; spare -= 10) {
    const set = poured(strips, () => most - spare)
    if (set.length <= across) return set
  }
  return undefined
}

function panel({ rule, title, body, isOwn }: RuleCard, whole: boolean): Block {
  const block = stack([heading(title, isOwn ? `${rule}, Motorpool’s own` : rule), gap(4), body])
  return whole ? columns([block]) : block
}
