import { app, Menu } from 'electron'
import { makeDesktop } from './desktop'
import { catchFaults, watchCrashes } from './desktop/crashes'
import { Launches, launchPath } from './desktop/launches'
import { showMenus } from './desktop/menu'
import { declarePageScheme } from './desktop/pages'
import { sealApp, sealSession } from './desktop/security'
import { Settings } from './desktop/settings'
import { serve } from './handlers'
import { profileFolder } from './profile'

async function start(): Promise<void> {
  const launches = new Launches()
  catchFaults()
  sealApp()
  declarePageScheme()
  // Spares Electron the building of its own menus.
  Menu.setApplicationMenu(null)
  await app.whenReady()
  sealSession()
  const desktop = makeDesktop(new Settings(profileFolder()), launches)
  serve(desktop)
  showMenus(desktop)
  watchCrashes(desktop)
  desktop.windows.show('gm')
  app.on('second-instance', () => desktop.windows.show('gm'))
}

app.setPath('userData', profileFolder())
// A second launch hands its campaign to the first and leaves.
if (app.requestSingleInstanceLock({ path: launchPath() })) void start()
else app.quit()
