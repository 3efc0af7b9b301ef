import type { Vital } from './content'
import { type Block, columns, type Maybe, paragraph, stack, tinted } from './layout/blocks'
import { PENS } from './layout/ink'
import { ruledRows } from './layout/ruled-rows'
import { bold, heavy, label, type Text } from './layout/text'

export function cardBody(...parts: Maybe<Block | Text>[]): Block {
  return stack(parts, 4)
}

/** The line that a card is about, on a tint. */
export function banner(text: Text): Block {
  return (width, setting) => tinted(paragraph(bold(text, setting.size + 3), 'center'), 3)(width, setting)
}

export function caption(text: Text): Block {
  return paragraph(label(text), 'center')
}

/** Large figures over their names. */
export function figures(vitals: readonly Vital[]): Block {
  const cells = vitals.map(({ name, value }) =>
    stack([paragraph(heavy(value, value.length > 5 ? 12.5 : 16), 'center'), caption(name)]),
  )
  return columns(cells, { between: 2, divider: PENS.hair })
}

/** Things, each with its number at the right. */
export function numberRows(title: string, rows: readonly Maybe<[Text, string]>[]): Block {
  return ruledRows(
    [{ title }, { width: 26, align: 'right' }],
    rows.map((row) => row && [row[0], bold(row[1])]),
    { padding: 1.6, underTitles: PENS.thin },
  )
}

/** Cases in bold, each with what follows. */
export function caseRows(width: number, rows: readonly Maybe<[Text, Text]>[]): Block {
  return (room, setting) =>
    ruledRows(
      [{ width: (width * setting.size) / 8.5 }, {}],
      rows.map((row) => row && [bold(row[0], setting.size + 0.5), row[1]]),
    )(room, setting)
}

/** The rules that both systems share. `check` says what a stunt rolls in one of them. */
export function scenarioRows(check: string): Block {
  return caseRows(22, [
    ['R11', `A stunt is an action: ${check}, with stakes.`],
    ['R12', 'A complication is a stunt that costs no action.'],
    ['R13', 'A gang has one initiative, and breaks off once as many vehicles are out as its morale.'],
  ])
}
