import type { Span } from '../encounter/log'
import { asNoList, escaped, markdownSpan } from '../encounter/transcript'
import { checkbox } from '../sheets/boxes'
import { chartBlock } from '../sheets/chart'
import { blankLine, COLUMN_GAP, centredDown, continued, heading, masthead, SECTION_GAP } from '../sheets/headings'
import { type Block, columns, drawing, gap, paragraph, rule, share, stack } from '../sheets/layout/blocks'
import { setToFit } from '../sheets/layout/flow'
import { PENS } from '../sheets/layout/ink'
import { type Row, ruledRows } from '../sheets/layout/ruled-rows'
import { bold, heavy, label, styled, type Text } from '../sheets/layout/text'
import {
  fittedOrFlowed,
  footer,
  frameOf,
  imprint,
  inGroupsOf,
  type Page,
  type PrintContext,
} from '../sheets/print-context'
import { count } from '../text/words'
import type { Moment } from './moments'
import type { Damage, Recap } from './recap'

/** A page has room for so many rows of damage or of the bill. */
const MOST_ROWS = 8

export function recapPage(print: PrintContext, recap: Recap): Page[] {
  const frame = frameOf(
    print,
    footer(imprint({ ...print, date: '' }), 'For the players: nothing secret is on this page.'),
  )
  const charts = recap.charts.map((chart) => stack([heading(chart.title, chart.hint), gap(4), chartBlock(chart)]))
  const bottom = recap.bill ? columns([damage(recap), bill(recap.bill)], { between: COLUMN_GAP }) : damage(recap)
  const told = recap.moments.length > 0 && moments(recap.moments)
  const pageWith = (shown: readonly Block[]): Block =>
    stack([
      masthead(recap.name, recap.subtitle, recap.vitals, 26),
      stack([lead(print, recap), ...shown, told, bottom], SECTION_GAP + 2),
    ])
  // A recap is one page, so when there is much to tell its charts give way, the last first.
  for (let shown = charts.length; shown > 0; shown--) {
    const strips = setToFit(pageWith(charts.slice(0, shown)), frame.width, frame.height, print.type)
    if (strips) return [frame.page(strips)]
  }
  return fittedOrFlowed(print, frame, pageWith([]), continued(recap.name)).map(frame.page)
}

function lead({ hasPicture }: PrintContext, { star, headline, standfirst }: Recap): Block {
  const words = stack([heavy(headline, headline.length > 40 ? 16 : 21), styled(standfirst, { size: 10 })], 1)
  if (!star) return words
  const { silhouette, colour, picture } = star
  const portrait = drawing(56, (ink, x, y) =>
    picture && hasPicture(picture)
      ? ink.picture(picture, x, y, 100, 56)
      : ink.silhouette(silhouette, x + 50, y + 28, 104, 'right', colour),
  )
  return columns([portrait, centredDown(words)], { widths: [100, share()], between: 14 })
}

export function spanText(span: Span): Text {
  if (typeof span === 'string') return span
  return 'die' in span ? styled(`\u00a0${span.die}\u00a0`, { weight: 'bold', boxed: true }) : bold(span.strong)
}

function moments(all: readonly Moment[]): Block {
  const blocks = all.map(({ round, title, text }, index) => {
    const ring = drawing(15, (ink, x, y) => {
      ink.circle(PENS.firm, x + 7, y + 7, 6.5)
      ink.write(bold(String(index + 1), 9), x + 7, y + 7)
    })
    const head = columns([bold(title, 10.5), paragraph(label(`Round ${round}`), 'right')], { widths: [share(), 40] })
    return columns([ring, stack([head, text.map(spanText)], 1)], { widths: [14, share()], between: 6 })
  })
  // They read down the first column and then the second, and each pair is level.
  const [left = [], right = []] = inGroupsOf(Math.ceil(blocks.length / 2), blocks)
  const pair = (one: Block | Text, other: Block | Text): Block => columns([one, other], { between: COLUMN_GAP })
  const rows = left.map((block, row) =>
    stack([gap(4), pair(block, right[row] ?? ''), gap(3), pair(rule(PENS.hair), right[row] ? rule(PENS.hair) : '')]),
  )
  return stack([heading('Moments that mattered', 'rolled dice are boxed'), ...rows])
}

const HATCH_PITCH = 2.6

function gauge({ now, most }: NonNullable<Damage['hp']>, height: number): Block {
  return drawing(height + 4, (ink, x, top, width) => {
    const [y, left] = [top + 2, width * Math.max(0, now / most)]
    ink.box(PENS.thin, x, y, width, height)
    if (now < most) ink.line(PENS.thin, x + left, y, 0, height)
    for (let from = left; from + height / 2 <= width; from += HATCH_PITCH) {
      ink.line(PENS.thin, x + from, y + height, height / 2, -height)
    }
    ink.line(PENS.firm, x + width / 2, top, 0, height + 4)
  })
}

function damage({ damage: all, putOut }: Recap): Block {
  const rows = all.slice(0, MOST_ROWS).flatMap(({ name, isVehicle, hp, state, note }): Row[] => {
    const cells = [bold(name, isVehicle ? 10 : undefined), hp ? gauge(hp, isVehicle ? 8 : 5) : '', state]
    return note ? [{ cells, under: null }, [label(note)]] : [cells]
  })
  const more = all.length > MOST_ROWS && label(`And ${count(all.length - MOST_ROWS, 'other')}.`)
  return stack([
    heading('The damage', 'hatched is lost; the tick is half-way'),
    ruledRows([{}, {}, { width: share(1.5), align: 'right' }], rows, { padding: 1.8 }),
    gap(3),
    more,
    putOut && [bold('Put out: '), `${putOut}.`],
  ])
}

function bill({ lines, total }: NonNullable<Recap['bill']>): Block {
  const rows = lines.slice(0, MOST_ROWS).map(({ what, quantity, cost }): Row => [checkbox(what), label(quantity), cost])
  const more = lines.length > MOST_ROWS && [label(`And ${count(lines.length - MOST_ROWS, 'other thing')}.`)]
  const sum = {
    cells: [bold(' To put it all right', 10), '', heavy([total, '\u00a0'], 13)],
    tint: true,
    under: PENS.firm,
  }
  return stack([
    heading('The repair bill', 'at this campaign’s prices'),
    ruledRows([{}, { width: 40, align: 'right' }, { width: 70, align: 'right' }], [...rows, more, sum], {
      padding: 1.8,
    }),
    gap(9),
    columns([label('Paid by'), blankLine(11), label('Still owed'), blankLine(11)], {
      widths: [28, share(2), 37, share()],
      between: 4,
    }),
  ])
}

export function recapAsMarkdown(recap: Recap): string {
  const item = (text: string): string => `- ${asNoList(escaped(text))}`
  const section = (title: string, lines: readonly string[]): string =>
    lines.length > 0 ? `## ${title}\n\n${lines.join('\n')}` : ''
  const told = ({ round, title, text }: Moment, index: number): string =>
    `${index + 1}. **${escaped(title).trim()}** (round ${round}). ${text.map(markdownSpan).join('')}`.trimEnd()
  const { bill: owed } = recap
  const parts = [
    `# ${escaped(recap.name)}`,
    `**${escaped(recap.headline).trim()}.** ${escaped(recap.standfirst)}`,
    escaped([recap.subtitle, ...recap.vitals.map(({ name, value }) => `${name}: ${value}`)].join(' · ')),
    ...recap.charts.map(({ title, words }) => section(title, words.map(item))),
    section('Moments that mattered', recap.moments.map(told)),
    section('The damage', [
      ...recap.damage.map(({ name, state, note }) => item(`${name}: ${state}.${note && ` ${note}.`}`)),
      ...(recap.putOut ? [item(`Put out: ${recap.putOut}.`)] : []),
    ]),
    owed &&
      section('The repair bill', [
        ...owed.lines.map(({ what, cost }) => item(`${what}, ${cost}`)),
        `- **Total: ${escaped(owed.total)}**`,
      ]),
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}
