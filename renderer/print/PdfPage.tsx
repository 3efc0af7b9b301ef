import './PdfPage.css'
import { type ReactElement, useEffect, useRef, useState } from 'react'
import { useWidth } from '../components'
import type { Leaf } from './pdfjs'

/** A narrow page is painted at twice its size and scaled down, which keeps small type even. */
const NARROW_PIXELS = 800

/** One page of a PDF, as wide as its place. It is painted once it nears the view. */
export function PdfPage({ page }: { page: Leaf }): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null)
  const width = useWidth(ref)
  const [isNear, setNear] = useState(page.number === 1)
  const [words, setWords] = useState('')

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setNear(entries.some((entry) => entry.isIntersecting)))
    if (ref.current && page.number > 1) observer.observe(ref.current)
    return () => observer.disconnect()
  }, [page.number])

  useEffect(() => {
    if (!isNear || width === 0) return
    let isWanted = true
    const show = async (): Promise<void> => {
      const { paint, withPdf, wordsOn } = await import('./pdfjs')
      const pixels = Math.round(width * devicePixelRatio)
      const over = pixels < NARROW_PIXELS ? 2 : 1
      const [painted, text = ''] = await withPdf(page.bytes, async (pdf) => {
        const opened = await pdf.getPage(page.number)
        // A window that is being resized asks for many widths.
        return isWanted ? Promise.all([paint(opened, (pixels * over) / page.width), wordsOn(opened)]) : []
      })
      const canvas = ref.current
      if (!isWanted || !canvas || !painted) return
      // Painted aside and copied in one go, so that the old page never blinks away.
      canvas.width = painted.width / over
      canvas.height = painted.height / over
      canvas.getContext('2d')?.drawImage(painted, 0, 0, canvas.width, canvas.height)
      // Gives its memory back at once.
      painted.width = 0
      setWords(text)
    }
    void show()
    return () => {
      isWanted = false
    }
  }, [page, width, isNear])

  return (
    <figure className="pdf-page" aria-label={`Page ${page.number}`} data-wide={page.width > page.height}>
      <canvas ref={ref} style={{ aspectRatio: `${page.width} / ${page.height}` }}>
        {words}
      </canvas>
    </figure>
  )
}
