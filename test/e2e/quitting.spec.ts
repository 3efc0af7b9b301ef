import { execFileSync } from 'node:child_process'
import { readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../main/files'
import { motorpool } from '../cli'
import { type App, expect, test } from './harness'
import { HEADLESS, runtime } from './harness/app'

const TYPED = 'Still being typed'

function makeSample(app: App, rules = 'old-school') {
  const campaign = join(app.folder, rules)
  expect(motorpool('new', campaign, '--rules', rules, '--sample').status).toBe(0)
  return campaign
}

const description = (app: App) => app.page.getByRole('textbox', { name: 'Description' })
const isSaved = (campaign: string) => readFileSync(join(campaign, 'campaign.json'), 'utf8').includes(TYPED)

async function launchAndType(app: App) {
  const campaign = makeSample(app)
  await app.launch({ campaign })
  await description(app).fill(TYPED)
  return campaign
}

const WAYS_TO_QUIT: Record<string, (app: App) => Promise<unknown>> = {
  'the menu': (app) => app.electron.evaluate((electron) => void setImmediate(() => electron.app.quit())),
  'closing the window': (app) =>
    app.electron.evaluate(({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0].close())),
  'the end of the session': (app) =>
    app.electron.evaluate(({ powerMonitor }) => void setImmediate(() => powerMonitor.emit('shutdown'))),
  ...(process.platform !== 'win32' && {
    SIGTERM: (app) => app.quit('SIGTERM'),
    SIGINT: (app) => app.quit('SIGINT'),
    SIGHUP: (app) => app.quit('SIGHUP'),
    // Playwright starts the app as a process group of its own, and a terminal signals a whole group.
    'Ctrl+C in its terminal': async (app) => process.kill(-app.electron.process().pid, 'SIGINT'),
  }),
}

for (const [way, quit] of Object.entries(WAYS_TO_QUIT)) {
  test(`text in a focused field survives ${way}`, async ({ app }) => {
    const campaign = await launchAndType(app)
    await quit(app)
    await app.exited()
    expect(isSaved(campaign)).toBe(true)
  })
}

test('quitting with a change that cannot be saved asks first, and can be called off', async ({ app }) => {
  const campaign = makeSample(app)
  await app.launch({ campaign })
  await app.call('backups:take')
  renameSync(campaign, `${campaign}-unplugged`)
  await description(app).fill(TYPED)
  await app.answerMessage('Go back')
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await expect
    .poll(() => app.messageBoxes())
    .toMatchObject([
      { message: 'A change is not saved.', detail: expect.stringContaining('Your last change would be lost') },
    ])
  renameSync(`${campaign}-unplugged`, campaign)
  await app.quit()
  expect(isSaved(campaign)).toBe(true)
})

test('a window that crashes says so, and comes back with everything saved', async ({ app }) => {
  const campaign = await launchAndType(app)
  await app.page.keyboard.press('Enter')
  await expect.poll(() => isSaved(campaign)).toBe(true)
  await app.electron.evaluate(({ webContents }) =>
    process.kill(webContents.getAllWebContents()[0].getOSProcessId(), 'SIGKILL'),
  )
  await expect.poll(() => app.messageBoxes()).toMatchObject([{ message: 'Motorpool’s window stopped unexpectedly.' }])

  // Playwright gives up on a page that has crashed, so the new one is read through the main process.
  const fields = () =>
    app.electron.evaluate(({ webContents }) =>
      webContents
        .getAllWebContents()[0]
        .executeJavaScript(`[...document.querySelectorAll('input')].map((each) => each.value)`),
    )
  await expect.poll(fields).toContain(TYPED)
  expect(app.takeErrors()).toEqual([expect.stringContaining('Motorpool’s window stopped')])
})

test('a second launch hands its campaign to the first, whose typing is kept', async ({ app }) => {
  const first = await launchAndType(app)
  const second = makeSample(app, 'cyber-pulp')
  execFileSync(runtime.executable, [...HEADLESS, ROOT, second], { env: app.environment(), stdio: 'ignore' })
  await expect(app.page).toHaveTitle(/Neon Parish/)
  expect(isSaved(first)).toBe(true)

  await app.menu('File', 'Open Recent', 'The Salt Road')
  await expect(description(app)).toHaveValue(TYPED)
})
