import type { Job } from '../../app/printing/job'
import { pagesOf } from '../../app/printing/layouts'
import { contentOf, type Sources } from '../../app/sheets/print-context'
import { PdfWriter } from '../../main/pdf/writer'

// The pages of a job as one would write them for pdfmake by hand: paragraphs that it wraps and tables that it sizes,
// with no text given a position. They are read back from our own pages, so the words and drawings are the same.

/** Pieces that touch on a line are runs of one paragraph, and so are the lines that follow at the same left edge. */
function paragraphsOf(pieces, type) {
  const paragraphs = []
  for (const { text, font, fontSize, color, absolutePosition: at } of pieces) {
    const baseline = at.y + type.ascent(font) * fontSize
    const last = paragraphs.at(-1)
    const drop = baseline - last?.baseline
    const runsOn = Math.abs(drop) < 0.1 && at.x >= last.x && at.x - last.end < fontSize / 2
    const wraps = Math.abs(drop - fontSize - 2.2) < 0.1 && Math.abs(at.x - last.x) < 0.1
    if (!runsOn && !wraps) paragraphs.push({ x: at.x, top: baseline, runs: [] })
    const open = paragraphs.at(-1)
    open.runs.push({ text: wraps ? ` ${text}` : text, font, fontSize, color })
    Object.assign(open, { baseline, end: at.x + type.width({ font, text }) * fontSize })
  }
  return paragraphs
}

/** Paragraphs side by side are a row, and rows of as many cells are a table. */
function flowOf(paragraphs) {
  const rows = []
  for (const one of paragraphs) {
    const last = rows.at(-1)?.at(-1)
    if (last && Math.abs(one.top - last.top) < 3 && one.x > last.x) rows.at(-1).push(one)
    else rows.push([one])
  }
  const flow = []
  for (const row of rows) {
    const cells = row.map(({ runs }) => ({ text: runs }))
    const body = flow.at(-1)?.table?.body
    if (cells.length === 1) flow.push(cells[0])
    else if (body?.[0].length === cells.length) body.push(cells)
    else flow.push({ table: { widths: cells.map(() => 'auto'), body: [cells] }, layout: 'noBorders' })
  }
  return flow
}

/** Sections that stood side by side now follow one another, so each page is taller, and none is split. */
export async function ordinaryDefinition(job: Job, history: Sources['history']) {
  const sources = { ...new PdfWriter('', ''), history, progress: () => {} }
  const content = []
  for await (const page of pagesOf(job, sources)) {
    const nodes = contentOf(page, sources)
    const [texts, drawings] = [nodes.filter((node) => 'text' in node), nodes.filter((node) => !('text' in node))]
    const pageSize = { ...page.size, height: page.size.height * 5 }
    content.push({ section: [...drawings, ...flowOf(paragraphsOf(texts, sources.type))], pageSize })
  }
  const { font } = content[0].section.find((node) => node.text).text[0]
  return { pageSize: content[0].pageSize, defaultStyle: { font }, content }
}
