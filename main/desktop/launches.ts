import { resolve } from 'node:path'
import { app } from 'electron'

/** The campaign named on this process's command line. Unpackaged, the first plain argument is the app itself. */
export function launchPath(): string | undefined {
  const plain = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))
  const path = plain[app.isPackaged ? 0 : 1]
  return path && resolve(path)
}

/** Campaigns that the system asks for. One asked for before anything listens is kept until something does. */
export class Launches {
  #waiting = launchPath()
  #listener: ((path: string) => void) | undefined

  constructor() {
    app.on('open-file', (event, path) => {
      event.preventDefault()
      this.open(path)
    })
    app.on('second-instance', (_event, _argv, _folder, data) => {
      if (data instanceof Object && 'path' in data && typeof data.path === 'string') this.open(data.path)
    })
  }

  listen(listener: (path: string) => void): void {
    this.#listener = listener
    if (this.#waiting) listener(this.#waiting)
  }

  open(path: string): void {
    if (this.#listener) this.#listener(path)
    else this.#waiting = path
  }
}
