import { existsSync } from 'node:fs'
import { basename, extname } from 'node:path'
import { type BrowserWindow, dialog, type OpenDialogOptions, type SaveDialogOptions } from 'electron'
import type { Windows } from './windows'

type Question = Omit<OpenDialogOptions, 'properties'>

/** The only source of paths: a page never names one. Each answer is undefined if the user cancels. */
export class Dialogs {
  readonly #windows: Windows

  constructor(windows: Windows) {
    this.#windows = windows
  }

  async chooseFile(question: Question): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(this.#parent(), { ...question, properties: ['openFile'] })
    return filePaths[0]
  }

  async chooseFolder(question: Question): Promise<string | undefined> {
    const options: OpenDialogOptions = { ...question, properties: ['openDirectory', 'createDirectory'] }
    return (await dialog.showOpenDialog(this.#parent(), options)).filePaths[0]
  }

  /** A name typed without the extension of its kind is given it, which not every system's dialog does. */
  async chooseSavePath(question: Omit<SaveDialogOptions, 'properties'>): Promise<string | undefined> {
    const options: SaveDialogOptions = { ...question, properties: ['createDirectory', 'showOverwriteConfirmation'] }
    const typed = (await dialog.showSaveDialog(this.#parent(), options)).filePath || undefined
    const extensions = question.filters?.flatMap((filter) => filter.extensions) ?? []
    if (!typed || extensions.length === 0 || extensions.includes(extname(typed).slice(1).toLowerCase())) return typed
    const path = `${typed}.${extensions[0]}`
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

  #parent(): BrowserWindow {
    const window = this.#windows.get('gm')
    if (!window) throw new Error('A dialog needs the game master’s window.')
    return window
  }
}
