import './SheetPreview.css'
import { type ReactElement, useMemo, useState } from 'react'
import { create } from 'zustand'
import type { Vehicle } from '../../app/encounter/cast'
import { orderSchema } from '../../app/printing/order'
import { count } from '../../app/text/words'
import { Checkbox, Dialog, fieldsOf, LinkButton, Segmented, SidePane } from '../components'
import { PdfPage } from './PdfPage'
import { PdfPages } from './PdfPages'
import { PrintButtons } from './PrintButtons'
import { PaperSelect, usePaper } from './paper'
import { usePreview } from './usePreview'

const LAYOUTS = [
  { value: 'sheet', label: 'Record sheet' },
  { value: 'cards', label: 'Card' },
] as const

interface Options {
  layout: 'sheet' | 'cards'
  damage: boolean
  serviceRecord: boolean
  notes: boolean
}

/** Kept from one vehicle to the next. */
const useOptions = create((): Options => ({ layout: 'sheet', damage: true, serviceRecord: true, notes: false }))

/** The vehicle editor's side pane. `vehicle` may hold what is still being typed. */
export function SheetPreview({ vehicle }: { vehicle: Vehicle }): ReactElement {
  const options = useOptions()
  const { layout, damage, serviceRecord, notes } = options
  const { field, flag } = fieldsOf(options, (changed) => useOptions.setState(changed))
  const offForCard = layout !== 'sheet' && { checked: false, disabled: true }
  const paper = usePaper()
  const [isEnlarged, setEnlarged] = useState(false)
  const order = useMemo(() => {
    const chosen = { layout, paper, serviceRecord, notes, marking: damage ? 'current' : 'clean', ruleCards: false }
    return paper ? orderSchema.parse({ ...chosen, vehicles: [vehicle.id] }) : null
  }, [layout, paper, serviceRecord, notes, damage, vehicle.id])
  const { preview, problem, isStale } = usePreview(order, vehicle)
  const first = preview?.pages[0]
  const pages = preview?.pages.length ?? 1

  return (
    <SidePane label="Preview">
      <div className="row">
        <h2>Preview</h2>
        <div className="push">
          <Segmented label="Layout" options={LAYOUTS} {...field('layout')} />
        </div>
      </div>
      <div
        className="sheet-preview"
        data-layout={preview?.order.layout}
        data-paper={preview?.order.paper ?? paper}
        aria-busy={isStale}
      >
        {first ? <PdfPage page={first} /> : <p className="muted">{problem ?? 'Making the preview…'}</p>}
      </div>
      <div className="row">
        <span className="muted">{pages === 1 ? 'One page' : count(pages, 'page')}. Updates as you type.</span>
        <LinkButton className="push" disabled={!preview} onClick={() => setEnlarged(true)}>
          Enlarge
        </LinkButton>
      </div>
      <div className="sheet-preview-options">
        <div>
          <Checkbox label="Strike current damage" {...flag('damage')} />
          <Checkbox label="Include service record" {...flag('serviceRecord')} {...offForCard} />
          <Checkbox label="Include my notes" {...flag('notes')} {...offForCard} />
        </div>
        <PaperSelect />
      </div>
      <PrintButtons
        order={order}
        missing={preview?.missing ?? []}
        label={layout === 'sheet' ? 'Print sheet' : 'Print card'}
      />
      {isEnlarged && preview && (
        <Dialog title={vehicle.name} size="full" onClose={() => setEnlarged(false)}>
          <PdfPages preview={preview} isStale={isStale} />
        </Dialog>
      )}
    </SidePane>
  )
}
