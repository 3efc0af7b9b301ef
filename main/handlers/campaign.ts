import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { app, shell } from 'electron'
import { gone } from '../../app/campaign/records'
import type { Desk } from '../../app/campaign/view'
import { Refusal } from '../../app/refusal'
import type { Desktop } from '../desktop'
import { logError } from '../log'
import { profileFolder } from '../profile'
import { fileNameFor } from '../save-file'
import { Office } from '../storage/office'
import { Seal } from '../storage/seal'

const MOST_RECENTS = 10
const EXPORTED = [{ name: 'Motorpool campaign', extensions: ['motorpool'] }]

/** A profile that has been moved, as on a memory stick, takes its campaigns along. */
function campaignsFolder(): string {
  return process.env.MOTORPOOL_PROFILE
    ? join(profileFolder(), 'campaigns')
    : join(app.getPath('documents'), 'Motorpool')
}

export function serveCampaign(desktop: Desktop): Office {
  const { settings } = desktop
  const memory = { get: (): string => settings.get('seal'), set: (seal: string): void => settings.set('seal', seal) }
  const office = new Office(campaignsFolder(), new Seal(memory))
  serveDesk(desktop, office)
  serveOpening(desktop, office)
  serveChanges(desktop, office)
  openAtLaunch(desktop, office)
  desktop.quitting.waitFor(async (regardless) => {
    await office.saveWaiting().catch((error) => {
      if (!regardless) throw error
    })
    await office.quit()
  })
  return office
}

function serveDesk({ ipc, settings }: Desktop, office: Office): void {
  const desk = (): Desk => ({ view: office.view, failure: office.failure, recents: settings.get('recents') })
  const remember = (): void => {
    const { view } = office
    if (!view) return
    const others = settings.get('recents').filter(({ folder }) => folder !== view.folder)
    settings.set('recents', [{ folder: view.folder, name: view.campaign.name }, ...others].slice(0, MOST_RECENTS))
  }
  // At launch the campaign is open before the page listens, and would be packed twice.
  let isHeard = false
  office.on('desk', () => {
    remember()
    if (isHeard) ipc.push('desk:changed', desk())
  })
  office.on('updated', (update) => {
    if (update.delta.fields.name) remember()
    ipc.push('campaign:updated', update)
  })
  ipc.handle('desk:read', async () => {
    await office.settled()
    isHeard = true
    return desk()
  })
  ipc.handle('campaign:open-recent', (place) => office.open((settings.get('recents')[place] ?? gone('entry')).folder))
  ipc.handle('campaign:forget-recent', (place) => {
    settings.set('recents', settings.get('recents').toSpliced(place, 1))
    ipc.push('desk:changed', desk())
  })
}

function serveOpening({ ipc, dialogs }: Desktop, office: Office): void {
  ipc.handle('campaign:create', async ({ chooseFolder, ...options }) => {
    const parent = chooseFolder ? await dialogs.chooseFolder({ title: 'Where to keep the campaign' }) : office.home
    if (parent) await office.create(options, parent)
  })
  ipc.handle('campaign:open', async (kind) => {
    const path =
      kind === 'folder'
        ? await dialogs.chooseFolder({ title: 'Open a campaign’s folder', defaultPath: office.home })
        : await dialogs.chooseFile({ title: 'Open an exported campaign', filters: EXPORTED })
    if (path) await office.open(path)
  })
  ipc.handle('campaign:close', () => office.close())
  ipc.handle('campaign:export', async () => {
    const defaultPath = `${fileNameFor(office.store.campaign.name)}.motorpool`
    const path = await dialogs.chooseSavePath({ title: 'Export the whole campaign', defaultPath, filters: EXPORTED })
    if (!path) return null
    await office.exportTo(path)
    return basename(path)
  })
  ipc.handle('campaign:show-folder', () => shell.showItemInFolder(join(office.folder, 'campaign.json')))
}

function serveChanges({ ipc }: Desktop, office: Office): void {
  ipc.handle('campaign:edit', (edit) => office.store.edit(edit))
  ipc.handle('campaign:undo', () => office.store.turn('undo'))
  ipc.handle('campaign:redo', () => office.store.turn('redo'))
  ipc.handle('campaign:retry', () => office.retry())
  ipc.handle('campaign:give-up-changes', () => office.store.queue.giveUp())
  ipc.handle('history:page', (query) => office.history(query))
  ipc.handle('backups:list', () => office.backups())
  ipc.handle('backups:take', () => office.backUp())
  ipc.handle('backups:restore', (id) => office.restore(id))
  ipc.handle('backups:restore-encounter', (id) => office.restoreEncounter(id))
  app.on('browser-window-focus', () => office.view && office.store.checkDisk())
}

/** The campaign that is named, or else the one that was open last. */
function openAtLaunch({ launches, settings, dialogs }: Desktop, office: Office): void {
  let named = false
  const open = (path: string): Promise<unknown> =>
    office
      .open(path)
      .catch((error) => {
        if (!(error instanceof Refusal)) throw error
        return dialogs.tell('warning', 'That campaign was not opened.', error.message)
      })
      .catch((error) => logError('Opening a campaign', error))
  launches.listen((path) => {
    named = true
    void open(path)
  })
  const [last] = settings.get('recents')
  if (!named && last && existsSync(last.folder)) void open(last.folder)
}
