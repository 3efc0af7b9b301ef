import { type ReactElement, useState } from 'react'
import type { Preset } from '../../app/campaign/presets'
import { edit } from '../campaign/edit'
import { useCampaign } from '../campaign/store'
import { Button } from '../components/Button'
import { Picker } from '../components/Picker'

interface PresetPickerProps {
  title: string
  kind: Preset['kind']
  onPick(preset: Preset): unknown
  onClose(): void
}

/** Finds something that the campaign has kept, to use it or to delete it. */
export function PresetPicker({ title, kind, onPick, onClose }: PresetPickerProps): ReactElement {
  const presets = useCampaign((campaign) => campaign.presets).filter((preset) => preset.kind === kind)
  const [deleting, setDeleting] = useState(false)
  const remove = ({ id, name }: Preset): unknown => edit({ type: 'deletePreset', id }, `Deleted ${name}`)
  return (
    <Picker
      title={deleting ? 'Delete which?' : title}
      items={presets}
      onPick={deleting ? remove : onPick}
      onClose={onClose}
      actions={!deleting && <Button onClick={() => setDeleting(true)}>Delete one…</Button>}
    />
  )
}
