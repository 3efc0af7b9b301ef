import { type ReactElement, useState } from 'react'
import { SYSTEM_IDS, type SystemId, systemOf } from '../../app/systems'
import { leaving } from '../campaign/edit'
import { createCampaign } from '../campaign/mirror'
import { Button } from '../components/Button'
import { Checkbox } from '../components/Checkbox'
import { Dialog } from '../components/Dialog'
import { Segmented } from '../components/Segmented'
import { TextField } from '../components/TextField'
import { VIEWS } from '../systems'

export function NewCampaignDialog(props: { rules?: SystemId; onClose: () => void }): ReactElement {
  const [rules, setRules] = useState(props.rules ?? SYSTEM_IDS[0])
  const [name, setName] = useState('')
  const [sample, setSample] = useState(false)
  const [chooseFolder, setChooseFolder] = useState(false)
  const [busy, setBusy] = useState(false)

  async function create(): Promise<void> {
    setBusy(true)
    const made = await leaving(() => createCampaign({ name: name || undefined, rules, sample, chooseFolder }))
    setBusy(false)
    if (made) props.onClose()
  }

  return (
    <Dialog
      title="New campaign"
      onClose={props.onClose}
      onSubmit={create}
      actions={
        <>
          <Button onClick={props.onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={busy}>
            Create
          </Button>
        </>
      }
    >
      <TextField label="Name" required={!sample} value={name} onCommit={setName} />
      <div className="row">
        <Segmented
          label="Rules"
          value={rules}
          options={SYSTEM_IDS.map((id) => ({ value: id, label: systemOf(id).name }))}
          onChange={setRules}
        />
        <p className="small muted">{VIEWS[rules].pitch}</p>
      </div>
      <div>
        <Checkbox label="Begin with the sample’s vehicles, crews and chases" checked={sample} onChange={setSample} />
        <Checkbox
          label="Choose a folder, in place of Documents/Motorpool"
          checked={chooseFolder}
          onChange={setChooseFolder}
        />
      </div>
    </Dialog>
  )
}
