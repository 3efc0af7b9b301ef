import { type ReactElement, useState } from 'react'
import { SYSTEM_IDS, type SystemId, systemOf } from '../../app/systems'
import { leaving } from '../campaign/edit'
import { createCampaign } from '../campaign/mirror'
import { Checkbox, Dialog, Segmented, TextField, useValues } from '../components'
import { VIEWS } from '../systems'

const SYSTEMS = SYSTEM_IDS.map((id) => ({ value: id, label: systemOf(id).name }))

export function NewCampaignDialog(props: { rules?: SystemId; onClose: () => void }): ReactElement {
  const { values, field, flag } = useValues({
    name: '',
    rules: props.rules ?? SYSTEM_IDS[0],
    sample: false,
    chooseFolder: false,
  })
  const [busy, setBusy] = useState(false)

  async function create(): Promise<void> {
    setBusy(true)
    const made = await leaving(() => createCampaign({ ...values, name: values.name || undefined }))
    setBusy(false)
    if (made) props.onClose()
  }

  return (
    <Dialog
      title="New campaign"
      onClose={props.onClose}
      onSubmit={create}
      verb="Create"
      closeVerb="Cancel"
      disabled={busy}
    >
      <TextField label="Name" required={!values.sample} {...field('name')} />
      <div className="row">
        <Segmented label="Rules" options={SYSTEMS} {...field('rules')} />
        <p className="small muted">{VIEWS[values.rules].pitch}</p>
      </div>
      <div>
        <Checkbox label="Begin with the sample’s vehicles, crews and chases" {...flag('sample')} />
        <Checkbox label="Choose a folder, in place of Documents/Motorpool" {...flag('chooseFolder')} />
      </div>
    </Dialog>
  )
}
