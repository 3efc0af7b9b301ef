import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, extname, join } from 'node:path'
import { app, type BrowserWindow, dialog, type FileFilter, type OpenDialogOptions } from 'electron'
import { fileNameFor } from '../save-file'
import type { Settings } from './settings'
import type { Windows } from './windows'

type Question = Omit<OpenDialogOptions, 'properties'>

/** The home folder stands in where the system has lost Documents, as after a broken redirection to OneDrive. */
export function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return homedir()
  }
}

/** The only source of paths: a page never names one. Each answer is undefined if the user cancels. */
export class Dialogs {
  readonly #windows: Windows
  readonly #settings: Settings

  constructor(windows: Windows, settings: Settings) {
    this.#windows = windows
    this.#settings = settings
  }

  async chooseFile(question: Question): Promise<string | undefined> {
    const options: OpenDialogOptions = { defaultPath: this.#lastFolder(), ...question, properties: ['openFile'] }
    return this.#remembered((await dialog.showOpenDialog(this.#parent(), options)).filePaths[0])
  }

  async chooseFolder(question: Question): Promise<string | undefined> {
    const defaultPath = this.#lastFolder()
    const options: OpenDialogOptions = { defaultPath, ...question, properties: ['openDirectory', 'createDirectory'] }
    return (await dialog.showOpenDialog(this.#parent(), options)).filePaths[0]
  }

  /** Suggests a file named after `name`. A name typed without the extension is given it, which not every system does. */
  async chooseSavePath(title: string, name: string, kind: FileFilter): Promise<string | undefined> {
    const [extension] = kind.extensions
    const { filePath } = await dialog.showSaveDialog(this.#parent(), {
      title,
      filters: [kind],
      defaultPath: join(this.#lastFolder(), `${fileNameFor(name)}.${extension}`),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    const typed = this.#remembered(filePath || undefined)
    if (!typed || extname(typed).toLowerCase() === `.${extension}`) return typed
    const path = `${typed}.${extension}`
    if (!existsSync(path)) return path
    // The system's dialog asked about the name as it was typed, and not about this one.
    const message = `“${basename(path)}” already exists`
    const answer = await this.tell('warning', message, 'Replace it?', ['Replace', 'Cancel'])
    return answer === 'Replace' ? path : undefined
  }

  /** Shows a message, and answers with the label of the button pressed. Escape presses the last. */
  async tell(type: 'info' | 'warning', message: string, detail: string, buttons = ['OK']): Promise<string | undefined> {
    const options = { type, title: 'Motorpool', message, detail, buttons, cancelId: buttons.length - 1, noLink: true }
    return buttons[(await dialog.showMessageBox(this.#parent(), options)).response]
  }

  /** Left to itself, Electron opens every dialog in Downloads. */
  #lastFolder(): string {
    const last = this.#settings.get('lastFolder')
    return last && existsSync(last) ? last : documentsFolder()
  }

  #remembered(file: string | undefined): string | undefined {
    if (file) this.#settings.set('lastFolder', dirname(file))
    return file
  }

  #parent(): BrowserWindow {
    const window = this.#windows.get('gm')
    if (!window) throw new Error('A dialog needs the game master’s window.')
    return window
  }
}
