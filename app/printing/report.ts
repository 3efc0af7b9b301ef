import type { Summary } from '../campaign/campaign'
import { marksOf } from '../encounter/accounts'
import type { Person, Vehicle } from '../encounter/cast'
import { castOf, findById } from '../encounter/chase'
import { type Account, type LogLine, type Mark, namesIn, sourceOf } from '../encounter/log'
import { type Game, type Play, resumeGame, stepsInForce } from '../encounter/play'
import { roundsOf } from '../encounter/transcript'
import { COLUMN_GAP, continued, heading, masthead, SECTION_GAP } from '../sheets/headings'
import {
  type Block,
  columns,
  gap,
  heightOf,
  indented,
  kept,
  paragraph,
  rule,
  type Strip,
  share,
  sideBySide,
  stack,
} from '../sheets/layout/blocks'
import { poured, usualSetting } from '../sheets/layout/flow'
import { PENS } from '../sheets/layout/ink'
import { ruledRows } from '../sheets/layout/ruled-rows'
import { bold, joined, label, type Text } from '../sheets/layout/text'
import {
  type Frame,
  flowed,
  footer,
  frameOf,
  imprint,
  inGroupsOf,
  type Page,
  type PrintContext,
} from '../sheets/print-context'
import { figure } from '../text/words'
import { amended, diedSince, headlineOf } from './recap'
import { spanText } from './recap-page'

/** How a closed encounter left everyone, and how it came to that. */
export function afterActionReport(print: PrintContext, summary: Summary, notes: string, play: Play): Page[] {
  const game = resumeGame(play)
  const { content, system } = print
  const [before, after] = [castOf(play.opening), castOf(game.chase)]
  const names = namesIn(game.chase)
  const byStep = stepsInForce(play).map(({ events }) => marksOf(system, events, names))
  const ended = after.people.map((person) => amended(person, summary))
  const died = ended.filter((person) => diedSince(play.opening, person))
  const marks = byStep.flat().filter(({ kind, subject }) => kind !== 'death' || findById(died, subject))
  const vitals = [
    { name: 'Rounds', value: figure(summary.rounds) },
    { name: 'Vehicles', value: figure(after.vehicles.length) },
    { name: 'Injuries', value: figure(byStep.flatMap(injuriesIn).length) },
    { name: 'Deaths', value: figure(died.length) },
  ]
  const fates = <T extends Vehicle | Person>(title: string, was: T[], is: T[], state: (subject: T) => string): Block =>
    fateTable(
      title,
      is.map((subject) => {
        const opening = findById(was, subject.id)
        const causes = marks.filter((mark) => mark.subject === subject.id).map(({ cause }) => cause)
        return [
          bold(subject.name),
          opening ? state(opening) : label('joined later'),
          bold(state(amended(subject, summary))),
          [...new Set(causes)].slice(-MOST_CAUSES).join('; '),
        ]
      }),
    )
  const { headline, places } = headlineOf(system, game.chase)
  const body = stack(
    [
      [bold(`${headline}. `, 12), places],
      fates('Vehicles', before.vehicles, after.vehicles, content.vehicleState),
      after.people.length > 0 && fates('People', before.people, after.people, content.personState),
      notes && stack([heading('Notes'), gap(3), notes]),
    ],
    SECTION_GAP,
  )
  const top = masthead(summary.name, joined([`${system.name} after-action report`, summary.date], ' · '), vitals, 26)
  const frame = frameOf(print, footer(imprint({ ...print, date: '' }, true), 'Rolled dice are boxed. * ruling'))
  return withLog(print, frame, stack([top, body]), log(print, game), continued(summary.name)).map(frame.page)
}

/** A wound that also knocks someone out leaves two marks, and is one injury. */
function injuriesIn(marks: readonly Mark[]): Mark[] {
  const injuries = marks.filter(({ kind }) => kind === 'injury')
  const wounded = new Set(injuries.flatMap(({ subject, field }) => (field === 'hp' ? subject : [])))
  return injuries.filter(({ subject, field }) => field === 'hp' || !wounded.has(subject))
}

/** Less room than this under the tables is not worth starting the log in. */
const LEAST_LOG_HEIGHT = 120

/** The log follows the tables in two columns. */
function withLog(print: PrintContext, frame: Frame, tables: Block, log: Block, again: Block): Strip[][] {
  const setting = usualSetting(print.type)
  const frames = flowed(print, frame, tables, again)
  const opening = again(frame.width, setting)
  const roomUnder = (strips: Strip[]): number => frame.height - heightOf(strips)
  const above = roomUnder(frames.at(-1) ?? []) < LEAST_LOG_HEIGHT ? opening : (frames.pop() ?? [])
  const first = [
    ...above,
    ...stack([gap(SECTION_GAP), heading('The chase', 'as it was played'), gap(4)])(frame.width, setting),
  ]
  const strips = log((frame.width - COLUMN_GAP) / 2, setting)
  // A short log is shared evenly between its two columns.
  const even = Math.min(roomUnder(first), heightOf(strips) / 2 + LEAST_LOG_HEIGHT / 4)
  const set = poured(strips, (column) => (column === 0 ? even : roomUnder(column === 1 ? first : opening)))
  const pages = [...inGroupsOf(2, set)].map((pair, page) => [
    ...(page === 0 ? first : opening),
    ...sideBySide(pair, 2, COLUMN_GAP)(frame.width, setting),
  ])
  return [...frames, ...pages]
}

/** The log has the rest. */
const MOST_CAUSES = 4

function fateTable(title: string, rows: Text[][]): Block {
  const layout = [
    { title: 'Name' },
    { title: 'Began' },
    { title: 'Ended' },
    { title: 'What happened', width: share(2) },
  ]
  return stack([heading(title), ruledRows(layout, rows)])
}

function log({ system }: PrintContext, game: Game): Block {
  const rounds = roundsOf(system, game).map(({ round, accounts }) =>
    stack([kept(stack([bold(`Round ${round}`, 10), rule(PENS.hair), gap(3)])), stack(accounts.map(accountBlock), 3)]),
  )
  return stack(rounds, 6)
}

function accountBlock({ title, lines, byGameMaster }: Account): Block {
  const head = paragraph([byGameMaster ? label('Game master: ') : '', bold(title)])
  return stack([lines.length > 0 ? kept(head) : head, ...lines.map(lineBlock)])
}

const DEEPEST_INDENT = 8

function lineBlock(line: LogLine): Block {
  const { depth, text, detail, change } = line
  const words = [
    text.map(spanText),
    change ? bold(`  ${change.before} → ${change.after}`) : '',
    label(detail ? `  ${detail}` : ''),
  ]
  const cited = paragraph(label(sourceOf(line)), 'right')
  return indented(columns([words, cited], { widths: [share(), 20] }), 7 * (Math.min(depth, DEEPEST_INDENT) + 1))
}
