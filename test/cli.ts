import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { builtFile, ROOT } from '../main/files'

export const CLI = builtFile('main', 'cli.cjs')

/** Runs the built command line. Its log goes to the project's cache and not to the user's profile. */
export function motorpool(...args: string[]) {
  const env = { ...process.env, MOTORPOOL_PROFILE: join(ROOT, '.cache', 'profile') }
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  })
  return { status, stdout, stderr }
}
