import './PrintScreen.css'
import type { ReactElement } from 'react'
import { LAYOUT_NAMES, LAYOUTS, type Layout } from '../../app/sheets/choices'
import { count } from '../../app/text/words'
import { Empty, ListPane, Panes } from '../components'
import { NothingToPrint } from './NothingToPrint'
import { OrderForm } from './OrderForm'
import { PdfPages } from './PdfPages'
import { PrintButtons } from './PrintButtons'
import { usePaper } from './paper'
import { useOrder } from './useOrder'
import { usePreview } from './usePreview'

const PURPOSES: Record<Layout, string> = {
  sheet: 'All that a player needs to run a vehicle.',
  'half-sheet': 'Two vehicles to a page.',
  cards: 'Rules, vehicles and crew, in poker size.',
  screen: 'Every rule at a glance.',
  roadbook: 'One encounter to run by pencil, with counters.',
  pack: 'The road book, the screen and the players’ sheets.',
  recap: 'How a chase went, on one page for the players.',
  report: 'How a chase went, roll by roll.',
}

export function PrintScreen(): ReactElement {
  const ordering = useOrder()
  const paper = usePaper()
  const { choices, choose, order } = ordering
  const { preview, problem, isStale } = usePreview(order)
  const pages = count(preview?.pages.length ?? 0, 'page')
  return (
    <Panes>
      <ListPane title="Print">
        <div role="radiogroup" aria-label="What to print">
          {LAYOUTS.map((layout) => (
            <label key={layout} className="print-layout">
              <input
                type="radio"
                name="layout"
                checked={layout === choices.layout}
                onChange={() => choose({ layout })}
              />
              <span className="name">{LAYOUT_NAMES[layout]}</span>
              <span className="small muted">{PURPOSES[layout]}</span>
            </label>
          ))}
        </div>
      </ListPane>
      <div className="print-panes">
        <section className="print-order" aria-label="Choices">
          <h2>{LAYOUT_NAMES[choices.layout]}</h2>
          <OrderForm {...ordering} />
          <PrintButtons order={problem ? null : order} missing={preview?.missing ?? []} label="Print" />
        </section>
        <section className="print-preview" aria-label="Preview">
          <div className="row">
            <h2>Preview</h2>
            <span className="muted push" role="status">
              {preview ? (preview.isWhole ? pages : `The first ${pages}; the rest print too`) : isStale && 'Making it…'}
            </span>
          </div>
          {preview && <PdfPages key={preview.order.layout} preview={preview} isStale={isStale} />}
          {problem && <Empty title="This cannot be printed">{problem}</Empty>}
          {paper && !order && <NothingToPrint {...ordering} />}
        </section>
      </div>
    </Panes>
  )
}
