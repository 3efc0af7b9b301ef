import './PdfPages.css'
import type { ReactElement } from 'react'
import { PdfPage } from './PdfPage'
import type { Preview } from './usePreview'

/** All the pages of a preview, to scroll through. */
export function PdfPages({ preview, isStale }: { preview: Preview; isStale: boolean }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section className="pdf-pages" aria-label="Pages" aria-busy={isStale} tabIndex={0}>
      {preview.pages.map((page) => (
        <PdfPage key={page.pageNumber} page={page} />
      ))}
    </section>
  )
}
