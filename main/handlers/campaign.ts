import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { app, shell } from 'electron'
import { gone } from '../../app/campaign/records'
import type { AppState } from '../../app/campaign/view'
import { Refusal } from '../../app/input/refusal'
import type { Desktop } from '../desktop'
import { documentsFolder } from '../desktop/dialogs'
import { servePages } from '../desktop/pages'
import { logError } from '../log'
import { profileFolder } from '../profile'
import { acceptEncounter } from '../storage/encounters'
import { OpenCampaigns } from '../storage/open-campaigns'
import { readPicture, storePicture } from '../storage/pictures'

const MOST_RECENTS = 10
const EXPORTED = { name: 'Motorpool campaign', extensions: ['motorpool'] }

/** A profile that has been moved, as on a memory stick, takes its campaigns along. */
function campaignsFolder(): string {
  return process.env.MOTORPOOL_PROFILE ? join(profileFolder(), 'campaigns') : join(documentsFolder(), 'Motorpool')
}

export function serveCampaign(desktop: Desktop): OpenCampaigns {
  const campaigns = new OpenCampaigns(campaignsFolder())
  serveAppState(desktop, campaigns)
  serveOpening(desktop, campaigns)
  serveChanges(desktop, campaigns)
  servePages((name) => (campaigns.view ? readPicture(campaigns.folder, name) : undefined))
  openAtLaunch(desktop, campaigns)
  desktop.quitting.waitFor(async (regardless) => {
    await campaigns.saveWaiting().catch((error) => {
      if (!regardless) throw error
    })
    await campaigns.quit()
  })
  return campaigns
}

function serveAppState({ ipc, settings }: Desktop, campaigns: OpenCampaigns): void {
  const appState = (): AppState => ({
    view: campaigns.view,
    failure: campaigns.failure,
    recents: settings.get('recents'),
  })
  const remember = (): void => {
    const { view } = campaigns
    if (!view) return
    const others = settings.get('recents').filter(({ folder }) => folder !== view.folder)
    settings.set('recents', [{ folder: view.folder, name: view.campaign.name }, ...others].slice(0, MOST_RECENTS))
  }
  // At launch the campaign is open before the page listens, and would be packed twice.
  let isHeard = false
  campaigns.on('appState', () => {
    remember()
    if (isHeard) ipc.push('app-state:changed', appState())
  })
  campaigns.on('updated', (update) => {
    if (update.delta.fields.name) remember()
    ipc.push('campaign:updated', update)
  })
  ipc.handle('app-state:read', async () => {
    await campaigns.settled()
    isHeard = true
    return appState()
  })
  ipc.handle('campaign:open-recent', (place) =>
    campaigns.open((settings.get('recents')[place] ?? gone('entry')).folder),
  )
  ipc.handle('campaign:forget-recent', (place) => {
    settings.set('recents', settings.get('recents').toSpliced(place, 1))
    ipc.push('app-state:changed', appState())
  })
}

function serveOpening({ ipc, dialogs }: Desktop, campaigns: OpenCampaigns): void {
  ipc.handle('campaign:create', async ({ chooseFolder, ...options }) => {
    const parent = chooseFolder ? await dialogs.chooseFolder({ title: 'Where to keep the campaign' }) : campaigns.home
    if (parent) await campaigns.create(options, parent)
  })
  ipc.handle('campaign:open', async (kind) => {
    const path =
      kind === 'folder'
        ? await dialogs.chooseFolder({ title: 'Open a campaign’s folder', defaultPath: campaigns.home })
        : await dialogs.chooseFile({ title: 'Open an exported campaign', filters: [EXPORTED] })
    if (path) await campaigns.open(path)
  })
  ipc.handle('campaign:close', () => campaigns.close())
  ipc.handle('campaign:export', async () => {
    const path = await dialogs.chooseSavePath('Export the whole campaign', campaigns.store.campaign.name, EXPORTED)
    if (!path) return null
    await campaigns.exportTo(path)
    return basename(path)
  })
  ipc.handle('campaign:show-folder', () => shell.showItemInFolder(join(campaigns.folder, 'campaign.json')))
}

function serveChanges({ ipc }: Desktop, campaigns: OpenCampaigns): void {
  ipc.handle('campaign:edit', (edit) => campaigns.store.edit(edit))
  ipc.handle('campaign:undo', () => campaigns.undoOrRedo('undo'))
  ipc.handle('campaign:redo', () => campaigns.undoOrRedo('redo'))
  ipc.handle('campaign:retry', () => campaigns.retry())
  ipc.handle('campaign:give-up-change', () => campaigns.store.queue.giveUp())
  ipc.handle('history:page', (query) => campaigns.history(query))
  ipc.handle('backups:list', () => campaigns.backups())
  ipc.handle('backups:take', () => campaigns.backUp())
  ipc.handle('backups:restore', (id) => campaigns.restore(id))
  ipc.handle('backups:restore-encounter', (id) => campaigns.restoreEncounter(id))
  ipc.handle('files:check', () => campaigns.store.checkDisk())
  ipc.handle('files:accept-encounter', (id) => acceptEncounter(campaigns.store, id))
  ipc.handle('files:set-aside', () => campaigns.setAside())
  ipc.handle('files:compare', (file) => campaigns.compare(file))
  ipc.handle('files:choose', ({ file, kept }) => campaigns.choose(file, kept))
  ipc.handle('picture:store', (bytes) => storePicture(campaigns.store.folder, bytes))
  app.on('browser-window-focus', () => campaigns.view && campaigns.store.checkDisk())
}

/** The campaign that is named, or else the one that was open last. */
function openAtLaunch({ launches, settings, dialogs, quitting }: Desktop, campaigns: OpenCampaigns): void {
  let named = false
  const open = (path: string): Promise<unknown> =>
    campaigns
      .open(path)
      .catch((error) => {
        if (!(error instanceof Refusal)) throw error
        return dialogs.tell('warning', 'That campaign was not opened.', error.message)
      })
      .catch((error) => logError('Opening a campaign', error))
  launches.listen(async (path) => {
    named = true
    // What is being typed belongs to the campaign that is about to be put away.
    if (campaigns.view) await quitting.commitTyping()
    await open(path)
  })
  const [last] = settings.get('recents')
  if (!named && last && existsSync(last.folder)) void open(last.folder)
}
