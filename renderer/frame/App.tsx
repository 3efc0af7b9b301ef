import './Frame.css'
import { type ReactElement, useState } from 'react'
import { call } from '../bridge'
import { leaving } from '../campaign/edit'
import { useAppState } from '../campaign/store'
import { lazyNamed, Toasts, useKeys, useMenu } from '../components'
import { Workspace } from './Workspace'

const Welcome = lazyNamed('Welcome', () => import('../welcome/Welcome'))
const NewCampaignDialog = lazyNamed('NewCampaignDialog', () => import('../welcome/NewCampaignDialog'))
const ShortcutList = lazyNamed('ShortcutList', () => import('./ShortcutList'))

export function App(): ReactElement {
  const closed = useAppState(({ heard, view }) => heard && !view)
  const folder = useAppState(({ view }) => view?.folder)
  const [dialog, setDialog] = useState<'new' | 'shortcuts'>()
  const close = (): void => setDialog(undefined)
  useMenu('new-campaign', () => setDialog('new'))
  useMenu('open-campaign', () => leaving(() => call('campaign:open', 'folder')))
  useMenu('shortcuts', () => setDialog('shortcuts'))
  useKeys({ '?': () => setDialog('shortcuts') })
  return (
    <>
      {closed && <Welcome />}
      {folder && <Workspace key={folder} />}
      {dialog === 'new' && <NewCampaignDialog onClose={close} />}
      {dialog === 'shortcuts' && <ShortcutList onClose={close} />}
      <Toasts />
    </>
  )
}
