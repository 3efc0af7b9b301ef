// What the development scripts share. They are plain JavaScript because they run before anything is installed.
import { spawnSync } from 'node:child_process'
import { existsSync, lstatSync } from 'node:fs'
import { join } from 'node:path'

export const root = join(import.meta.dirname, '..')

/** Runs a program in the project's folder, and stops this script if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options })
  if (error) console.error(error.message)
  if (status !== 0) process.exit(status ?? 1)
}

/** Runs npm, which on Windows is a batch file. */
export function npm(args, cwd = root) {
  run('npm', args, { cwd, shell: process.platform === 'win32' })
}

export function hasLinkedDependencies() {
  return lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink() ?? false
}

/** Installs the locked dependencies into a fresh clone. A linked node_modules is someone else's to fill. */
export function installDependencies() {
  if (hasLinkedDependencies() || existsSync(join(root, 'node_modules', '.package-lock.json'))) return
  // Under `npm install --global` this script inherits that setting.
  npm([
    'ci',
    '--no-global',
    '--prefix=.',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ])
}
