import { accessSync, constants, mkdirSync } from 'node:fs'
import { app, Menu } from 'electron'
import { Refusal } from '../app/input/refusal'
import { makeDesktop } from './desktop'
import { catchFaults, failToStart, watchCrashes } from './desktop/crashes'
import { Launches, launchPath } from './desktop/launches'
import { showMenus } from './desktop/menu'
import { declarePageScheme } from './desktop/pages'
import { sealApp, sealSession } from './desktop/security'
import { Settings } from './desktop/settings'
import { serveCampaign } from './handlers/campaign'
import { serveDesktop } from './handlers/desktop'
import { serveEncounter } from './handlers/encounter'
import { servePlayer } from './handlers/player'
import { servePrint } from './handlers/print'
import { serveTransfer } from './handlers/transfer'
import { profileFolder } from './profile'
import { reasonFor } from './storage/faults'

/** Electron would take a profile that it cannot write to for another launch's, and leave without a word. */
function takeProfile(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true })
    accessSync(folder, constants.W_OK)
  } catch (error) {
    throw new Refusal(`Its settings cannot be kept in ${folder}: ${reasonFor(error)}.`)
  }
  app.setPath('userData', folder)
}

async function start(): Promise<void> {
  takeProfile(profileFolder())
  // A second launch hands its campaign to the first and leaves.
  if (!app.requestSingleInstanceLock({ path: launchPath() })) return app.quit()
  const launches = new Launches()
  catchFaults()
  sealApp()
  // Left alone, a window with a live preview piles up garbage. This saves the memory for about a tenth of the speed.
  app.commandLine.appendSwitch('js-flags', '--optimize-for-size --max-semi-space-size=2')
  declarePageScheme()
  // Spares Electron the building of its own menus.
  Menu.setApplicationMenu(null)
  await app.whenReady()
  sealSession()
  const desktop = makeDesktop(new Settings(profileFolder()), launches)
  serveDesktop(desktop)
  const campaigns = serveCampaign(desktop)
  for (const serve of [serveEncounter, servePlayer, servePrint, serveTransfer]) serve(desktop, campaigns)
  showMenus(desktop)
  watchCrashes(desktop)
  desktop.windows.show('gm')
  app.on('second-instance', () => desktop.windows.show('gm'))
}

start().catch(failToStart)
