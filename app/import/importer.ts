import { Refusal } from '../input/refusal'
import { type SystemId, systemOf } from '../systems'
import { headerTest } from './columns/recognise'
import { layoutsOf } from './fields'
import type { Grid } from './grid'
import type { Tools } from './plan'
import { readDelimited } from './sources/delimited'
import { gridsOfRows, isFilled } from './sources/header'
import { looksLikeJson, readJson } from './sources/json'

/** A file with its bytes made into text or cells. */
export type Content = { text: string } | { sheets: { title: string; rows: string[][] }[] }

export async function toolsFor(rules: SystemId): Promise<Tools> {
  const system = systemOf(rules)
  const [layouts, library] = await Promise.all([layoutsOf(system), system.library()])
  return { layouts, library }
}

/** The grids that have rows, or a refusal that says why there are none. */
export function gridsOf(content: Content, rules: SystemId, { layouts }: Tools): Grid[] {
  const isHeader = headerTest(layouts)
  const gridsOfText = (text: string): Grid[] => {
    if (/^\s*<[!?a-z]/i.test(text))
      throw new Refusal('This is HTML or XML. Copy its rows and paste it, or save it as CSV.')
    return looksLikeJson(text) ? readJson(text, rules, layouts) : readDelimited(text, isHeader)
  }
  const grids =
    'text' in content
      ? gridsOfText(content.text)
      : content.sheets.flatMap(({ title, rows }) => {
          const numbered = rows.map((cells, index) => ({ number: index + 1, cells }))
          return gridsOfRows(
            title,
            numbered.filter(({ cells }) => cells.some(isFilled)),
            isHeader,
          )
        })
  const filled = grids.filter(({ rows }) => rows.length > 0)
  if (filled.length > 0) return filled
  const headed = grids.some(({ headers }) => headers.length > 0)
  throw new Refusal(
    `There is nothing to import: ${headed ? 'the list has no rows under its header' : 'the file is empty'}.`,
  )
}
