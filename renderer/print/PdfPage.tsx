import './PdfPage.css'
import type { PDFPageProxy } from 'pdfjs-dist'
import { type ReactElement, useEffect, useRef, useState } from 'react'
import { useWidth } from '../components/useWidth'

/** A narrow page is painted at twice its size and scaled down, which keeps small type even. */
const NARROW_PIXELS = 800

/** One page of a PDF, as wide as its place. It is painted once it nears the view. */
export function PdfPage({ page }: { page: PDFPageProxy }): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null)
  const width = useWidth(ref)
  const [isNear, setNear] = useState(page.pageNumber === 1)
  const [words, setWords] = useState('')
  const size = page.getViewport({ scale: 1 })

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setNear(entries.some((entry) => entry.isIntersecting)))
    if (ref.current && page.pageNumber > 1) observer.observe(ref.current)
    return () => observer.disconnect()
  }, [page.pageNumber])

  useEffect(() => {
    if (!isNear || width === 0) return
    let isWanted = true
    const show = async (): Promise<void> => {
      const { paint, wordsOn } = await import('./pdfjs')
      const pixels = Math.round(width * devicePixelRatio)
      const over = pixels < NARROW_PIXELS ? 2 : 1
      const [painted, text] = await Promise.all([paint(page, (pixels * over) / size.width), wordsOn(page)])
      const canvas = ref.current
      if (!isWanted || !canvas) return
      // Painted aside and copied in one go, so that the old page never blinks away.
      canvas.width = painted.width / over
      canvas.height = painted.height / over
      canvas.getContext('2d')?.drawImage(painted, 0, 0, canvas.width, canvas.height)
      setWords(text)
    }
    show().catch((error) => {
      // A document that is replaced stops its own painting with an error.
      if (isWanted) throw error
    })
    return () => {
      isWanted = false
    }
  }, [page, size.width, width, isNear])

  return (
    <figure className="pdf-page" aria-label={`Page ${page.pageNumber}`} data-wide={size.width > size.height}>
      <canvas ref={ref} style={{ aspectRatio: `${size.width} / ${size.height}` }}>
        {words}
      </canvas>
    </figure>
  )
}
