import { useEffect, useState } from 'react'
import type { Vehicle } from '../../app/encounter/cast'
import type { PrintOrder } from '../../app/printing/order'
import { call } from '../bridge'
import { useView } from '../campaign/store'
import type { Leaf } from './pdfjs'

export interface Preview {
  order: PrintOrder
  pages: Leaf[]
  /** False if there are more pages than these. */
  isWhole: boolean
  missing: string[]
}

interface Previewing {
  /** The last that was made. It stays while the next is on its way. */
  preview?: Preview
  problem?: string
  isStale: boolean
}

/** Lets a burst of keys, or a walk down a list, ask only once. */
const PAUSE_MS = 80

/** The real PDF of an order, kept up with the campaign. `draft` is a vehicle as it is being typed. */
export function usePreview(order: PrintOrder | null, draft?: Vehicle): Previewing {
  const campaign = useView((view) => view.campaign)
  const encounters = useView((view) => view.encounters)
  const [state, setState] = useState<Previewing>({ isStale: true })

  // biome-ignore lint/correctness/useExhaustiveDependencies: a change to the campaign or an encounter changes the PDF.
  useEffect(() => {
    if (!order) return
    let isWanted = true
    const make = async (): Promise<void> => {
      const [pdf, { leavesOf }] = await Promise.all([call('print:preview', { order, draft }), import('./pdfjs')])
      if (!pdf || !isWanted) return
      const pages = await leavesOf(pdf.bytes)
      if (!isWanted) return
      setState({ preview: { order, pages, isWhole: pdf.isWhole, missing: pdf.missing }, isStale: false })
    }
    const fail = (error: Error): unknown => isWanted && setState({ problem: error.message, isStale: false })
    const timer = setTimeout(() => make().catch(fail), PAUSE_MS)
    setState((last) => (last.isStale ? last : { ...last, isStale: true }))
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  }, [order, draft, campaign, encounters])

  return order ? state : { isStale: false }
}
