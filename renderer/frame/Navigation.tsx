import { BookOpen, Clock, FolderCog, type LucideIcon, Play, Printer, Road, User, Users, Warehouse } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import type { MenuCommand } from '../../app/ipc/desktop'
import { useSaving } from '../campaign/edit'
import { useView } from '../campaign/store'
import { Logo, lazyNamed, useMenu } from '../components'
import { go, type ScreenName, useScreen } from './route'
import './Frame.css'

export const PLACES: readonly { screen: ScreenName; command: MenuCommand; label: string; icon: LucideIcon }[] = [
  { screen: 'garage', command: 'go-garage', label: 'Garage', icon: Warehouse },
  { screen: 'people', command: 'go-people', label: 'People', icon: User },
  { screen: 'crews', command: 'go-crews', label: 'Crews', icon: Users },
  { screen: 'encounters', command: 'go-encounters', label: 'Encounters', icon: Road },
  { screen: 'history', command: 'go-history', label: 'History', icon: Clock },
  { screen: 'print', command: 'go-print', label: 'Print', icon: Printer },
  { screen: 'rules', command: 'go-house-rules', label: 'House rules', icon: BookOpen },
]

export function Navigation(): ReactElement {
  const current = useScreen()
  // A screen that has something to print answers in its place.
  useMenu('print', () => go('print'))
  return (
    <nav className="navigation" aria-label="Screens">
      <p className="navigation-brand">
        <Logo />
        <span>Motorpool</span>
      </p>
      {PLACES.map(({ screen, label, icon: Icon }) => (
        <button
          key={screen}
          type="button"
          className="navigation-place"
          aria-current={screen === current ? 'page' : undefined}
          aria-label={label}
          onClick={() => go(screen)}
        >
          <Icon size={20} strokeWidth={1.8} />
          <span>{label}</span>
        </button>
      ))}
      <PausedChase />
      <CampaignFoot />
    </nav>
  )
}

/** The way back to the table from any screen. With several chases paused, it leads to the list of them. */
function PausedChase(): ReactElement | null {
  const paused = useView((view) => view.encounters).filter(({ running }) => running)
  const [chase] = paused
  if (!chase) return null
  const several = paused.length > 1
  const label = several ? `${paused.length} paused` : 'To the table'
  return (
    <button
      type="button"
      className="navigation-place navigation-paused"
      aria-label={label}
      title={paused.map(({ name }) => name).join('\n')}
      onClick={() => (several ? go('encounters', {}) : go('table', { id: chase.id }))}
    >
      <Play size={20} strokeWidth={1.8} />
      <span>{label}</span>
    </button>
  )
}

const CampaignDialog = lazyNamed('CampaignDialog', () => import('./CampaignDialog'))

function CampaignFoot(): ReactElement {
  const name = useView(({ campaign }) => campaign.name)
  const troubled = useView(({ trouble }) => trouble !== null)
  const saving = useSaving((edits) => edits > 0)
  const [open, setOpen] = useState(false)
  return (
    <>
      <button type="button" className="campaign-foot" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <FolderCog size={18} strokeWidth={1.8} />
        <span className="campaign-foot-words">
          <span>Campaign</span> <span className="name clamp">{name}</span>{' '}
          <span>{troubled ? 'Not saved' : saving ? 'Saving…' : 'All changes saved'}</span>
        </span>
      </button>
      {open && <CampaignDialog onClose={() => setOpen(false)} />}
    </>
  )
}
