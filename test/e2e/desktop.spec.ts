import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type App, expect, test } from './harness'

const isDark = () => matchMedia('(prefers-color-scheme: dark)').matches
const bounds = (app: App) => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())
const ABOUT = [process.platform === 'darwin' ? 'Motorpool' : 'Help', 'About Motorpool']

function writeSettings(app: App, text: string) {
  mkdirSync(app.profile)
  writeFileSync(join(app.profile, 'settings.json'), text)
}

test('the theme and the window’s place are remembered across a restart', async ({ app }) => {
  await app.launch({ resize: false })
  await app.menu('View', 'Theme', 'Dark')
  const moved = { x: 40, y: 50, width: 900, height: 600 }
  await app.electron.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to), moved)
  await expect.poll(() => bounds(app)).toEqual(moved)
  const page = await app.restart({ resize: false })
  expect(await page.evaluate(isDark)).toBe(true)
  expect(await bounds(app)).toEqual(moved)
})

test('a window left on a screen that is gone comes back onto one that exists', async ({ app }) => {
  const gm = { bounds: { x: 9000, y: 9000, width: 900, height: 600 }, maximized: false, fullScreen: false }
  writeSettings(app, JSON.stringify({ places: { gm } }))
  await app.launch({ resize: false })
  const screen = await app.electron.evaluate((electron) => electron.screen.getPrimaryDisplay().workArea)
  expect((await bounds(app)).x).toBe(screen.x + Math.round((screen.width - 900) / 2))
})

test('damaged settings do not stop the app, and Help opens the log that tells of them', async ({ app }) => {
  writeSettings(app, '{"theme": "da')
  await app.launch()
  expect(await app.electron.evaluate(({ nativeTheme }) => nativeTheme.themeSource)).toBe('system')
  await app.menu('Help', 'Open Error Log')
  await expect.poll(() => app.openedPaths()).toEqual([join(app.profile, 'errors.log')])
  expect(app.takeErrors()).toEqual([expect.stringContaining('Reading the settings')])
})

test('dialogs open in the folder that was used last, and at first in the home folder if Documents is lost', async ({
  app,
}) => {
  test.skip(process.platform !== 'linux', 'Only here can a test move the Documents folder.')
  writeFileSync(join(app.folder, 'OneDrive'), 'A file where the folder should be.')
  writeFileSync(join(app.folder, 'user-dirs.dirs'), 'XDG_DOCUMENTS_DIR="$HOME/OneDrive/Documents"\n')
  const env = { HOME: app.folder, XDG_CONFIG_HOME: app.folder, MOTORPOOL_PROFILE: undefined }
  await app.launch({ env })
  await app.call('campaign:create', { name: 'Salt', rules: 'old-school', sample: false, chooseFolder: false })
  expect(existsSync(join(app.folder, 'Motorpool', 'Salt', 'campaign.json'))).toBe(true)

  mkdirSync(join(app.folder, 'stick'))
  await app.answerDialog(join(app.folder, 'stick', 'Salt.motorpool'))
  await app.call('campaign:export')
  expect(await app.dialogPaths()).toEqual([join(app.folder, 'Salt.motorpool')])
  await app.restart({ env })
  await app.call('import:open', { from: 'chosen-file' })
  expect(await app.dialogPaths()).toEqual([join(app.folder, 'stick')])
})

test('the About box credits both rule sources, and leads to the licences', async ({ app }) => {
  await app.launch()
  await app.menu(...ABOUT)
  await expect.poll(() => app.openedPaths()).toHaveLength(1)
  const [{ detail }] = await app.messageBoxes()
  expect(detail).toMatch(/Thunderball Rally.*Mutant Future.*© Jerry Harris 2013.*Open Game License.*Fira Sans/s)
  const notices = readFileSync((await app.openedPaths())[0], 'utf8')
  expect(notices).toMatch(
    /OPEN GAME LICENSE Version 1\.0a.*15\. COPYRIGHT NOTICE.*Jerry Harris.*SIL OPEN FONT LICENSE/s,
  )
  for (const name of ['react-dom', 'lowdb', 'pdfmake', 'pdfkit', 'fontkit', 'brotli', 'sax', '@noble/hashes']) {
    expect(notices).toContain(`## ${name} - `)
  }
})

test('zooming the game master’s window leaves the player window as it is', async ({ app }) => {
  await app.launch()
  await app.openPlayerWindow()
  const factors = await app.electron.evaluate(({ webContents }) => {
    const [gm, player] = webContents.getAllWebContents().sort((a, b) => a.id - b.id)
    gm.setZoomFactor(2)
    return [gm.getZoomFactor(), player.getZoomFactor()]
  })
  expect(factors).toEqual([2, 1])
})
