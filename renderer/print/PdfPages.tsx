import { ScrollRegion } from '../components'
import './PdfPages.css'
import type { ReactElement } from 'react'
import { PdfPage } from './PdfPage'
import type { Preview } from './usePreview'

/** All the pages of a preview, to scroll through. */
export function PdfPages({ preview, isStale }: { preview: Preview; isStale: boolean }): ReactElement {
  return (
    <ScrollRegion className="pdf-pages" label="Pages" aria-busy={isStale}>
      {preview.pages.map((page) => (
        <PdfPage key={page.number} page={page} />
      ))}
    </ScrollRegion>
  )
}
