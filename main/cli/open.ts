import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { Refusal } from '../../app/input/refusal'
import { dependencyFile, ROOT } from '../files'

/** The `electron` package downloads its binary when first asked for it, and prints a stack if it cannot. */
function findElectron(): string {
  if (process.env.ELECTRON_EXEC_PATH) return process.env.ELECTRON_EXEC_PATH
  const script = 'console.log(require(process.argv[1]))'
  const asked = spawnSync(process.execPath, ['-e', script, dependencyFile('electron')], { encoding: 'utf8' })
  const executable = asked.stdout.trim().split('\n').at(-1)
  if (asked.status === 0 && executable) return executable
  throw new Refusal('Electron could not be downloaded: connect to the internet once, or set ELECTRON_EXEC_PATH to one.')
}

function electronFlags(): string[] {
  const asked: string[] = JSON.parse(process.env.ELECTRON_CLI_ARGS ?? '[]')
  // Chromium refuses to start its sandbox as root.
  return process.getuid?.() === 0 ? [...asked, '--no-sandbox'] : asked
}

/** Opens the desktop app, and stays until it quits. */
export async function open(campaign?: string, ...extra: string[]): Promise<void> {
  if (campaign !== undefined && !existsSync(campaign)) {
    throw new Refusal(`There is no command or campaign called “${campaign}”; motorpool --help lists the commands.`)
  }
  if (extra.length > 0) throw new Refusal(`The desktop app takes one campaign and nothing more, not “${extra[0]}”.`)
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Refusal('The desktop app needs a display; motorpool --help lists the commands that work without one.')
  }
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env
  const args = [...electronFlags(), ROOT, ...(campaign === undefined ? [] : [resolve(campaign)])]
  const electron = spawn(findElectron(), args, { env, stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => electron.kill(signal))
  const [status] = await once(electron, 'exit').catch(() => [undefined])
  if (status !== 0) throw new Refusal('The desktop app could not start, or stopped unexpectedly.')
}
