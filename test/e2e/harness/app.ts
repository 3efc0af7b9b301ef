import { once } from 'node:events'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { _electron, type ElectronApplication, expect, type Page } from '@playwright/test'
import type { AxeResults } from 'axe-core'
import { findRuntime } from '../../../.ci/runtime.js'
import type { CallName, Payload, Result } from '../../../app/ipc'
import { ROOT } from '../../../main/files'
import { makeTempFolder, removeFolder } from '../../folders'

export const runtime = findRuntime()

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js')

/** What Electron needs to run with no display. */
export const HEADLESS = [
  '--disable-gpu',
  ...(process.platform === 'linux' ? ['--ozone-platform=headless', '--ozone-override-screen-size=1920,1080'] : []),
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
]

export interface LaunchOptions {
  /** A campaign folder or file to open, as named on the command line. */
  campaign?: string
  theme?: 'light' | 'dark'
  flags?: string[]
  env?: Record<string, string>
  /** To 1366×768. */
  resize?: boolean
  /** A packaged app to run in place of the checkout. */
  packaged?: string
}

/** The inspector interrupts a busy main process, where a ready answer can be collected as garbage before it is sent. */
function evaluateBetweenTasks(electron: ElectronApplication) {
  const evaluate = electron.evaluate.bind(electron)
  electron.evaluate = (work, argument) =>
    evaluate(new Function('...args', `return new Promise(setImmediate).then(() => (${work})(...args))`), argument)
}

/** The real desktop app, with a profile of its own. */
export class App {
  /** A folder for the test's files, removed afterwards. */
  readonly folder = makeTempFolder()
  readonly profile = join(this.folder, 'profile')
  electron!: ElectronApplication
  /** The game master's window. It is a new object after a restart. */
  page!: Page
  #pageErrors: string[] = []
  #exited: Promise<unknown> | undefined

  async launch({ campaign, theme, flags = [], env, packaged, resize = true }: LaunchOptions = {}) {
    this.electron = await _electron.launch({
      executablePath: packaged ?? runtime.executable,
      args: [...HEADLESS, ...flags, ...(packaged ? [] : [ROOT]), ...(campaign ? [campaign] : [])],
      cwd: this.folder,
      env: { ...this.environment(), ...env },
      colorScheme: null,
      timeout: 120_000,
    })
    evaluateBetweenTasks(this.electron)
    this.electron.context().setDefaultTimeout(20_000)
    this.#exited = once(this.electron.process(), 'exit')
    this.electron.context().on('weberror', (thrown) => this.#pageErrors.push(String(thrown.error().stack)))
    this.electron.context().on('console', (line) => line.type() === 'error' && this.#pageErrors.push(line.text()))
    this.page = await this.electron.firstWindow({ timeout: 120_000 })
    await this.page.waitForURL('motorpool://**')
    await this.#stubMachine()
    if (resize) await this.resize(1366, 768)
    if (theme) await this.setTheme(theme)
    return this.page
  }

  environment() {
    const libraries = runtime.libraries ? { LD_LIBRARY_PATH: runtime.libraries } : {}
    return { ...process.env, ...libraries, MOTORPOOL_PROFILE: this.profile }
  }

  /** Quits as the menu does, or by a signal. */
  async quit(signal?: NodeJS.Signals) {
    if (!this.#exited) return
    if (signal) this.electron.process().kill(signal)
    else await this.electron.close()
    await this.exited()
  }

  async exited() {
    await this.#exited
    this.#exited = undefined
  }

  /** Quits and launches again with the same profile. */
  async restart(options?: LaunchOptions) {
    await this.quit()
    return this.launch(options)
  }

  get isRunning() {
    return this.#exited !== undefined
  }

  /** Back to the Welcome screen of a first launch, without the cost of one. */
  async startAfresh() {
    await this.call('campaign:close')
    await this.page.getByRole('button', { name: 'Try the sample: Old School' }).waitFor()
    await this.menu('View', 'Theme', 'Follow the System')
    await this.resize(1366, 768)
    await this.page.mouse.move(0, 0)
    await this.page.reload()
  }

  async dispose() {
    await this.quit()
    removeFolder(this.folder)
  }

  async resize(width: number, height: number, page = this.page) {
    await page.setViewportSize({ width, height })
  }

  async setTheme(theme: 'light' | 'dark', page = this.page) {
    await this.menu('View', 'Theme', theme === 'dark' ? 'Dark' : 'Light')
    await page.waitForFunction((wanted) => matchMedia(`(prefers-color-scheme: ${wanted})`).matches, theme)
  }

  /** Calls the main process as the window does, to set a scene or read one back. */
  async call<Name extends CallName>(name: Name, payload?: Payload<Name>): Promise<Result<Name>> {
    const reply = await this.page.evaluate((sent) => globalThis.motorpool.call(...sent), [name, payload])
    if ('json' in reply) return JSON.parse(reply.json)
    if ('result' in reply) return reply.result
    throw new Error(reply.refusal ?? reply.fault)
  }

  /** Gives the next open or save dialog this answer. A dialog with no answer waiting is cancelled. */
  async answerDialog(path: string) {
    await this.electron.evaluate((_, answer) => globalThis.dialogAnswers.push(answer), path)
  }

  /** Presses this button of the next message box. Otherwise its first button is pressed. */
  async answerMessage(button: string) {
    await this.electron.evaluate((_, answer) => globalThis.messageAnswers.push(answer), button)
  }

  /** Where each open or save dialog so far has started. */
  dialogPaths(): Promise<string[]> {
    return this.electron.evaluate(() => globalThis.dialogPaths)
  }

  /** The message boxes shown so far. */
  messageBoxes(): Promise<{ message: string; detail: string }[]> {
    return this.electron.evaluate(() => globalThis.messageBoxes)
  }

  /** The files and folders handed to other programs so far. */
  openedPaths(): Promise<string[]> {
    return this.electron.evaluate(() => globalThis.openedPaths)
  }

  /** Chooses from the native menus, whose shortcuts a test's keys do not reach: `menu('Edit', 'Undo')`. */
  async menu(...labels: string[]) {
    const chooseIfEnabled = () =>
      this.electron.evaluate(({ Menu }, path) => {
        let item = { submenu: Menu.getApplicationMenu() }
        for (const label of path) item = item.submenu.items.find((each) => each.label.replace('&', '') === label)
        if (item.enabled) item.click()
        return item.enabled
      }, labels)
    await expect.poll(chooseIfEnabled, { message: `${labels.join(' › ')} is greyed out`, timeout: 20_000 }).toBe(true)
  }

  async openPlayerWindow() {
    const [player] = await Promise.all([this.electron.waitForEvent('window'), this.call('player-window:show', true)])
    await player.waitForURL('motorpool://**')
    return player
  }

  async screenshot(path: string, page = this.page) {
    await page.evaluate(() => document.fonts.ready)
    await page.screenshot({ path, animations: 'disabled' })
  }

  /** What axe finds serious or critical, as readable lines. */
  async accessibilityProblems(page = this.page, only?: string[]) {
    if (!(await page.evaluate('"axe" in globalThis'))) await page.evaluate(readFileSync(AXE, 'utf8'))
    const options = { preload: false, resultTypes: ['violations'], runOnly: only }
    const { violations } = await page.evaluate<AxeResults>(`axe.run(${JSON.stringify(options)})`)
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`))
  }

  /** The same in the dark theme and then the light. Only colours differ, so only they are checked twice. */
  async problemsInBothThemes(page = this.page) {
    await this.setTheme('dark', page)
    const inTheDark = await this.accessibilityProblems(page, ['color-contrast', 'link-in-text-block'])
    await this.setTheme('light', page)
    return [...inTheDark.map((problem) => `In the dark, ${problem}`), ...(await this.accessibilityProblems(page))]
  }

  /** Errors in any window or in the log since the last asking. A test fails if it leaves any. */
  takeErrors() {
    const log = join(this.profile, 'errors.log')
    const logged = existsSync(log) ? readFileSync(log, 'utf8') : ''
    rmSync(log, { force: true })
    return [...this.#pageErrors.splice(0), ...(logged ? [logged] : [])]
  }

  async #stubMachine() {
    await this.electron.evaluate(({ dialog, shell }) => {
      const answers: string[] = []
      const messageAnswers: string[] = []
      const messageBoxes: unknown[] = []
      const openedPaths: string[] = []
      const dialogPaths: string[] = []
      Object.assign(globalThis, { dialogAnswers: answers, dialogPaths, messageAnswers, messageBoxes, openedPaths })
      shell.showItemInFolder = (path) => openedPaths.push(path)
      shell.openPath = async (path) => {
        openedPaths.push(path)
        return ''
      }
      const answerTo = async (_window, { defaultPath }) => {
        dialogPaths.push(defaultPath)
        const filePaths = answers.splice(0, 1)
        return { canceled: filePaths.length === 0, filePaths, filePath: filePaths[0] ?? '' }
      }
      Object.assign(dialog, { showOpenDialog: answerTo, showSaveDialog: answerTo })
      dialog.showMessageBox = async (...args) => {
        // A real box is never answered within the event that raised it.
        await new Promise((resolve) => setTimeout(resolve))
        messageBoxes.push(args.at(-1))
        return { response: Math.max(args.at(-1).buttons.indexOf(messageAnswers.shift()), 0), checkboxChecked: false }
      }
    })
  }
}

/** Drives the app from a script: `await drive(async (app) => { await app.launch() … })`. */
export async function drive(steps: (app: App) => Promise<void>) {
  const app = new App()
  try {
    await steps(app)
  } finally {
    for (const error of app.takeErrors()) console.error(error)
    await app.dispose()
  }
}
