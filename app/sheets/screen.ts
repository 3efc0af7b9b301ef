import type { RuleCard } from './content'
import { heading } from './headings'
import { type Block, columns, gap, type Setting, type Strip, sideBySide, stack } from './layout/blocks'
import { poured, settingsOf, usualSetting } from './layout/flow'
import { bold } from './layout/text'
import { footer, frameOf, imprint, inGroupsOf, type Page, type Press } from './press'

const GUTTER = 12

/** Every rule card on one page, on its side. */
export function gameMastersScreen(press: Press): Page[] {
  const { paper, system, content, rulings, type } = press
  const foot = footer([bold(`${system.name} game master’s screen`), ' · ', imprint(press)], '* ruling')
  const frame = frameOf(press, foot, { width: paper.height, height: paper.width })
  const cards = content.ruleCards(rulings)
  const across = cards.length > 9 ? 4 : 3
  const width = (frame.width - GUTTER * (across - 1)) / across
  const pageOf = (group: Strip[][]): Page =>
    frame.page(sideBySide(group, across, GUTTER)(frame.width, usualSetting(type)))
  const columnsAt = (setting: Setting, whole: boolean): Strip[][] =>
    poured(
      stack(
        cards.map((card) => panel(card, whole)),
        12,
      )(width, setting),
      () => frame.height,
    )

  // Larger type first, and panels that are not split before those that are.
  const settings = [{ type, size: 10, air: 1.2 }, { type, size: 9.2, air: 1 }, ...settingsOf(type)]
  let set: Strip[][] = []
  for (const whole of [true, false]) {
    for (const setting of settings) {
      set = columnsAt(setting, whole)
      if (set.length <= across) return [pageOf(set)]
    }
  }
  return [...inGroupsOf(across, set)].map(pageOf)
}

function panel({ rule, title, body }: RuleCard, whole: boolean): Block {
  const block = stack([heading(title, rule), gap(4), body])
  return whole ? columns([block]) : block
}
