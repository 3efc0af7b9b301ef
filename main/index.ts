import { app } from 'electron'
import { makeDesktop } from './desktop'
import { Launches, launchPath } from './desktop/launches'
import { declarePageScheme, servePages } from './desktop/pages'
import { Settings } from './desktop/settings'
import { serve } from './handlers'
import { profileFolder } from './log'

async function start(): Promise<void> {
  const launches = new Launches()
  declarePageScheme()
  await app.whenReady()
  servePages()
  const desktop = makeDesktop(new Settings(profileFolder()), launches)
  serve(desktop)
  desktop.windows.show('gm')
  app.on('second-instance', () => desktop.windows.show('gm'))
}

app.setPath('userData', profileFolder())
// A second launch hands its campaign to the first and leaves.
if (app.requestSingleInstanceLock({ path: launchPath() })) void start()
else app.quit()
