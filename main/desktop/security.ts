import { app, session } from 'electron'

const NETWORK = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']

/** Keeps every page where it was loaded, and Chromium itself from looking for hosts. Call before the app is ready. */
export function sealApp(): void {
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
  })
}

/** No permissions, downloads or network, whatever a page asks for. */
export function sealSession(): void {
  const pages = session.defaultSession
  pages.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  pages.setPermissionCheckHandler(() => false)
  pages.setSpellCheckerEnabled(false)
  pages.setSpellCheckerLanguages([])
  pages.on('will-download', (event) => event.preventDefault())
  pages.webRequest.onBeforeRequest({ urls: NETWORK }, (_request, answer) => answer({ cancel: true }))
}
