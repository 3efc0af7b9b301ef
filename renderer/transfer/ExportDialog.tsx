import { type ReactElement, useState } from 'react'
import { undeleted } from '../../app/campaign/records'
import type { Export, ExportFormat } from '../../app/export/subjects'
import { call } from '../bridge'
import { useView } from '../campaign/store'
import { Dialog, Picker, Segmented } from '../components'
import { exportEncounter } from '../encounters/actions'
import { entriesOf } from '../encounters/entries'
import { closeTransfer, exportCampaign, exporting, exportVehicle } from './transfer'

const FORMATS = [
  { value: 'csv', label: 'CSV, for spreadsheets' },
  { value: 'json', label: 'JSON' },
] as const

type What = Export | 'campaign' | 'encounter' | 'vehicle'

const CHOICES: [What, string, string][] = [
  ['campaign', 'The whole campaign', 'Everything in one file, pictures and history too.'],
  ['encounter', 'One encounter', 'As it was prepared, unplayed and undamaged, for another game master.'],
  ['vehicle', 'One vehicle', 'With everyone aboard, as a file that a friend can import.'],
  ['vehicles', 'Vehicles', 'A list with damage, weapons and notes, which can be imported again.'],
  ['people', 'People', 'A list with injuries, weapons and notes, which can be imported again.'],
  ['history', 'History', 'Every hit, crash and repair, newest first.'],
]

export function ExportDialog(): ReactElement {
  const { campaign, encounters } = useView((view) => view)
  const [what, setWhat] = useState<What>('vehicles')
  const [format, setFormat] = useState<ExportFormat>('csv')
  const [picking, setPicking] = useState(false)
  const isOne = what === 'encounter' || what === 'vehicle'

  const items =
    what === 'encounter'
      ? entriesOf(encounters, campaign.closed, campaign.deletedEncounters)
      : undeleted(campaign.vehicles)

  async function closeAfter(written: Promise<boolean>): Promise<void> {
    if (await written) closeTransfer()
  }
  function submit(): void {
    if (isOne) setPicking(true)
    else
      void closeAfter(what === 'campaign' ? exportCampaign() : exporting(() => call('export:list', { what, format })))
  }

  return (
    <>
      <Dialog
        title="Export"
        onClose={closeTransfer}
        onSubmit={submit}
        closeVerb="Cancel"
        verb={isOne ? `Choose the ${what}…` : 'Save as…'}
      >
        <div className="transfers-choices" role="radiogroup" aria-label="What to export">
          {CHOICES.map(([value, label, detail]) => (
            <div key={value}>
              <label className="checkbox">
                <input
                  type="radio"
                  name="export"
                  checked={value === what}
                  data-autofocus={value === what || undefined}
                  onChange={() => setWhat(value)}
                />
                <b>{label}</b>
              </label>
              <p className="small muted">{detail}</p>
            </div>
          ))}
        </div>
        {!isOne && what !== 'campaign' && (
          <Segmented label="Format" value={format} options={FORMATS} onChange={setFormat} />
        )}
      </Dialog>
      {picking && (
        <Picker<{ id: string; name: string; state?: string }>
          title={`Export which ${what}?`}
          items={items}
          detail={({ state }) => state ?? ''}
          onPick={({ id }) => closeAfter(what === 'encounter' ? exportEncounter(id, false) : exportVehicle(id))}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  )
}
