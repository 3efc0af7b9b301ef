import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces'
import { Ink, type Supplies } from './layout/ink'
import type { Page } from './print-context'

export interface Definition extends TDocumentDefinitions {
  pageSize: Page['size']
  content: Content[]
}

/** One page as a pdfmake document. */
export function definitionOf(page: Page, supplies: Supplies): Definition {
  const ink = new Ink(supplies)
  if (page.bookmark) ink.bookmark(page.bookmark)
  page.draw(ink)
  return {
    pageSize: page.size,
    // Everything has its place already, inside margins of our own.
    pageMargins: 0,
    defaultStyle: { noWrap: true, preserveLeadingSpaces: true },
    content: ink.content(),
  }
}
