import { Refusal } from '../input/refusal'
import { type SystemId, systemOf } from '../systems'
import { headerTest } from './columns/recognise'
import { specsOf } from './fields'
import type { Grid } from './grid'
import type { Tools } from './plan'
import { likelySeparator, readDelimited } from './sources/delimited'
import { gridsOfRows, type HeaderTest, isFilled } from './sources/header'
import { looksLikeJson, readJson } from './sources/json'
import { readStatBlocks, withAbilitiesInLine } from './sources/stat-blocks'
import { markdownTables, readAligned } from './sources/text-tables'

/** A file with its bytes made into text or cells. */
export type Content = { text: string } | { sheets: { title: string; rows: string[][] }[] }

export async function toolsFor(rules: SystemId): Promise<Tools> {
  const system = systemOf(rules)
  const [specs, library] = await Promise.all([specsOf(system), system.library()])
  return { specs, library }
}

function gridsOfText(text: string, isHeader: HeaderTest): Grid[] {
  if (/^\s*<(?:[!?](?!--)|html|table)/i.test(text)) {
    throw new Refusal('This is HTML or XML. Open it in a browser, then copy its rows and paste them.')
  }
  const lines = withAbilitiesInLine(text).split(/\r\n?|\n/)
  const { tables, rest } = markdownTables(lines, isHeader)
  const { separator, isSure } = likelySeparator(lines.slice(0, 1_000).join('\n'), isHeader)
  if (tables.length === 0 && isSure) return readDelimited(text, separator, isHeader)
  const { blocks, unread } = readStatBlocks(rest, isHeader)
  const [first, ...others] = [...tables, ...blocks]
  if (first) return [{ ...first, unread: [...first.unread, ...unread] }, ...others]
  return readAligned(lines, isHeader) ?? readDelimited(text, separator, isHeader)
}

/** The grids that have rows, or a refusal that says why there are none. */
export function gridsOf(content: Content, rules: SystemId, { specs }: Tools): Grid[] {
  const isHeader = headerTest(specs)
  const grids =
    'sheets' in content
      ? content.sheets.flatMap(({ title, rows }) => {
          const filled = rows.flatMap((cells, index) => (cells.some(isFilled) ? { number: index + 1, cells } : []))
          return gridsOfRows(title, filled, isHeader)
        })
      : looksLikeJson(content.text)
        ? readJson(content.text, rules, specs, isHeader)
        : gridsOfText(content.text, isHeader)
  const [first, ...others] = grids.filter(({ rows }) => rows.length > 0)
  const empty = grids.flatMap(({ rows, unread, headers }) => (rows.length > 0 ? [] : [...unread, ...headers]))
  if (first) return [{ ...first, unread: [...first.unread, ...empty] }, ...others]
  const why = empty.length > 0 ? 'the list has no rows under its header' : 'the file is empty'
  throw new Refusal(`There is nothing to import: ${why}.`)
}
