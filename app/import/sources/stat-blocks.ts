import { ABILITIES, squashed } from '../../cells/headings'
import { unitMentioned } from '../../cells/speed'
import { withoutMarkup } from '../../cells/text'
import { DETAIL } from '../../cells/weapons'
import { groupedBy } from '../../text/groups'
import { Survey } from '../columns/survey'
import { likelyKind } from '../columns/topic'
import { checkSize, type Grid, gridsOfObjects } from '../grid'
import type { HeaderTest } from './header'

/** A label and its value. Text without a label has the label "". */
type Stat = [label: string, value: string]

const FIGURE = /^[-+−–]?[\d½]|^D\d/
/** Up to three words before a figure, wherever they stand. */
const BEFORE_FIGURE = /(?<![\p{L}\d])(?=((?:\p{L}+ ){0,2}\p{L}+0?)[.:]? (?:[-+−–]?[\d½]|D\d)(?!\w*:))/gu
const SEPARATOR = /;|,(?!\d)|(?<!\b[Mm]ax)\. (?=\p{Lu})| [|·•—–-] /gu
const LONGEST_LINE = 2_000
const SECTION = /^(?:actions|reactions|traits|stats|statistics|abilities|special|equipment)$/i
const ABILITY_TABLE = /^\W{0,9}STR\W+DEX\W+CON\W+INT\W+WIS\W+CHA\b[^\w\n]*\n[\s|:-]*(\d.*)/gim

/** Writes a row of six abilities under their names as any other line of a stat block. */
export function withAbilitiesInLine(text: string): string {
  return text.replace(ABILITY_TABLE, (_, row: string) =>
    (row.replace(/\([^()]*\)/g, '').match(/\d+/g) ?? []).map((score, at) => `${ABILITIES[at]} ${score}`).join(', '),
  )
}

/** `Label: value` lines, and one-liners such as "Hearse: AC 8 [11], HP 44". `unread` is the text around them. */
export function readStatBlocks(lines: string[], isHeader: HeaderTest): { blocks: Grid[]; unread: string[] } {
  const blocks: Map<string, Stat>[] = []
  const loose: string[] = []
  /** The index in `loose` of the line that would name a block that began now. */
  let title: number | undefined
  let [isHeading, startsParagraph] = [false, true]
  for (const raw of lines) {
    const line = withoutMarkup(raw.replace(/^[\s>]*(?:#+|[-*•]|\d+[.)]) |^[\s>_=*`-]*$/, '')).trim()
    const spaced = line.replace(/(?<=\p{L}) ?[:=]\s*/gu, ': ').replace(/\s+/g, ' ')
    const stats = line.length > LONGEST_LINE ? [] : statsIn(spaced, isHeader)
    if (line && !stats.some(([label]) => isHeader(label) || (label && blocks.length > 0 && title === undefined))) {
      const isTitle = line.length < 60 && !/[.!?]$|: /.test(line) && !SECTION.test(squashed(line))
      const isMarked = /^[\s>]*#/.test(raw)
      if (isTitle && (isMarked || title === undefined || (startsParagraph && !isHeading)))
        [title, isHeading] = [loose.length, isMarked]
      loose.push(line.replace(/:$/, ''))
    } else if (line) {
      for (const [label, value] of stats) {
        const key = isHeader(label) === 'name' && (title === undefined || label === 'Name') ? 'name' : squashed(label)
        const last = blocks.at(-1)
        const isNext =
          title !== undefined ||
          (key === 'name' && stats.length > 1) ||
          (isHeader(label) && last?.has(key) && isHeader(label) !== 'weapons')
        if (!last || (label && isNext)) {
          const [name] = title === undefined || key === 'name' ? [] : loose.splice(title, 1)
          checkSize(blocks.push(new Map(name ? [['name', ['Name', name]]] : [])), 0)
          title = undefined
        }
        const had = blocks.at(-1)?.get(key)
        if (had) had[1] += `; ${value}`
        else if (label) blocks.at(-1)?.set(key, [key === 'name' ? 'Name' : label, value])
        else loose.push(value)
      }
    }
    startsParagraph = line === ''
  }
  const isBlock = (stats: Stat[]): boolean =>
    stats.filter(([label]) => isHeader(label)).length > 1 &&
    stats.some(([label, value]) => isHeader(label) && FIGURE.test(value))
  const all = blocks.map((block) => [...block.values()])
  const unread = [
    ...all.filter((stats) => !isBlock(stats)).flatMap((stats) => stats.map((stat) => stat.join(': '))),
    ...loose,
  ]
  return { blocks: gridsOfBlocks(all.filter(isBlock), loose.join(' '), isHeader), unread }
}

/** Vehicles and people go into separate grids, and so do blocks that call one field by different labels. */
function gridsOfBlocks(blocks: Stat[][], caption: string, isHeader: HeaderTest): Grid[] {
  const spelled = new Map(blocks.flat().map(([label]) => [squashed(label), label]))
  const gridsOf = (some: Stat[][]): Grid[] =>
    gridsOfObjects(
      some.map((stats) => Object.fromEntries(stats.map(([label, value]) => [spelled.get(squashed(label)), value]))),
      { caption, cells: 'typed', isStatBlocks: true },
    )
  const firstLabels = new Map<string, string>()
  const groups = groupedBy(blocks, (stats) => {
    const kind = gridsOf([stats]).map((grid) => likelyKind(new Survey(grid, {})))
    const labels = groupedBy(stats, ([label]) => `${kind} ${isHeader(label) ?? squashed(label)}`)
    const unusual = [...labels].flatMap(([field, some]) => {
      const words = some.map(([label]) => squashed(label)).join()
      if (!firstLabels.has(field)) firstLabels.set(field, words)
      return firstLabels.get(field) === words ? [] : words
    })
    return `${kind} ${unusual}`
  })
  return [...groups].flatMap(([key, some], index) =>
    gridsOf(some).map((grid) => ({ ...grid, title: `${index + 1}: ${key.split(' ')[0]}` })),
  )
}

function isStat(label: string | undefined, isHeader: HeaderTest): boolean {
  return ![undefined, 'name', 'model', 'make'].includes(isHeader(label ?? ''))
}

/** The labels of one line. A one-liner starts with its name, which may itself look like a label: "Truck: AC 8". */
function statsIn(line: string, isHeader: HeaderTest): Stat[] {
  const figures = [...line.matchAll(BEFORE_FIGURE)].filter(([, label]) => isStat(label, isHeader))
  const start = figures[0]?.index ?? 0
  const [, head = '', colon, between] = /^(?:name: )?([^:]*)(:)?(.*)$/i.exec(line.slice(0, start)) ?? []
  const isLabel = isStat(colon ? head : head.split(' ')[0], isHeader) || /^[A-Z]{2} [-+]/.test(head)
  const isProse = head.split(' ').length > 9 || / (?:has|have|is|with|of|an?|the|to|and|at) $/.test(head)
  const isNamed =
    colon && !between?.trim()
      ? !/^(?:notes|description|weapons|armor)$/.test(isHeader(head) ?? '')
      : figures.length > 1 && !isLabel && !isProse
  if (!head || !isNamed) return labelled(line, isHeader)
  const rest = line.slice(start - (between?.length ?? 0)).trim()
  const name = head.replace(/[\s.,;|(—–-]{1,9}$/, '')
  return [['Name', name], ...labelled(head.endsWith('(') ? rest.replace(/\)\W?$/, '') : rest, isHeader)]
}

/** A line's parts. They end at separators outside brackets, and where a label follows a figure: "AC 7 HP 4". */
function partsOf(line: string, isHeader: HeaderTest): string[] {
  const bare = line.replace(/\([^()]*\)|\[[^[\]]*\]/g, (brackets) => '0'.repeat(brackets.length))
  const labels = [...bare.matchAll(BEFORE_FIGURE)].filter(
    ({ 1: label = '', index }) =>
      /(?:[\d'*]|mph|kph|km\/h) $/.test(bare.slice(0, index)) &&
      !/^(?:mph|kph)/.test(label) &&
      (isHeader(label) || /^[A-Z]{2,4}$/.test(label)),
  )
  const cuts = [0, ...[...labels, ...bare.matchAll(SEPARATOR)].map(({ index }) => index)].sort((a, b) => a - b)
  return cuts.map((cut, at) => line.slice(cut, cuts[at + 1]))
}

/** The label that the text starts with. `after` is the field before it: after weapons or prose, fewer words count. */
function labelOf(text: string, after: string | undefined, isHeader: HeaderTest): string | undefined {
  const [, stated] = /^([^:]{1,30}): /.exec(text) ?? []
  const [, short] = /^([A-Z]{2,4})\b[ /]/.exec(text) ?? []
  const [, counted] = /^(\p{L}+) [-+]?\d(?!.*d\d)/u.exec(text) ?? []
  const starts = [3, 2, 1].map((length) => text.split(' ').slice(0, -1).slice(0, length).join(' '))
  const known = starts.find((words) => isStat(words, isHeader))
  if (after === undefined) return stated ?? (/\d/.test(text) ? (known ?? short) : undefined)
  if (after === 'notes' || after === 'description' || after === 'name') return stated
  if (after !== 'weapons') return stated ?? known ?? short ?? counted
  return DETAIL.test(text)
    ? undefined
    : isHeader(stated ?? '')
      ? stated
      : (known ?? (/d\d/.test(text) ? undefined : short))
}

function labelled(line: string, isHeader: HeaderTest): Stat[] {
  const stats: Stat[] = []
  for (const part of partsOf(line, isHeader)) {
    const text = part.replace(/^[\s,;.|·•—–-]+/, '').trim()
    const last = stats.at(-1)
    const field = last && (isHeader(last[0]) ?? '')
    const label = labelOf(text, field, isHeader)
    if (label) stats.push([label.replace(/\.$/, ''), text.slice(label.length + 1).trim()])
    else if (
      last &&
      (field === 'weapons' ||
        !FIGURE.test(last[1]) ||
        (field === 'seats' && /^\d+ \w+$/.test(text) && !unitMentioned(text)))
    )
      last[1] += part
    else
      stats.push([
        /^\d/.test(text) && unitMentioned(text) ? 'Speed' : last && /\(\d*d\d/.test(text) ? 'Weapons' : '',
        text,
      ])
  }
  return stats.map(([label, value]) => [
    label,
    isHeader(label) === 'notes' ? value : value.replace(/[\s,;.]{1,9}$/, ''),
  ])
}
