import { type ReactElement, useState } from 'react'
import { undeleted } from '../../app/campaign/records'
import { EXPORTS, type Export, type ExportFormat } from '../../app/export/subjects'
import { call } from '../bridge'
import { useCampaign } from '../campaign/store'
import { Button } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { Picker } from '../components/Picker'
import { Segmented } from '../components/Segmented'
import { optionsOf } from '../components/Select'
import { closeTransfer, exporting, exportVehicle } from './transfer'

const FORMATS = [
  { value: 'csv', label: 'CSV, for spreadsheets' },
  { value: 'json', label: 'JSON' },
] as const

const CONTENTS: Record<Export | 'one', string> = {
  vehicles: 'Every vehicle, with its damage, weapons and notes. The file can be imported again.',
  people: 'Every person, with their injuries, weapons and notes. The file can be imported again.',
  history: 'Every hit, crash and repair, newest first.',
  one: 'One vehicle with everyone aboard, as a file that a friend can import.',
}

export function ExportDialog(): ReactElement {
  const vehicles = undeleted(useCampaign((campaign) => campaign.vehicles))
  const [what, setWhat] = useState<Export | 'one'>('vehicles')
  const [format, setFormat] = useState<ExportFormat>('csv')
  const [picking, setPicking] = useState(false)

  async function closeAfter(written: Promise<boolean>): Promise<void> {
    if (await written) closeTransfer()
  }

  return (
    <>
      <Dialog
        title="Export"
        onClose={closeTransfer}
        onSubmit={() =>
          what === 'one' ? setPicking(true) : closeAfter(exporting(() => call('export:list', { what, format })))
        }
        actions={
          <>
            <Button onClick={closeTransfer}>Cancel</Button>
            <Button type="submit" variant="primary">
              {what === 'one' ? 'Choose the vehicle…' : 'Save as…'}
            </Button>
          </>
        }
      >
        <Segmented
          label="What to export"
          value={what}
          options={[...optionsOf(EXPORTS), { value: 'one', label: 'One vehicle', disabled: vehicles.length === 0 }]}
          onChange={setWhat}
        />
        <p className="muted">{CONTENTS[what]}</p>
        {what !== 'one' && <Segmented label="Format" value={format} options={FORMATS} onChange={setFormat} />}
      </Dialog>
      {picking && (
        <Picker
          title="Export which vehicle?"
          items={vehicles}
          onPick={({ id }) => closeAfter(exportVehicle(id))}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  )
}
