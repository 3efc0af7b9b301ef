import { type ReactElement, useState } from 'react'
import type { Preset } from '../../app/campaign/presets'
import { edit } from '../campaign/edit'
import { useCampaign } from '../campaign/store'
import { Button, Picker } from '../components'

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

/** Keeps a route, a gang or a table in the campaign, in place of any of its kind and name. */
export function keepPreset(
  kind: Preset['kind'],
  name: string,
  values: Preset['values'],
  done?: string,
): Promise<boolean> {
  return edit({ type: 'savePreset', preset: { id: crypto.randomUUID(), kind, name, values } }, done)
}
