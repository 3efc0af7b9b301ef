import './CampaignFoot.css'
import { FolderCog } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { useSaving } from '../campaign/edit'
import { useView } from '../campaign/store'
import { lazyNamed } from '../components/lazyNamed'

const CampaignDialog = lazyNamed('CampaignDialog', () => import('./CampaignDialog'))

export function CampaignFoot(): ReactElement {
  const name = useView(({ campaign }) => campaign.name)
  const troubled = useView(({ trouble }) => trouble !== null)
  const saving = useSaving((edits) => edits > 0)
  const [open, setOpen] = useState(false)
  return (
    <>
      <button type="button" className="campaign-foot" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <FolderCog size={18} strokeWidth={1.8} />
        <span className="campaign-foot-words">
          <span>Campaign</span> <span className="name">{name}</span>{' '}
          <span>{troubled ? 'Not saved' : saving ? 'Saving…' : 'All changes saved'}</span>
        </span>
      </button>
      {open && <CampaignDialog onClose={() => setOpen(false)} />}
    </>
  )
}
