import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

function findRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : findRoot(dirname(folder))
}

/** The folder of package.json: a checkout, an installed package or the packaged app's archive. */
export const ROOT = findRoot(dirname(fileURLToPath(import.meta.url)))

export function resourceFile(...path: string[]): string {
  return join(ROOT, 'resources', ...path)
}

/** A file of a dependency, such as a font, named as in an import. */
export function dependencyFile(specifier: string): string {
  return createRequire(join(ROOT, 'package.json')).resolve(specifier)
}

export function builtFile(...path: string[]): string {
  return join(ROOT, 'out', ...path)
}

/** What `new Worker` takes to run NAME.worker.ts, from whichever folder of main/ it is in. */
export function workerFile(name: string): string {
  return builtFile('main', `${name}.worker.cjs`)
}
